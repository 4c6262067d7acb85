#pragma once

#include <QListView>

#include <functional>

namespace aula8::assets {

/// A choice among pictures: pens, tiles, frames or screens. It asks only for those that it shows.
class PictureList : public QListView {
    Q_OBJECT

public:
    struct Items {
        int count = 0;
        std::function<QImage(int)> picture = {};
        std::function<QString(int)> name = {};
    };

    PictureList(const QString& objectName, const QString& title, bool wraps);

    /// The choice stays, as far as it can. It does not emit chosen().
    void setItems(const Items& items, int side);
    int current() const { return std::max(0, currentIndex().row()); }
    /// Counts round from either end.
    void choose(int index);

signals:
    void chosen();

private:
    class Model;
    Model* m_model;
};

/// An image, as large as fits.
class PictureView : public QWidget {
public:
    const QImage& image() const { return m_image; }
    void setImage(const QImage& image);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage m_image;
};

} // namespace aula8::assets
