#include "app/lesson/course_browser.h"

#include "app/appearance/theme.h"
#include "app/appearance/widgets.h"
#include "app/lesson/demo_player.h"
#include "app/support/language.h"

#include <QAction>
#include <QButtonGroup>
#include <QPainter>
#include <QProgressBar>

namespace aula8 {
namespace {

constexpr int courseCardWidth = 330;
constexpr int browserMargin = 28;

class DemoView : public QWidget {
public:
    DemoView(const LessonRef& lesson, const QString& target, const Setup& setup) {
        setFixedHeight(DemoPlayer::cardHeight);
        connect(&m_player, &DemoPlayer::frameChanged, this, qOverload<>(&QWidget::update));
        m_player.record(lesson, target, setup);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter(this).drawImage(0, 0, m_player.image(size(), devicePixelRatioF()));
    }

private:
    DemoPlayer m_player;
};

} // namespace

CourseBrowser::CourseBrowser(Workspace workspace, const QList<QAction*>& projectActions)
    : m_workspace(std::move(workspace)), m_grid(new QGridLayout) {
    setObjectName("courseBrowser");
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);

    auto* logo = new QLabel;
    logo->setPixmap(icon("aula8").pixmap(48));
    QWidget* titles = framed(column(
        {headingLabel(tr("Make a game for an 8-bit computer"), 1.9),
         withRole(wrappingLabel(tr("Pick a game. Each lesson adds one idea to it, in 10 to 20 minutes.")), "muted")},
        0, 2));
    QHBoxLayout* header = row({logo, titles}, 0, 14);
    header->setStretchFactor(titles, 1);
    for (QAction* action : projectActions) {
        auto* button = new QPushButton(action->icon(), action->iconText());
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        header->addWidget(button);
    }

    for (const Course& course : builtInCourses())
        m_cards << makeCard(course);
    m_grid->setContentsMargins({});
    m_grid->setSpacing(16);
    setWidget(framed(column({framed(header), makeTopicFilter(), framed(m_grid), nullptr}, browserMargin, 16), "page"));
    arrangeCards();
}

QWidget* CourseBrowser::makeTopicFilter() {
    const std::initializer_list<std::pair<QString, QString>> topics = {
        {{}, tr("All lessons")},          {"sprites", tr("Sprites")},     {"movement", tr("Movement")},
        {"collisions", tr("Collisions")}, {"animation", tr("Animation")}, {"maps", tr("Maps")},
    };
    auto* group = new QButtonGroup(this);
    QHBoxLayout* layout = row({});
    for (const auto& [topic, title] : topics) {
        auto* button = withRole(new QPushButton(title), "chip");
        button->setObjectName("topic:" + topic);
        button->setCheckable(true);
        button->setChecked(topic.isEmpty());
        connect(button, &QPushButton::clicked, this, [this, topic = topic] { showTopic(topic); });
        group->addButton(button);
        layout->addWidget(button);
    }
    layout->addStretch();
    return framed(layout);
}

QWidget* CourseBrowser::makeCard(const Course& course) {
    QVBoxLayout* rows = column({}, 0, 0);
    int passedCount = 0;
    std::optional<LessonRef> upNext;
    for (const Lesson& lesson : course.lessons) {
        const LessonRef ref{&course, &lesson};
        const bool passed = m_workspace.progress(ref).passed;
        passedCount += passed;
        if (!passed && !upNext)
            upNext = ref;
        rows->addWidget(makeLessonRow(ref, passed));
    }

    auto* progress = new QProgressBar;
    progress->setTextVisible(false);
    progress->setRange(0, course.lessons.size());
    progress->setValue(passedCount);
    QLabel* count = withRole(plainLabel(tr("%1 of %2 passed").arg(passedCount).arg(course.lessons.size())), "muted");
    count->setObjectName("progress:" + course.id);

    const LessonRef first{&course, &course.lessons.first()};
    const LessonRef last{&course, &course.lessons.last()};
    auto* go = withRole(
        new QPushButton(m_workspace.hasStarted(first) || passedCount > 0 ? tr("Continue") : tr("Start")), "primary");
    connect(go, &QPushButton::clicked, this, [this, lesson = upNext.value_or(last)] { emit lessonChosen(lesson); });

    const Setup setup = Setup::load();
    const Target& usual = preferredTarget(last->targets, setup);
    return framed(
        column({new DemoView(last, usual.id, setup), headingLabel(course.title.in(currentLanguage()), 1.35),
                withRole(wrappingLabel(usual.title), "muted"), wrappingLabel(course.summary.in(currentLanguage())),
                framed(row({progress, count, go}, 0, 10)), framed(rows), nullptr},
               14, 8),
        "card");
}

QWidget* CourseBrowser::makeLessonRow(const LessonRef& lesson, bool passed) {
    const auto [mark, state] = passed ? std::pair(icon("passed", theme().success), tr("Passed"))
                               : m_workspace.hasStarted(lesson)
                                   ? std::pair(icon("started", theme().accent), tr("Started"))
                                   : std::pair(icon("untried", theme().muted), tr("Not started"));
    const QString title = QString(" %1  %2").arg(lesson->number).arg(lesson->title.in(currentLanguage()));
    auto* button = withRole(new QPushButton(mark, withoutMnemonic(title)), "row");
    button->setObjectName(lesson->id);
    button->setProperty("topics", lesson->topics);
    button->setAccessibleDescription(state);
    button->setToolTip("<p>" + lesson->goal.in(currentLanguage()).toHtmlEscaped() + "</p>");
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(button, &QPushButton::clicked, this, [this, lesson] { emit lessonChosen(lesson); });
    return button;
}

void CourseBrowser::showTopic(const QString& topic) {
    for (QWidget* card : std::as_const(m_cards)) {
        bool any = false;
        for (QPushButton* button : card->findChildren<QPushButton*>())
            if (const QVariant topics = button->property("topics"); topics.isValid()) {
                button->setVisible(topic.isEmpty() || topics.toStringList().contains(topic));
                any = any || !button->isHidden();
            }
        card->setProperty("offTopic", !any);
    }
    arrangeCards();
}

void CourseBrowser::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    arrangeCards();
}

void CourseBrowser::arrangeCards() {
    const int columns = std::max(1, (width() - 2 * browserMargin) / courseCardWidth);
    int place = 0;
    for (QWidget* card : std::as_const(m_cards)) {
        const bool shown = !card->property("offTopic").toBool();
        m_grid->removeWidget(card);
        m_grid->addWidget(card, place / columns, place % columns);
        card->setVisible(shown);
        place += shown;
    }
    for (int column = 0; column < std::max(columns, m_grid->columnCount()); ++column)
        m_grid->setColumnStretch(column, column < columns ? 1 : 0);
}

} // namespace aula8
