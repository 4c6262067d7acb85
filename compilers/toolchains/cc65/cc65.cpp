#include "compilers/toolchains/cc65/cc65.h"

#include "compilers/toolchains/arcade_library.h"
#include "compilers/toolchains/cc65/compiling.h"
#include "compilers/toolchains/cc65/linking.h"

namespace aula8 {
namespace {

class Cc65Toolchain : public Toolchain {
public:
    explicit Cc65Toolchain(Language language) : m_language(language) {}

    QString id() const override { return "cc65"; }
    QString title() const override { return m_language == Language::C ? "cc65" : "ca65"; }
    QString howToGet() const override {
        return QCoreApplication::translate("Cc65", "Install it with: sudo apt install cc65");
    }
    QString locate(const Setup& setup) const override { return findProgram(title(), setup); }
    bool takesLinkerScript(const QString& file) const override { return file.endsWith(".cfg", Qt::CaseInsensitive); }

    Installation installation(const QString& program) const override {
        const QString bin = QFileInfo(program).path();
        const QString home = homeOf(program);
        return {program,
                {bin, home},
                {bin + "/cc65", bin + "/ca65", bin + "/ld65", home + "/include", home + "/asminc",
                 home + "/cfg/c64.cfg", home + "/lib/c64.lib"},
                {{"CC65_HOME", home}}};
    }

    void build(BuildJob& job) const override {
        const cc65::Assembly assembly(job.copy());
        // A project with a linker configuration of its own says there where everything goes.
        const cc65::Placement placement =
            job.copy().linkerScript().isEmpty() ? cc65::placeBlocks(assembly) : cc65::Placement();
        cc65::link(job, m_language, assembly, placement, cc65::compileSources(job, placement));
    }

    Files libraryHeaders(const QString& program) const override {
        if (program.isEmpty())
            return {};
        if (m_language != Language::C)
            return readHeaders(homeOf(program) + "/asminc", {"c64.inc", "cbm_kernal.inc"});
        Files headers = readHeaders(homeOf(program) + "/include",
                                    {"6502.h", "c64.h", "cbm.h", "conio.h", "ctype.h", "joystick.h", "peekpoke.h",
                                     "stdbool.h", "stdint.h", "stdio.h", "stdlib.h", "string.h", "time.h"});
        headers.insert(ArcadeLibrary::header());
        return headers;
    }

private:
    /// A package keeps its libraries under share/; a build from source keeps them beside bin/.
    static QString homeOf(const QString& program) {
        const QString shared = prefixOf(program) + "/share/cc65";
        return QFileInfo(shared).isDir() ? shared : prefixOf(program);
    }

    Language m_language;
};

} // namespace

const Toolchain& commodoreAssembler() {
    static const Cc65Toolchain toolchain(Language::Asm6502);
    return toolchain;
}

const Toolchain& commodoreCompiler() {
    static const Cc65Toolchain toolchain(Language::C);
    return toolchain;
}

} // namespace aula8
