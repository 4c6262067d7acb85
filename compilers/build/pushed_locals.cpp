#include "compilers/build/pushed_locals.h"

namespace aula8 {

Routine withPushedLocals(const Declaration& function, int top) {
    Routine routine{function.name, function.location, function.lastLine};
    for (const LocalDeclaration& declared : function.locals) {
        Local local = declared.local;
        const bool isFirst = declared.previous < 0 || function.locals[declared.previous].isParameter;
        if (!declared.isParameter && local.type->size > 0 &&
            (isFirst || routine.locals[declared.previous].storage == Local::Storage::Stack)) {
            local.storage = Local::Storage::Stack;
            local.offset = (isFirst ? top : routine.locals[declared.previous].offset) - local.type->size;
        }
        routine.locals << local;
    }
    return routine;
}

} // namespace aula8
