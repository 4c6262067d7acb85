#pragma once

#include "compilers/debuginfo/debug_info.h"

namespace aula8 {

/// No machine here holds anything larger.
constexpr int maxTypeSize = 0x10000;

TypePointer unknownType();
TypePointer integerType(const QString& name, int size, bool isSigned);
TypePointer pointerTo(const TypePointer& element);
/// A count that is unknown or impossible becomes 0.
TypePointer arrayOf(const TypePointer& element, qint64 count, int firstIndex = 0);
TypePointer renamed(const TypePointer& type, const QString& name);
/// `type` with the enums that `declared`, the same type as the source gives it, has in the same places.
TypePointer withEnumsOf(const TypePointer& type, const TypePointer& declared, int depth = 0);
/// ZX Basic's, by its name in any case; unknown for any other word.
TypePointer basicType(const QString& name);

} // namespace aula8
