#pragma once

#include "app/machine/debugging/subject.h"

#include <QCoreApplication>
#include <QPoint>

namespace aula8 {

/// `run --why X,Y`
class PixelQuestion {
    Q_DECLARE_TR_FUNCTIONS(PixelQuestion)

public:
    /// The machine is at frame 0. Throws Error unless the text names a pixel of its picture.
    PixelQuestion(const QString& text, const Machine& machine);

    /// After each frame, with the keys that were down in it.
    void record(const KeySet& keys, const Machine& machine);
    /// Prints "file:line", or says on standard error why there is none.
    void answer(const Subject& subject) const;

private:
    QPoint m_pixel;
    Recording m_recording;
};

} // namespace aula8
