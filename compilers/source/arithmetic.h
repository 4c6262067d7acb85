#pragma once

#include "compilers/source/tokens.h"

#include <functional>

namespace aula8 {

/// How deep brackets, macros, types and includes may nest before a reader gives up on them.
constexpr int maxNesting = 64;

/// Takes an operand that begins with a name, and gives its value if it has one.
using NameReader = std::function<std::optional<qint64>(TokenCursor&)>;

/// The value of a whole-number expression with C's operators and their BASIC names. Nothing unless all the tokens form
/// one, and every name in it has a value.
std::optional<qint64> calculate(Tokens tokens, const NameReader& readName);

} // namespace aula8
