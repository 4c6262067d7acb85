#include "app/assets/source/thumbnail_margin.h"

#include "app/appearance/theme.h"
#include "app/assets/canvas/pictures.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace aula8::assets {
namespace {

constexpr int thumbnailMargin = 4;
constexpr int thumbnailMarginWidth = 40;
constexpr int thumbnailLines = 2;

} // namespace

ThumbnailMargin::ThumbnailMargin(const AssetDocument& document, QString file, CodeEditor& editor)
    : QWidget(editor.viewport()), m_document(document), m_file(std::move(file)), m_editor(editor) {
    setMouseTracking(true);
    editor.setMarginMarkerMask(thumbnailMargin, 0);
    editor.setMarginType(thumbnailMargin, QsciScintilla::SymbolMarginDefaultBackgroundColor);
    connect(&document, &AssetDocument::changed, this, &ThumbnailMargin::reload);
    connect(&editor, &QsciScintillaBase::SCN_PAINTED, this, &ThumbnailMargin::coverMargin, Qt::QueuedConnection);
    reload();
    show();
}

void ThumbnailMargin::reload() {
    m_entries.clear();
    for (const Asset& asset : m_document.assets().all()) {
        if (asset.file != m_file)
            continue;
        if (!m_entries.isEmpty())
            m_entries.last().lines = std::clamp(asset.line - m_entries.last().line, 1, thumbnailLines);
        m_entries << Entry{asset.name, asset.line, thumbnailLines};
    }
    m_editor.setMarginWidth(thumbnailMargin, m_entries.isEmpty() ? 0 : thumbnailMarginWidth);
    coverMargin();
    update();
}

void ThumbnailMargin::coverMargin() {
    int left = 0;
    for (int margin = 0; margin < thumbnailMargin; ++margin)
        left += m_editor.marginWidth(margin);
    setGeometry(left, 0, m_editor.marginWidth(thumbnailMargin), m_editor.viewport()->height());
}

QRect ThumbnailMargin::placeOf(const Entry& entry) const {
    const long row = m_editor.SendScintilla(QsciScintillaBase::SCI_VISIBLEFROMDOCLINE, entry.line - 1);
    const int rowHeight = m_editor.textHeight(0);
    return {0, static_cast<int>(row - m_editor.firstVisibleLine()) * rowHeight, width() - 4, entry.lines * rowHeight};
}

QRect ThumbnailMargin::placeOf(const QString& name) const {
    const auto entry = std::ranges::find(m_entries, name, &Entry::name);
    return entry == m_entries.end() ? QRect() : placeOf(*entry);
}

const Asset* ThumbnailMargin::assetAt(QPoint position) const {
    for (const Entry& entry : m_entries)
        if (placeOf(entry).contains(position))
            return m_document.assets().find(entry.name);
    return nullptr;
}

void ThumbnailMargin::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setPen(theme().border);
    for (Entry& entry : m_entries) {
        const QRect place = placeOf(entry);
        const Asset* asset = place.intersects(rect()) ? m_document.assets().find(entry.name) : nullptr;
        if (!asset)
            continue;
        if (!entry.image)
            entry.image = thumbnailOf(m_document.assets(), *asset);
        if (entry.image->isNull())
            icon("picture", theme().muted).paint(&painter, {place.topLeft(), QSize(place.width(), 16)});
        else
            painter.drawRect(paintFitted(painter, *entry.image, place.adjusted(1, 1, -1, -1)).adjusted(-1, -1, 0, 0));
    }
}

void ThumbnailMargin::mousePressEvent(QMouseEvent* event) {
    if (const Asset* asset = assetAt(event->pos()))
        emit chosen(QString(asset->name));
}

void ThumbnailMargin::mouseMoveEvent(QMouseEvent* event) {
    setCursor(assetAt(event->pos()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

bool ThumbnailMargin::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QString tip;
    if (const Asset* asset = assetAt(help->pos()))
        tip = asset->kind == Asset::Kind::Unknown ? tr("Click to see %1 as a drawing.").arg(asset->name)
                                                  : tr("Click to edit %1: %2.").arg(asset->name, asset->summary());
    QToolTip::showText(help->globalPos(), tip, this);
    return true;
}

} // namespace aula8::assets
