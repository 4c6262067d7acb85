#pragma once

#include "compilers/toolchains/toolchain.h"

namespace aula8 {

/// What the SDCC driver needs to know about a Z80 machine.
///
/// Everything is compiled with `--sdcccall 0 --fno-omit-frame-pointer`, SDCC's own library included: arguments are on
/// the stack from 4(ix), a char takes one byte, and results return in L, HL or DEHL.
///
/// A runtime folder holds headers in include/, and .s and .c modules anywhere else. crt0.s is always linked, first, at
/// the origin. Any other module is built and linked only when a program uses a name that it defines ("name::" in
/// assembly). Initialised variables are loaded in place, so crt0 has only to clear _DATA and run _GSINIT.
struct SdccPlatform {
    QStringList runtimeFolders; ///< ":/runtimes/zx-sdcc". Where two have a file of the same name, the first wins.
    int origin = 0;             ///< Where the program loads and starts.
    int limit = 0;              ///< The first address that its code and variables may not use.
    QStringList options = {};   ///< For every C file: "-D__SPECTRUM__", "--reserve-regs-iy".
    QString extraCharacters = {};
    /// A source may move the origin, as far down as `lowestOrigin`, with a #define or a `#pragma output` of this name.
    QByteArray originName = {};
    int lowestOrigin = 0;
    QString family = {}; ///< For ArcadeLibrary.
};

class SdccToolchain : public Toolchain {
public:
    explicit SdccToolchain(SdccPlatform platform);

    QString id() const override { return "sdcc"; }
    QString title() const override { return "SDCC"; }
    QString howToGet() const override;
    QString locate(const Setup& setup) const override { return findProgram("sdcc", setup); }
    Installation installation(const QString& program) const override;
    void build(BuildJob& job) const override;
    Files libraryHeaders(const QString& program) const override;
    QString extraCharacters() const override { return m_platform.extraCharacters; }

private:
    Files runtime() const;
    int originOf(BuildJob& job) const;

    SdccPlatform m_platform;
};

} // namespace aula8
