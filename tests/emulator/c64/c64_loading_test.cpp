#include "emulator/c64/media/d64.h"
#include "emulator/c64/media/prg.h"
#include "emulator/c64/model.h"
#include "tests/emulator/c64/c64_rig.h"
#include "tests/support/property.h"
#include "tests/support/suite.h"

using namespace aula8;
using test::C64Rig;

class C64LoadingTest : public QObject {
    Q_OBJECT

    static Bytes fromHex(const char* hex) {
        const QByteArray bytes = QByteArray::fromHex(hex);
        return {bytes.begin(), bytes.end()};
    }

    /// Offsets in a .d64: 17 tracks of 21 sectors come before the directory's.
    static constexpr int directoryOffset = (17 * 21 + 1) * 256;

private slots:
    void frameZeroIsTheProgramsStartOnAClearScreen_data() {
        QTest::addColumn<QString>("format");
        QTest::newRow("prg") << "prg";
        QTest::newRow("d64") << "d64";
    }

    void frameZeroIsTheProgramsStartOnAClearScreen() {
        QFETCH(QString, format);
        const Program program{0x1000, 0x1001, fromHex("00 a941 20d2ff 60")}; // Prints an A and returns.
        C64Rig c64;
        c64->load({format.toStdString(), c64::model().exportProgram(program, format.toStdString(), "Año 1")});
        const Bytes ram = c64->ram();
        QCOMPARE(c64.cpu("PC"), 0x1001U);
        QCOMPARE(std::count(&ram[0x400], &ram[0x400 + 1000], ' '), 1000);
        QCOMPARE(ram[0x2d] | ram[0x2e] << 8, 0x1007);
        QCOMPARE(ram[1], 0x37);

        c64.run(5);
        QCOMPARE(c64->peek(0x400), 1);
        const Bytes screen = c64->ram();
        QVERIFY(!std::ranges::search(screen.begin() + 0x400, screen.begin() + 0x500, m_ready.begin(), m_ready.end())
                     .empty());
        QVERIFY(!c64->fault());
    }

    void runsBasic() {
        C64Rig c64;
        c64->load({"prg", fromHex("0108 0b08 0a00 99 22 4849 22 00 0000")}); // 10 PRINT"HI"
        QCOMPARE(c64->peek(0x400), ' ');
        c64.run(5);
        QCOMPARE(Bytes({c64->peek(0x400), c64->peek(0x401)}), Bytes({8, 9}));
    }

    void readsSysLinesAsPeopleWriteThem() {
        const auto addressIn = [](const char* statement) {
            const QByteArray line = QByteArray("link") + '\x9e' + statement + '\0';
            return c64::sysAddress(Bytes(line.begin(), line.end())).value_or(0);
        };
        QCOMPARE(addressIn("2061"), 2061);
        QCOMPARE(addressIn(" (2064):\x8f HELLO"), 2064);
        QCOMPARE(addressIn("02080 BY ME"), 2080);
        QCOMPARE(addressIn("2048\xaa"
                           "16"),
                 0); // A sum, left to BASIC.
        QCOMPARE(addressIn("99999"), 0);
    }

    void namesFaults_data() {
        QTest::addColumn<Bytes>("code");
        QTest::addColumn<QString>("cause");
        QTest::newRow("jam") << fromHex("ea 02") << "jammed $C001";
        QTest::newRow("brk") << fromHex("ea ea 00") << "BRK $C002";
        QTest::newRow("reset") << fromHex("6c fcff") << "reset $FCE2";
        QTest::newRow("brk with its own handler") << fromHex("a90b 8d1603 a9c0 8d1703 00 4c0bc0") << "";
    }

    void namesFaults() {
        QFETCH(Bytes, code);
        QFETCH(QString, cause);
        C64Rig c64(Program{0xc000, 0xc000, code});
        c64.run(2);
        const std::optional<Fault> fault = c64->fault();
        QCOMPARE(fault.has_value(), !cause.isEmpty());
        if (fault) {
            QVERIFY(QString::fromStdString(fault->message.pattern).contains(cause.section(' ', 0, 0)));
            QCOMPARE(QString::fromStdString(fault->message.arguments.at(0)), cause.section(' ', 1));
        }
    }

    void namesWhatIsWrongWithAFile_data() {
        QTest::addColumn<QString>("format");
        QTest::addColumn<Bytes>("bytes");
        QTest::addColumn<QString>("cause");
        const auto diskWith = [](const C64Rig::Pokes& changes) {
            Bytes disk = c64::writeD64(Bytes(600, 8), "x");
            for (const auto& [offset, value] : changes)
                disk[offset] = value;
            return disk;
        };
        QTest::newRow("empty") << "prg" << Bytes() << "too short";
        QTest::newRow("past the end") << "prg" << fromHex("ffff 0102") << "past the end";
        QTest::newRow("over the stack") << "prg" << fromHex("0001 60") << "system's own memory";
        QTest::newRow("cut short") << "d64" << Bytes(1000) << "cut short";
        QTest::newRow("no files") << "d64" << diskWith({{directoryOffset + 2, 0}}) << "no program";
        QTest::newRow("a wild link") << "d64" << diskWith({{directoryOffset + 3, 36}}) << "does not exist";
        QTest::newRow("a loop") << "d64" << diskWith({{16 * 21 * 256 + 1, 0}}) << "loop";
        QTest::newRow("a tape") << "tap" << Bytes(9) << "loads .prg and .d64";
    }

    void namesWhatIsWrongWithAFile() {
        QFETCH(QString, format);
        QFETCH(Bytes, bytes);
        QFETCH(QString, cause);
        try {
            c64::Computer(test::c64Roms()).load({format.toStdString(), bytes});
            QFAIL("It was taken.");
        } catch (const EmulatorError& error) {
            QVERIFY2(QString(error.what()).contains(cause), error.what());
        }
    }

    void refusesRomsThatNeverStartBasic() {
        RomSet roms = test::c64Roms();
        std::ranges::fill(roms["c64-kernal"], 0xea);
        QVERIFY_THROWS_EXCEPTION(EmulatorError, c64::Computer(roms).start({0xc000, 0xc000, {0x60}}));
    }

    void aDiskGivesBackItsFileAndCountsItsBlocks() {
        VERIFY_PROPERTY([](const std::string& title) {
            Bytes file(*rc::gen::inRange(3, 65538));
            std::iota(file.begin(), file.end(), 0);
            const Bytes disk = c64::writeD64(file, title);
            RC_ASSERT(c64::firstProgramOfD64(disk) == file);
            std::size_t free = 0;
            for (int track = 1; track <= 35; ++track)
                free += track == 18 ? 0 : disk[directoryOffset - 256 + 4 * track];
            RC_ASSERT(free == 664 - (file.size() + 253) / 254);
        });
    }

    void anyDamageToADiskIsSurvived() {
        VERIFY_PROPERTY([](const std::vector<std::pair<std::uint8_t, std::uint8_t>>& changes) {
            Bytes disk = c64::writeD64(Bytes(5000, 8), "x");
            for (const auto& [place, value] : changes)
                disk[place < 8 ? directoryOffset + place : (16 * 21 + place / 2 % 21) * 256 + place % 2] = value % 40;
            try {
                RC_ASSERT(c64::firstProgramOfD64(disk).size() < disk.size());
            } catch (const EmulatorError& error) {
                RC_ASSERT(std::string_view(error.what()).find("disk") != std::string_view::npos);
            }
        });
    }

    void exportsRunInVice_data() { frameZeroIsTheProgramsStartOnAClearScreen_data(); }

    /// VICE's debug cartridge exits with the byte that is written to $D7FF.
    void exportsRunInVice() {
        QFETCH(QString, format);
        if (QStandardPaths::findExecutable("x64sc").isEmpty())
            QSKIP("VICE is not installed.");
        const QTemporaryDir folder;
        QFile file(folder.filePath("game." + format));
        QVERIFY(file.open(QFile::WriteOnly));
        const Bytes bytes =
            c64::model().exportProgram({0x2000, 0x2000, fromHex("a92a 8dffd7 60")}, format.toStdString(), "game");
        file.write(reinterpret_cast<const char*>(bytes.data()), static_cast<qint64>(bytes.size()));
        file.close();

        const auto run = [&](const QString& program, const QStringList& arguments) {
            QProcess tool;
            tool.setEnvironment({"HOME=" + folder.path()});
            tool.setWorkingDirectory(folder.path());
            tool.start(program, arguments);
            return tool.waitForFinished(60'000) ? tool.exitCode() : -1;
        };
        // Debian's VICE has no ROM for a drive, so its own disk tool reads the file.
        if (format == "d64")
            QCOMPARE(run("c1541", {"game.d64", "-read", "game", "game.prg"}), 0);
        QStringList arguments{"-console", "-warp",       "+sound", "-debugcart",        "-limitcycles",
                              "9000000",  "-drive8type", "0",      "-autostartprgmode", "1"};
        for (const RomSlot& slot : c64::model().description.roms)
            arguments << QString::fromStdString(slot.name.substr(3)) << QString::fromStdString(slot.defaultFile);
        QCOMPARE(run("x64sc", arguments << "game.prg"), 42);
    }

private:
    const Bytes m_ready{18, 5, 1, 4, 25}; // In screen codes.
};

AULA8_SUITE(C64LoadingTest)
#include "c64_loading_test.moc"
