#pragma once

#include "emulator/core/description.h"

#include <QByteArray>

#include <memory>

struct st_gif;

namespace aula8 {

/// Makes a looping GIF of a machine's pictures. Everything here throws Error.
class GifWriter {
public:
    GifWriter(const VideoLayout& layout, double framesPerSecond);
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;

    void add(ByteView picture);
    bool isEmpty() const { return m_frames == 0; }
    /// The file. Nothing can be added afterwards.
    QByteArray finish();

private:
    void writeHeldPicture();

    double m_framesPerSecond;
    std::size_t m_width;
    int m_rowRepeats;
    int m_frames = 0;
    int m_writtenTime = 0; ///< In hundredths of a second.
    Bytes m_held;          ///< A picture waits here until it changes, so that a still screen is one long frame.
    QByteArray m_file;
    std::unique_ptr<st_gif, int (*)(st_gif*)> m_gif;
};

} // namespace aula8
