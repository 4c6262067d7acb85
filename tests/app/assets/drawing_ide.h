#pragma once

#include "app/assets/canvas/canvas.h"
#include "app/assets/panel/asset_panel.h"
#include "tests/app/ide.h"

namespace aula8::test {

/// The window, with a hand for the sprite and map editors.
class DrawingIde : public Ide {
public:
    /// The small game in tests/data/editors, with more lines at the end of its art.h.
    void openGame(const QByteArray& moreArt = {});
    /// A project whose only file is art.h.
    void openArt(const QByteArray& text, const QString& target = "zx-sdcc");

    assets::AssetPanel& panel();
    QByteArray text(const QString& file = "art.h");
    /// Of the editor that is open.
    assets::Canvas& canvas();
    void use(const QString& actionName);
    void choose(const QString& listName, int index);

    /// Mouse events: a press on the first cell, a move to each of the others, and a release.
    void drag(const QList<QPoint>& cells, Qt::MouseButton button = Qt::LeftButton);
    /// 0xRRGGBB in the middle of each cell, as the canvas paints it.
    QList<QRgb> shownRow(int y, int width);

private:
    QWidget& openEditor();
};

/// The values of a C array, read without the product's own scanner.
QList<int> numbersOf(const QString& text, const QString& array);

} // namespace aula8::test
