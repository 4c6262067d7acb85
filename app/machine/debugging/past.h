#pragma once

#include "app/machine/debugging/findings.h"
#include "app/machine/debugging/subject.h"
#include "emulator/debug/tracing/write_search.h"

#include <QPoint>

namespace aula8 {

/// Answers questions about a recording, as seen from one moment of it. It replays on a machine of its own, so any one
/// thread may use it while the program goes on.
class Past {
public:
    /// Asked now and then during long work, which then ends with no answer.
    using Cancelled = std::function<bool()>;

    Past(Subject subject, Recording recording, Moment now, Cancelled cancelled = [] { return false; });
    Q_DISABLE_COPY_MOVE(Past)

    std::optional<LastWrite> lastWrite(const WriteQuery& query) { return lastWrite(query, m_now); }
    PixelStory explainPixel(QPoint pixel);
    /// Both leave out the frames that the recording lacks.
    std::vector<Bytes> sample(AddressRange range, int first, int last, int stride);
    void render(int first, int last, const std::function<void(int frame, ByteView picture)>& take);

private:
    std::optional<LastWrite> lastWrite(const WriteQuery& query, Moment before);

    Subject m_subject;
    Recording m_recording;
    Moment m_now;
    Cancelled m_cancelled;
    Replayer m_replayer;
};

} // namespace aula8
