#pragma once

#include <QByteArray>

namespace aula8::sdcc {

/// Makes inline assembly that was written for z88dk or an older SDCC work with this one. Lines keep their numbers.
///
/// - asm("ld a, $10") and #asm blocks get SDCC's spelling.
/// - A function that is all assembly, and pops its arguments or has its own RET, is made __naked.
QByteArray adaptInlineAssembly(const QByteArray& source);

/// Where a C function's inline assembly looks for the arguments, going by what it does.
enum class ArgumentAccess {
    NoAssembly,
    TopOfStack, ///< With no frame in the way, as SDCC 3 left them in a function that is all assembly.
    Elsewhere,  ///< At 4(ix), or by its own arrangements, or under a convention that it states.
    NotOnTheStack,
};

/// `text` is the whole function.
ArgumentAccess argumentAccessOf(const QByteArray& text);

} // namespace aula8::sdcc
