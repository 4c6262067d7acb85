#include "app/session/remark_delegate.h"

#include "app/appearance/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QListView>
#include <QPainter>
#include <QTextBlock>
#include <QTextCursor>

namespace aula8 {

constexpr int remarkIconSize = 16;
constexpr int remarkIndent = remarkIconSize + 6;

RemarkDelegate::RemarkDelegate(QListView& list) : QStyledItemDelegate(&list), m_list(list) {}

void RemarkDelegate::layOut(QTextDocument& document, const QModelIndex& index) const {
    document.setDefaultFont(m_list.font());
    document.setDocumentMargin(2);
    document.setTextWidth(m_list.viewport()->width() - remarkIndent - 2 * m_list.spacing());
    QTextCursor cursor(&document);
    cursor.insertText(index.data().toString());

    const QString advice = index.data(adviceRole).toString();
    if (advice.isEmpty())
        return;
    QTextBlockFormat box;
    box.setTopMargin(2);
    box.setLeftMargin(4);
    box.setRightMargin(4);
    cursor.insertBlock(box);
    QTextCharFormat code;
    code.setFontFamilies({QFontInfo(codeFont()).family()});
    code.setFontWeight(QFont::DemiBold);
    bool isCode = false;
    for (const QString& piece : advice.split('`')) {
        cursor.insertText(piece, isCode ? code : QTextCharFormat());
        isCode = !isCode;
    }
}

void RemarkDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    QTextDocument document;
    layOut(document, index);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (option.state & (QStyle::State_Selected | QStyle::State_HasFocus)) {
        painter->setPen(option.state & QStyle::State_HasFocus ? QPen(theme().accent) : QPen(Qt::NoPen));
        painter->setBrush(theme().hover);
        painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    }
    painter->translate(option.rect.topLeft() + QPoint(remarkIndent, 0));
    const int iconTop = 2 + (m_list.fontMetrics().height() - remarkIconSize) / 2;
    index.data(Qt::DecorationRole)
        .value<QIcon>()
        .paint(painter, 3 - remarkIndent, iconTop, remarkIconSize, remarkIconSize);

    if (!index.data(adviceRole).toString().isEmpty()) {
        const qreal top = document.documentLayout()->blockBoundingRect(document.lastBlock()).top() - 1;
        painter->setPen(Qt::NoPen);
        painter->setBrush(theme().accentTint);
        painter->drawRoundedRect(QRectF(0, top, document.textWidth() - 1, document.size().height() - top - 1), 4, 4);
    }
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, theme().text);
    document.documentLayout()->draw(painter, context);
    painter->restore();
}

QSize RemarkDelegate::sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const {
    QTextDocument document;
    layOut(document, index);
    return {static_cast<int>(document.textWidth()) + remarkIndent, qCeil(document.size().height())};
}

} // namespace aula8
