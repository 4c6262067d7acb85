#include "app/cli/run/recordings.h"

#include "app/media/png.h"
#include "compilers/support/files.h"
#include "lessons/engine/support/picture.h"

namespace aula8 {

Recordings::Recordings(Paths paths, const MachineDescription& machine) : m_paths(std::move(paths)) {
    if (!m_paths.gif.isEmpty())
        m_gif.emplace(machine.video, machine.framesPerSecond);
    if (!m_paths.wav.isEmpty())
        m_wav.emplace(machine.sampleRate);
}

FrameOutputs Recordings::needs(bool lastFrame) const {
    return {.picture = m_gif || !m_paths.frameHashes.isEmpty() || (lastFrame && !m_paths.screenshot.isEmpty()),
            .sound = m_wav.has_value()};
}

void Recordings::take(const Machine& machine) {
    if (m_gif)
        m_gif->add(machine.picture());
    if (m_wav)
        m_wav->add(machine.sound());
    if (!m_paths.frameHashes.isEmpty()) {
        const std::string_view pixels(reinterpret_cast<const char*>(machine.picture().data()),
                                      machine.picture().size());
        const quint64 hash = std::hash<std::string_view>()(pixels);
        m_hashes += QByteArray::number(hash, 16).rightJustified(16, '0') + '\n';
    }
}

void Recordings::write(const Machine& machine) {
    if (!m_paths.dump.isEmpty())
        writeFile(m_paths.dump, toByteArray(machine.ram()));
    if (!m_paths.screenshot.isEmpty())
        writeScreenshot(m_paths.screenshot, toImage(machine.picture(), machine.description().video),
                        machine.description().video);
    if (m_gif) {
        // A run of no frames still has the picture that it starts with.
        if (m_gif->isEmpty())
            m_gif->add(machine.picture());
        writeFile(m_paths.gif, m_gif->finish());
    }
    if (m_wav)
        writeFile(m_paths.wav, m_wav->finish());
    if (!m_paths.frameHashes.isEmpty())
        writeFile(m_paths.frameHashes, m_hashes);
}

} // namespace aula8
