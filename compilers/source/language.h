#pragma once

namespace aula8 {

enum class Language { Text, C, ZxBasic, Z80Assembly, Asm6502, Pascal, Java };

} // namespace aula8
