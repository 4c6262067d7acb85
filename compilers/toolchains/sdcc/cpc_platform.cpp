#include "compilers/toolchains/sdcc/cpc_platform.h"

#include "compilers/build/build_job.h"
#include "compilers/source/tokens.h"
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
    };
}

/// The lower ROM hides the first 16K from the firmware, so some programs must lie higher, and say where.
class CpcSdccToolchain : public SdccToolchain {
    Q_DECLARE_TR_FUNCTIONS(CpcSdccToolchain)

public:
    CpcSdccToolchain() : SdccToolchain(cpcPlatform()) {}

    void build(BuildJob& job) const override {
        SdccPlatform platform = cpcPlatform();
        platform.origin = chosenOrigin(job, platform.limit).value_or(platform.origin);
        SdccToolchain(platform).build(job);
    }

private:
    /// From "#define CPC_ORIGIN 0x4000" in any of the project's files.
    static std::optional<int> chosenOrigin(BuildJob& job, int limit) {
        constexpr int lowestOrigin = 0x0040;
        constexpr const char* name = "CPC_ORIGIN";
        for (const auto [file, text] : job.copy().files().asKeyValueRange()) {
            const QList<Token> tokens = text.contains(name) ? tokenize(text, Language::C) : QList<Token>();
            for (const Tokens line : splitLines(tokens)) {
                TokenCursor cursor(line);
                if (!cursor.accept("#") || !cursor.accept("define") || !cursor.take().is(name))
                    continue;
                const qint64 origin = cursor.take().integer().value_or(0);
                if (!cursor.atEnd() || origin < lowestOrigin || origin >= limit)
                    job.fail(job.copy().locate(file, line.front().line),
                             tr("CPC_ORIGIN must be a plain number from 0x%1 to 0x%2, such as 0x4000.")
                                 .arg(QString::number(lowestOrigin, 16), QString::number(limit - 1, 16).toUpper()));
                return static_cast<int>(origin);
            }
        }
        return std::nullopt;
    }
};

} // namespace

const Toolchain& cpcSdcc() {
    static const CpcSdccToolchain toolchain;
    return toolchain;
}

} // namespace aula8
