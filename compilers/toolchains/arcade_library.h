#pragma once

#include "compilers/build/build_job.h"

namespace aula8 {

/// The portable C library in :/runtimes/arcade, as one build needs it: empty unless the project includes <arcade.h>.
class ArcadeLibrary {
public:
    static constexpr QLatin1StringView headerName{"arcade.h"};
    /// The characters beyond ASCII that it draws.
    static constexpr QStringView extraCharacters = u"áéíóúüñçÁÉÍÓÚÜÑÇ¿¡£©";

    /// For Toolchain::libraryHeaders.
    static Files header();

    /// `family` is "zx", "cpc" or "c64".
    ArcadeLibrary(const BuildCopy& copy, const QString& family);

    /// "include/arcade.h", and the rest in "arcade/".
    const Files& files() const { return m_files; }

    /// Puts the files into the job's folder, and returns the compiler's options for finding the header there.
    QStringList writeInto(const BuildJob& job) const;
    /// The .c and .s files, by their names in the job's folder.
    QStringList sources() const;
    /// Makes `output` from one of those, unless the cache has it. Throws Error, as a failure is no fault of the
    /// project.
    void compile(BuildJob& job, QStringList command, const QString& source, const QString& output) const;

private:
    Files m_files;
};

} // namespace aula8
