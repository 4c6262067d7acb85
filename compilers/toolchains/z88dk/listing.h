#pragma once

#include "compilers/toolchains/z88dk/map_file.h"

namespace aula8::zcc {

/// Where each line of a C source begins, from the assembler's listing of it. Files are as the compiler named them.
///
/// sccz80 marks every argument of a call with the number of the line after the call's. The map keeps only the first
/// mark of each number, which is then one of those; the listing also has the last, which is the true one. An empty
/// line or a lone brace may have no true one, so `holdsStatement` must refuse those.
QList<LineMark> lineMarksOf(const QByteArray& listing, const QString& module, const MapFile& map,
                            const std::function<bool(const SourceLocation&)>& holdsStatement);

} // namespace aula8::zcc
