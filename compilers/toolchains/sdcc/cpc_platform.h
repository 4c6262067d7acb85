#pragma once

#include "compilers/toolchains/sdcc/sdcc.h"

namespace aula8 {

/// Programs start low, which leaves 0x4000 free for a second screen. Above the limit is the least room for the stack
/// that crt0.s sets. A char is signed, as it is on the Spectrum and was in the SDCC for which most tutorials were
/// written.
inline const Toolchain& cpcSdcc() {
    static const SdccToolchain toolchain({
        .runtimeFolders = {":/runtimes/cpc-sdcc"},
        .origin = 0x0100,
        .limit = 0xA200,
        .options = {"--fsigned-char", "-D__CPC__"},
        .extraCharacters = "áéíóúüñçÁÉÍÓÚÜÑÇ¿¡£©",
    });
    return toolchain;
}

} // namespace aula8
