#include "app/machine/debugging/past.h"

#include "app/machine/debugging/source_view.h"

namespace aula8 {

Past::Past(Subject subject, Recording recording, Moment now, Cancelled cancelled)
    : m_subject(std::move(subject)), m_recording(std::move(recording)), m_now(now), m_cancelled(std::move(cancelled)),
      m_replayer(m_subject.makeMachine(), m_recording, *m_subject.map) {}

std::optional<LastWrite> Past::lastWrite(const WriteQuery& query, Moment before) {
    const std::optional<FoundWrite> found = findLastWrite(m_replayer, query, before, m_cancelled);
    if (!found)
        return std::nullopt;
    const Access& access = found->access;
    return LastWrite{found->moment,
                     m_replayer.player().probe().anatomy().beam.at(access.cycle),
                     access.address,
                     access.value,
                     static_cast<std::uint8_t>(access.detail),
                     found->instruction,
                     found->isEdit ? QString() : routineAt(*m_subject.info, found->instruction),
                     locationOf(*m_subject.info, access.line),
                     found->isEdit};
}

PixelStory Past::explainPixel(QPoint pixel) {
    Player& player = m_replayer.player();
    // What is on the screen is what the beam found there, which the program may have erased or moved since.
    Moment drawn{m_now.frame, std::max(player.probe().anatomy().beam.cycleOf(pixel.x(), pixel.y()), 0)};
    if (drawn > m_now)
        --drawn.frame;
    player.goTo(std::max(drawn, {m_recording.firstFrame()}));
    drawn = player.now();

    PixelStory story{player.probe().pixelSource(pixel.x(), pixel.y()), std::nullopt};
    if (!story.source.parts.empty())
        story.write = lastWrite({story.source.parts.front().range, story.source.parts.front().mask}, drawn);
    return story;
}

std::vector<Bytes> Past::sample(AddressRange range, int first, int last, int stride) {
    std::vector<Bytes> samples;
    for (int frame = first; frame <= std::min(last, m_recording.end().frame) && !m_cancelled();
         frame += std::max(stride, 1)) {
        if (frame < m_recording.firstFrame())
            continue;
        m_replayer.player().goTo({frame});
        Bytes& bytes = samples.emplace_back(range.size);
        std::ranges::generate(
            bytes, [&, address = range.first]() mutable { return m_replayer.player().machine().peek(address++); });
    }
    return samples;
}

void Past::render(int first, int last, const std::function<void(int, ByteView)>& take) {
    // Frame 0 is the moment before anything is drawn.
    for (int frame = std::max({first, m_recording.firstFrame(), 1});
         frame <= std::min(last, m_recording.end().frame) && !m_cancelled(); ++frame) {
        m_replayer.player().show({frame});
        take(frame, m_replayer.player().machine().picture());
    }
}

} // namespace aula8
