#pragma once

#include <QStyledItemDelegate>

class QListView;
class QTextDocument;

namespace aula8 {

/// Draws a message, and under it the coach's advice in a tinted box.
class RemarkDelegate : public QStyledItemDelegate {
public:
    static constexpr int adviceRole = Qt::AccessibleDescriptionRole;

    explicit RemarkDelegate(QListView& list);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    void layOut(QTextDocument& document, const QModelIndex& index) const;

    QListView& m_list;
};

} // namespace aula8
