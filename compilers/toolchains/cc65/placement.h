#pragma once

#include "compilers/toolchains/cc65/assembly.h"

namespace aula8::cc65 {

/// What follows an .org.
struct Block {
    SourceLocation location;
    Statement::Kind contents = Statement::Kind::Space; ///< Space, unless it has bytes; then what it begins with.
};

/// People write `.org $3000` or `* = $3000` to put what follows at $3000, as other assemblers do. ca65 only renumbers
/// the labels, so sprites would silently lie elsewhere. Each such block gets a segment of its own, which the layout
/// then places. An .org that a .reloc ends is ca65's own idiom for code that is copied at run time, and is left alone.
struct Placement {
    QList<Block> blocks; ///< A block's segment is named "ORG_<its index>_<its address in hex>".
    Files rewritten;     ///< With the same line numbers. They need the macro in place.inc.
};

Placement placeBlocks(const Assembly& assembly);

/// Whether cc65's own configurations for the C64 have that segment.
bool isStandardSegment(const QString& name);

} // namespace aula8::cc65
