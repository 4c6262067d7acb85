#include "compilers/toolchains/cc65/locals.h"

#include "compilers/build/pushed_locals.h"

#include <QFileInfo>

namespace aula8::cc65 {
namespace {

using StackOffsets = QHash<QString, int>; ///< By the variable's name.

Routine describeRoutine(const Declaration& function, const StackOffsets& offsets) {
    Routine routine = withPushedLocals(function, 0);
    routine.hasSoftwareStack = true;
    const bool isVariadic = function.signature.contains("...");
    bool agrees = true;
    bool hasBase = !isVariadic;
    for (qsizetype index = 0; index < routine.locals.size(); ++index) {
        const LocalDeclaration& declared = function.locals[index];
        Local& local = routine.locals[index];
        if (declared.isNested)
            continue;
        if (declared.isParameter) {
            hasBase &= local.type->size > 0;
            routine.parameterBytes += local.type->size;
            routine.pushedBytes =
                function.signature.contains("cdecl") || function.name == "main" ? 0 : local.type->size;
        }
        const bool isListed = offsets.contains(local.name);
        agrees &= isListed && (declared.isParameter || local.offset == offsets[local.name]);
        local.storage = isListed ? Local::Storage::Stack : Local::Storage::Unknown;
        local.offset = offsets.value(local.name);
    }
    for (qsizetype index = 0; index < routine.locals.size(); ++index)
        if (!hasBase || (!agrees && function.locals[index].isNested))
            routine.locals[index].storage = Local::Storage::Unknown;
    return routine;
}

} // namespace

QList<Routine> describeRoutines(const DbgFile& file, const DeclaredSymbols& declared) {
    QHash<std::pair<QString, QString>, StackOffsets> offsets; // By source and function.
    for (const DbgFile::Record& symbol : file.all("csym")) {
        const DbgFile::Record scope = file.get("scope", symbol.number("scope"));
        const QString source = QFileInfo(file.get("mod", scope.number("mod")).text("name")).completeBaseName();
        if (symbol.text("sc") == "auto")
            offsets[{source, scope.text("name").mid(1)}][symbol.text("name")] = symbol.text("offs").toInt();
    }
    QList<Routine> routines;
    for (const auto& [source, function] : declared.functions())
        routines << describeRoutine(function, offsets.value({source, function.name}));
    return routines;
}

} // namespace aula8::cc65
