#include "tests/emulator/spectrum/spectrum_rig.h"

#include <QProcess>
#include <QTemporaryDir>

namespace aula8::test {
namespace {

Bytes contentsOfSpectrumFile(const QString& path) {
    QFile file(path);
    if (!file.open(QFile::ReadOnly))
        throw std::runtime_error("cannot read " + path.toStdString());
    const QByteArray contents = file.readAll();
    return {contents.begin(), contents.end()};
}

} // namespace

Program assembleForSpectrum(const QString& source, std::uint16_t origin) {
    const QTemporaryDir folder;
    QFile file(folder.filePath("p.s"));
    file.open(QFile::WriteOnly);
    file.write(QString(".area CODE (ABS)\n.org %1\n%2\n").arg(origin).arg(source).replace(" / ", "\n").toUtf8());
    file.close();
    for (const char* command : {"sdasz80 -o p.s", "sdldz80 -n -i p.ihx p.rel", "makebin -p -s 65536 p.ihx p.bin"}) {
        QProcess tool;
        tool.setWorkingDirectory(folder.path());
        tool.setProcessChannelMode(QProcess::MergedChannels);
        tool.startCommand(command);
        if (!tool.waitForFinished() || tool.exitCode() != 0)
            throw std::runtime_error(command + (": " + tool.readAll()).toStdString());
    }
    const Bytes memory = contentsOfSpectrumFile(folder.filePath("p.bin"));
    return {origin, origin, {memory.begin() + origin, memory.end()}};
}

std::unique_ptr<zx::Spectrum> makeSpectrum(zx::Variant variant) {
    RomSet roms;
    for (const RomSlot& slot : zx::modelOf(variant).description.roms)
        roms[slot.name] = contentsOfSpectrumFile(QString::fromStdString(slot.defaultFile));
    return std::make_unique<zx::Spectrum>(variant, roms);
}

std::unique_ptr<zx::Spectrum> startSpectrum(const QString& source, zx::Variant variant) {
    auto machine = makeSpectrum(variant);
    machine->start(assembleForSpectrum(source));
    return machine;
}

void runSpectrum(Machine& machine, int frames, FrameOutputs outputs) {
    while (frames-- > 0)
        machine.runFrame(outputs);
}

int spectrumPixel(const Machine& machine, int x, int y) {
    const VideoLayout& video = machine.description().video;
    return machine.picture()[(video.paper.y + y) * video.width + video.paper.x + x];
}

} // namespace aula8::test
