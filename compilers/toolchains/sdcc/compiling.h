#pragma once

#include "compilers/build/build_job.h"
#include "compilers/toolchains/sdcc/object_file.h"

namespace aula8::sdcc {

/// Compiles or assembles one of the project's sources, unless the cache has it, and reports its messages.
ObjectFile compileSource(BuildJob& job, const QString& source, const QStringList& compiler, const Files& runtime);

/// The name, with no folder or ending, of all that is made from a source: "main_c".
QString moduleOf(const QString& source);

struct Origin {
    SourceLocation location;
    bool isInline = false; ///< It is in a block of inline assembly.
};

/// The line of C behind each line of the assembly that SDCC made, by its number.
QMap<int, Origin> originsOf(const BuildJob& job, const QString& assemblyFile);

} // namespace aula8::sdcc
