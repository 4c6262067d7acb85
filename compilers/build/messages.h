#pragma once

#include "compilers/build/build.h"

namespace aula8 {

/// The lines of a tool's output that read "file:line: error: text", "file:line:column: warning 85: text",
/// "file(line): Error: text" or the like. The files are as the tool names them.
QList<Diagnostic> parseMessages(const QString& output);

} // namespace aula8
