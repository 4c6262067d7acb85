#include "compilers/build/build.h"
#include "compilers/support/error.h"
#include "emulator/c64/timing.h"
#include "tests/bench/benchmark.h"

namespace aula8::bench {
namespace {

Contestants againstVice(const QDir& folder, const QString& emulator, const QStringList& options) {
    const Project project = Project::open(programPath("c64_sprites.s"), "c64-ca65");
    const BuildResult result = build(BuildRequest::of(project), {});
    if (!result.succeeded())
        throw Error(result.diagnostics.value(0).toString());
    writeFile(folder.filePath("game.prg"), toByteArray(project.model().exportProgram(result.program, "prg", "game")));

    // VICE exits with 1 at its cycle limit.
    QStringList vice{"sh",          "-c", "\"$@\"; test $? = 1", "sh", emulator, "-console", "-warp", "+sound",
                     "-drive8type", "0",  "-autostartprgmode",   "1"};
    for (const RomSlot& slot : project.model().description.roms)
        vice << QString::fromStdString(slot.name).remove("c64") << romFile(slot, {});
    return {aula8Run(QStringList("game.prg") + options), [vice](int frames) {
                constexpr qint64 framesToAutostart = 250;
                return vice + QStringList{"-limitcycles",
                                          QString::number((frames + framesToAutostart) * c64::cyclesPerFrame),
                                          "game.prg"};
            }};
}

bool addC64Contest(const QString& name, const QString& emulator, double goal, int frames, const QStringList& options) {
    return add({name, "VICE " + emulator, emulator, goal, frames,
                [=](const QDir& folder) { return againstVice(folder, emulator, options); }});
}

const bool c64ContestsAdded =
    addC64Contest("C64, eight moving sprites, every frame drawn", "x64sc", 5, 2000, {"--draw-all"}) &&
    addC64Contest("C64, the same, only the last frame drawn", "x64", 2, 8000, {"--screenshot", "last.png"});

} // namespace
} // namespace aula8::bench
