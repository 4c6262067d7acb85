#pragma once

#include <QImage>
#include <QStringList>

namespace aula8 {

/// What the inspector shows of one sprite, whether a chip draws it or the program does.
struct SpriteReport {
    struct Box {
        QRect area; ///< In the picture's pixels.
        QString tag;
    };

    QString title;
    QStringList names; ///< That a link may call it by.
    QString status;    ///< A few words.
    QImage picture;
    double pixelAspect = 1;
    bool isVisible = false;
    QStringList paragraphs;
    QList<Box> boxes;
};

} // namespace aula8
