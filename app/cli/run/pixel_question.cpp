#include "app/cli/run/pixel_question.h"

#include "app/cli/command.h"
#include "app/machine/debugging/past.h"
#include "compilers/support/error.h"

#include <QRect>

namespace aula8 {

PixelQuestion::PixelQuestion(const QString& text, const Machine& machine) : m_recording(machine) {
    bool hasX = false;
    bool hasY = false;
    m_pixel = {text.section(',', 0, 0).toInt(&hasX), text.section(',', 1).toInt(&hasY)};
    const VideoLayout& video = machine.description().video;
    if (!hasX || !hasY || !QRect(-video.paper.x, -video.paper.y, video.width, video.height).contains(m_pixel))
        throw Error(tr("--why takes a pixel as X,Y, from 0,0 to %1,%2 inside the border, not \"%3\".")
                        .arg(video.paper.width - 1)
                        .arg(video.paper.height - 1)
                        .arg(text));
}

void PixelQuestion::record(const KeySet& keys, const Machine& machine) {
    m_recording.setKeys(keys);
    m_recording.reach({m_recording.end().frame + 1}, machine);
}

void PixelQuestion::answer(const Subject& subject) const {
    const PixelStory story = Past(subject, m_recording, m_recording.end()).explainPixel(m_pixel);
    if (story.write && story.write->location.line > 0) {
        printLine(story.write->location.file + ':' + QString::number(story.write->location.line));
        return;
    }
    const QString pixel = QString("%1,%2").arg(m_pixel.x()).arg(m_pixel.y());
    QString why = tr("Nothing wrote the pixel %1 from frame %2 on.").arg(pixel).arg(m_recording.firstFrame());
    if (story.source.parts.empty())
        why = tr("The pixel %1 is in the border.").arg(pixel);
    else if (story.write)
        why = tr("The pixel %1 was written in frame %2 by the instruction at %3, which belongs to no source line.")
                  .arg(pixel)
                  .arg(story.write->moment.frame)
                  .arg(QString::asprintf("0x%04X", story.write->instruction));
    printErrorLine("aula8: " + why);
}

} // namespace aula8
