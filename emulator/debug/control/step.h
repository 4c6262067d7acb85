#pragma once

namespace aula8 {

/// Steps by line pass over interrupts, library code and a `halt`. Where the program has no lines they go by
/// instruction.
enum class Step {
    Frame,
    Instruction,
    Into, ///< To the next line that runs, in whichever routine.
    Over, ///< To the next line of this routine, or of its caller.
    Out,  ///< To the caller. Backwards: to the line that made the call.
};

} // namespace aula8
