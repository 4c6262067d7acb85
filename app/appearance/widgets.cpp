#include "app/appearance/widgets.h"

#include <QAction>
#include <QRegularExpression>

namespace aula8 {
namespace {

constexpr QSize iconSize(18, 18);

template <typename Layout>
Layout* boxOf(std::initializer_list<QWidget*> widgets, int margin, int spacing) {
    auto* layout = new Layout;
    layout->setContentsMargins(margin, margin, margin, margin);
    layout->setSpacing(spacing);
    for (QWidget* widget : widgets)
        widget ? layout->addWidget(widget) : layout->addStretch();
    return layout;
}

} // namespace

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* wrappingLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setWordWrap(true);
    // A long word, such as a path, must not widen the window.
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    policy.setHorizontalStretch(1);
    label->setSizePolicy(policy);
    return label;
}

QLabel* labelWithCode(const QString& text) {
    static const QRegularExpression quoted("`([^`]+)`");
    QLabel* label = wrappingLabel("<span style='white-space: pre-wrap'>" +
                                  text.toHtmlEscaped().replace(quoted, "<code>\\1</code>") + "</span>");
    label->setTextFormat(Qt::RichText);
    return label;
}

QLabel* headingLabel(const QString& text, double scale) {
    QLabel* label = wrappingLabel(text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setWeight(QFont::DemiBold);
    label->setFont(font);
    return label;
}

QLabel* iconLabel(const QIcon& icon) {
    auto* label = new QLabel;
    label->setPixmap(icon.pixmap(iconSize));
    label->setFixedSize(iconSize);
    return label;
}

QString withoutMnemonic(QString text) {
    return text.replace('&', "&&");
}

QToolButton* toolButton(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setIconSize(iconSize);
    // A click must leave the keys where they were: in the editor or in the machine.
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QHBoxLayout* row(std::initializer_list<QWidget*> widgets, int margin, int spacing) {
    return boxOf<QHBoxLayout>(widgets, margin, spacing);
}

QVBoxLayout* column(std::initializer_list<QWidget*> widgets, int margin, int spacing) {
    return boxOf<QVBoxLayout>(widgets, margin, spacing);
}

QFrame* framed(QLayout* layout, const char* role) {
    auto* frame = withRole(new QFrame, role);
    frame->setLayout(layout);
    return frame;
}

QWidget* markedRow(const QIcon& mark, const QString& meaning, QWidget* content) {
    QLabel* label = iconLabel(mark);
    label->setAccessibleName(meaning);
    label->setToolTip(meaning);
    QHBoxLayout* layout = row({label, content}, 0, 8);
    layout->setAlignment(label, Qt::AlignTop);
    layout->setStretchFactor(content, 1);
    return framed(layout);
}

QAction* makeAction(QObject* owner, const QString& name, const QString& text, const QKeySequence& shortcut,
                    const QIcon& icon) {
    auto* action = new QAction(icon, text, owner);
    action->setObjectName(name);
    action->setShortcut(shortcut);
    action->setIconVisibleInMenu(false);
    if (!shortcut.isEmpty())
        action->setToolTip(QString("%1 (%2)").arg(action->toolTip(), shortcut.toString(QKeySequence::NativeText)));
    return action;
}

} // namespace aula8
