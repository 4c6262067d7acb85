#include "app/assets/canvas/picture_widgets.h"

#include "app/appearance/theme.h"
#include "app/assets/canvas/pictures.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace aula8::assets {
namespace {

constexpr int pictureRim = 4;

class PictureDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override {
        return option.decorationSize + QSize(2 * pictureRim, 2 * pictureRim);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->save();
        if (option.state & QStyle::State_Selected) {
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(QPen(option.state & QStyle::State_HasFocus ? theme().text : theme().accent, 2));
            painter->setBrush(theme().accentTint);
            painter->drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), 4, 4);
            painter->setRenderHint(QPainter::Antialiasing, false);
            painter->setBrush(Qt::NoBrush);
        }
        const QRect place = paintFitted(*painter, index.data(Qt::DecorationRole).value<QImage>(),
                                        option.rect.adjusted(pictureRim, pictureRim, -pictureRim, -pictureRim));
        painter->setPen(theme().border);
        painter->drawRect(place.adjusted(-1, -1, 0, 0));
        painter->restore();
    }
};

} // namespace

class PictureList::Model : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    void setItems(const Items& items) {
        const bool sameCount = items.count == m_items.count;
        if (!sameCount)
            beginResetModel();
        m_items = items;
        if (!sameCount)
            endResetModel();
    }

    int rowCount(const QModelIndex& = {}) const override { return m_items.count; }

    QVariant data(const QModelIndex& index, int role) const override {
        if (role == Qt::DecorationRole)
            return m_items.picture(index.row());
        if (role == Qt::ToolTipRole)
            return "<span style='white-space: pre'>" + m_items.name(index.row()).toHtmlEscaped() + "</span>";
        return role == Qt::AccessibleTextRole ? m_items.name(index.row()) : QVariant();
    }

private:
    Items m_items;
};

PictureList::PictureList(const QString& objectName, const QString& title, bool wraps) : m_model(new Model(this)) {
    setObjectName(objectName);
    setAccessibleName(title);
    setModel(m_model);
    setItemDelegate(new PictureDelegate(this));
    setFlow(LeftToRight);
    setWrapping(wraps);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setFrameShape(NoFrame);
    // A click leaves the keys with the canvas.
    setFocusPolicy(Qt::TabFocus);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, &PictureList::chosen);
}

void PictureList::setItems(const Items& items, int side) {
    const QSignalBlocker quiet(this);
    const int kept = std::min(current(), items.count - 1);
    m_model->setItems(items);
    setIconSize({side, side});
    if (currentIndex().row() != kept)
        choose(kept);
    viewport()->update();
}

void PictureList::choose(int index) {
    if (const int count = m_model->rowCount())
        setCurrentIndex(m_model->index((index + count) % count));
}

void PictureView::setImage(const QImage& image) {
    m_image = image;
    update();
}

void PictureView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const QRect place = paintFitted(painter, m_image, rect().adjusted(1, 1, -1, -1));
    painter.setPen(theme().border);
    if (!place.isNull())
        painter.drawRect(place.adjusted(-1, -1, 0, 0));
}

} // namespace aula8::assets
