#include "tests/emulator/c64/c64_rig.h"

#include "emulator/c64/model.h"

#include <QProcess>
#include <QTemporaryDir>

#include <fstream>

namespace aula8::test {
namespace {

Bytes contentsOfC64File(const QString& path) {
    std::ifstream file(path.toStdString(), std::ios::binary);
    if (!file)
        throw std::runtime_error("cannot read " + path.toStdString());
    return {std::istreambuf_iterator<char>(file), {}};
}

} // namespace

Program assembleForC64(const QString& source) {
    const QTemporaryDir folder;
    std::ofstream(folder.filePath("p.s").toStdString()) << QString(source).replace(" / ", "\n").toStdString() << '\n';
    QProcess tool;
    tool.setWorkingDirectory(folder.path());
    tool.startCommand("cl65 -t none --start-addr 0xC000 -Wl -D,__STACKSTART__=0xD000,-D,__STACKSIZE__=0 -o p.bin p.s");
    if (!tool.waitForFinished() || tool.exitCode() != 0)
        throw std::runtime_error("cl65: " + tool.readAllStandardError().toStdString());
    return {0xc000, 0xc000, contentsOfC64File(folder.filePath("p.bin"))};
}

const RomSet& c64Roms() {
    static const RomSet roms = [] {
        RomSet found;
        for (const RomSlot& slot : c64::model().description.roms) {
            const QFileInfo usual(QString::fromStdString(slot.defaultFile));
            found[slot.name] =
                contentsOfC64File(qEnvironmentVariable("AULA8_C64_ROMS", usual.path()) + '/' + usual.fileName());
        }
        return found;
    }();
    return roms;
}

C64Rig::C64Rig() : C64Rig(Program{0xc000, 0xc000, {0x78, 0x4c, 0x01, 0xc0}}) { // sei, jmp *
    run(1);
    poke({{0xd020, 1}, {0xd021, 0}});
}

C64Rig::C64Rig(const Program& program, c64::Pace pace) : m_computer(std::make_unique<c64::Computer>(c64Roms(), pace)) {
    m_computer->start(program);
}

void C64Rig::poke(const Pokes& pokes) {
    for (const auto& [address, value] : pokes)
        m_computer->poke(address, value);
}

void C64Rig::fill(int address, int count, int value) {
    for (int offset = 0; offset < count; ++offset)
        m_computer->poke(address + offset, value);
}

void C64Rig::run(int frames, FrameOutputs outputs) {
    for (int frame = 0; frame < frames; ++frame)
        m_computer->runFrame(outputs);
}

void C64Rig::press(std::initializer_list<const char*> keys) {
    KeySet down;
    for (const char* key : keys)
        down.set(m_computer->description().findKey(key).value());
    m_computer->setKeys(down);
}

QString C64Rig::pixels(int x, int y, int count) const {
    const VideoLayout& video = m_computer->description().video;
    QString text;
    for (const std::uint8_t colour :
         m_computer->picture().subspan((video.paper.y + y) * video.width + video.paper.x + x, count))
        text += QString::number(colour, 16);
    return text;
}

unsigned C64Rig::cpu(std::string_view name) const {
    const std::vector<RegisterValue> registers = m_computer->registers();
    return std::ranges::find(registers, name, &RegisterValue::name)->value;
}

} // namespace aula8::test
