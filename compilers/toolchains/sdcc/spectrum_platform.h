#pragma once

#include "compilers/toolchains/sdcc/sdcc.h"

namespace aula8 {

/// Origin, stack, signed char and predefined names are z88dk's, so that one source builds with either compiler.
/// IY belongs to the ROM's interrupt routine.
inline const Toolchain& spectrumSdcc() {
    static const SdccToolchain toolchain({
        .runtimeFolders = {":/runtimes/zx-sdcc"},
        .origin = 0x8000,
        .limit = 0x10000,
        .options = {"--reserve-regs-iy", "--fsigned-char", "-D__SPECTRUM__", "-D__SPECTRUM"},
        .extraCharacters = "áéíóúüñÁÉÍÓÚÜÑ¿¡£©",
        .originName = "CRT_ORG_CODE",
        .lowestOrigin = 24000,
        .family = "zx",
    });
    return toolchain;
}

} // namespace aula8
