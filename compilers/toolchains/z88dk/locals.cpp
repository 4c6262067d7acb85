#include "compilers/toolchains/z88dk/locals.h"

#include "compilers/build/pushed_locals.h"

#include <QRegularExpression>

namespace aula8::zcc {

Routine describeRoutine(const Declaration& function) {
    static const QRegularExpression unusual(
        R"(\.\.\.|__(naked|critical|interrupt|banked|SAVEFRAME|z88dk_(?!fastcall|callee)))");
    static const QRegularExpression fastcall("__z88dk_fastcall|__FASTCALL__");
    constexpr int returnAddressSize = 2;

    QList<int> parameters; // From the nearest to the return address.
    bool isKnown = !function.signature.contains(unusual);
    for (int index = 0; index < function.locals.size() && function.locals[index].isParameter; ++index) {
        const Type& type = *function.locals[index].local.type;
        isKnown &= type.size > 0 && type.kind != Type::Kind::Struct;
        parameters.insert(function.signature.contains("__stdc") ? parameters.size() : 0, index);
    }
    const auto sizeOf = [&](int index) { return std::max(function.locals[index].local.type->size, 2); };

    // A fastcall function pushes its last parameter itself.
    const int pushed = function.signature.contains(fastcall) && !parameters.isEmpty() ? parameters.takeFirst() : -1;
    Routine routine = withPushedLocals(function, pushed < 0 ? 0 : -sizeOf(pushed));
    const auto place = [&](int index, int offset) {
        routine.locals[index].storage = Local::Storage::Stack;
        routine.locals[index].offset = offset;
    };
    if (pushed >= 0)
        place(pushed, -sizeOf(pushed));
    int offset = returnAddressSize;
    for (const int index : parameters)
        place(index, std::exchange(offset, offset + sizeOf(index)));
    if (!isKnown)
        for (Local& local : routine.locals)
            local.storage = Local::Storage::Unknown;
    return routine;
}

} // namespace aula8::zcc
