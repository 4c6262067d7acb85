#pragma once

#include "emulator/c64/computer.h"

#include <QString>

namespace aula8::test {

/// Assembles with ca65 for $C000; " / " also ends a line. Throws std::runtime_error with what it printed.
Program assembleForC64(const QString& source);

/// The default ROMs, unless AULA8_C64_ROMS names a folder with other files called kernal, basic and chargen.
const RomSet& c64Roms();

/// A C64 with the looks and pokes that tests need.
class C64Rig {
public:
    using Pokes = std::vector<std::pair<int, int>>;

    /// It idles with interrupts off, showing blank text: border 1, background 0.
    C64Rig();
    explicit C64Rig(const Program& program, c64::Pace pace = c64::Pace::Lazy);

    c64::Computer* operator->() const { return m_computer.get(); }

    void poke(const Pokes& pokes);
    void fill(int address, int count, int value);
    void run(int frames, FrameOutputs outputs = {});
    void press(std::initializer_list<const char*> keys);

    /// Palette indices in hex. 0,0 is the corner of the paper.
    QString pixels(int x, int y, int count = 1) const;
    unsigned cpu(std::string_view name) const;

private:
    std::unique_ptr<c64::Computer> m_computer;
};

} // namespace aula8::test
