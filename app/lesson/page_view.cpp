#include "app/lesson/page_view.h"

#include "app/appearance/theme.h"
#include "app/support/language.h"

#include <QAbstractTextDocumentLayout>
#include <QDir>
#include <QImageReader>
#include <QResizeEvent>
#include <QScrollBar>
#include <QTextBlock>

namespace aula8 {

constexpr int pageMargin = 14;

PageView::PageView(const LessonRef& lesson, int hintsShown) : m_lesson(lesson), m_hintsShown(hintsShown) {
    setObjectName("lessonPage");
    setAccessibleName(tr("Lesson"));
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    document()->setDocumentMargin(pageMargin);
    connect(&m_demo, &DemoPlayer::frameChanged, this, &PageView::showDemoFrame);
}

void PageView::load(const QString& target) {
    m_loading.start(
        [lesson = m_lesson, language = currentLanguage(), target,
         highlighter = ListingHighlighter()](const std::stop_token& stop) {
            return PageContent::of(readPage(lesson, language, target), highlighter, stop);
        },
        [this](const PageContent& content) {
            m_content = content;
            applyFont();
        },
        [this](const QString& message) { setPlainText(message); });
}

void PageView::loadDemo(const QString& target, const Setup& setup) {
    m_demo.record(m_lesson, target, setup);
}

void PageView::showHints(int count) {
    m_hintsShown = count;
    applyFont();
    document()->documentLayout()->documentSize();
    verticalScrollBar()->setValue(verticalScrollBar()->maximum());
}

void PageView::applyFont() {
    PageContent content = m_content;
    for (int hint = 0; hint < std::min<int>(m_hintsShown, m_lesson->hints.size()); ++hint)
        content.markdown +=
            "### " + tr("Hint %1").arg(hint + 1) + "\n\n" + m_lesson->hints[hint].in(currentLanguage()) + "\n\n";
    const int scrolled = verticalScrollBar()->value();
    layOutPage(content, *document());
    fitImagesToWidth();
    document()->documentLayout()->documentSize();
    verticalScrollBar()->setValue(scrolled);
}

QVariant PageView::loadResource(int /*type*/, const QUrl& name) {
    // Never null, or the document would go on to look for the file itself, anywhere.
    return imageNamed(name.toString());
}

QImage PageView::imageNamed(const QString& name) const {
    if (name == demoImageName)
        return demoImage();
    const QString path = QDir::cleanPath(m_lesson->folder + '/' + name);
    if (!path.startsWith(QDir::cleanPath(m_lesson.course->folder) + '/'))
        return {};

    // Drawn at the very size that it shows, since the page would scale it without smoothing.
    QImageReader reader(path);
    const double zoom = readingFont().pointSizeF() / (font().pointSizeF() + 0.75);
    const double fits = std::min(zoom, static_cast<double>(textWidth()) / std::max(1, reader.size().width()));
    reader.setScaledSize(reader.size() * fits * devicePixelRatioF());
    QImage image = reader.read();
    image.setDevicePixelRatio(devicePixelRatioF());
    return image;
}

int PageView::textWidth() const {
    return std::max(1, viewport()->width() - 2 * pageMargin);
}

QImage PageView::demoImage() const {
    return m_demo.image({textWidth(), DemoPlayer::cardHeight}, devicePixelRatioF());
}

void PageView::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        fitImagesToWidth();
}

void PageView::fitImagesToWidth() {
    replaceImages(*document(), [this](const QString& name) { return imageNamed(name); });
}

void PageView::showDemoFrame() {
    document()->addResource(QTextDocument::ImageResource, QUrl(demoImageName), demoImage());
    // Most of the time it has scrolled out of sight.
    const QTextCursor place = findImage(*document(), demoImageName);
    if (!place.isNull())
        viewport()->update(document()
                               ->documentLayout()
                               ->blockBoundingRect(place.block())
                               .toAlignedRect()
                               .translated(0, -verticalScrollBar()->value()));
}

} // namespace aula8
