#include "compilers/toolchains/sdcc/cpc_platform.h"

#include "compilers/toolchains/sdcc/sdcc.h"

namespace aula8 {
namespace {

/// Programs start low, which leaves 0x4000 free for a second screen. Above the limit is the least room for the stack
/// that crt0.s sets. A char is signed, as on the Spectrum and in the SDCC for which most tutorials were written.
SdccPlatform cpcPlatform() {
    return {
        .runtimeFolders = {":/runtimes/cpc-sdcc"},
        .origin = 0x0100,
        .limit = 0xA200,
        .options = {"--fsigned-char", "-D__CPC__"},
        .extraCharacters = "áéíóúüñçÁÉÍÓÚÜÑÇ¿¡£©",
        // The lower ROM hides the first 16K from the firmware, so some programs must lie higher.
        .originName = "CPC_ORIGIN",
        .lowestOrigin = 0x0040,
        .family = "cpc",
    };
}

} // namespace

const Toolchain& cpcSdcc() {
    static const SdccToolchain toolchain(cpcPlatform());
    return toolchain;
}

} // namespace aula8
