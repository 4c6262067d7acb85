#include "compilers/toolchains/sdcc/compiling.h"

#include "compilers/source/declarations.h"

#include <QRegularExpression>

namespace aula8::sdcc {
namespace {

/// The C line behind a line of generated assembly. SDCC marks a block of inline assembly with its last line, so the
/// instruction is looked for upwards from there.
SourceLocation originOf(const BuildJob& job, const QString& assemblyFile, int line) {
    static const QRegularExpression origin(R"(^;([\w./]+):(\d+):)");
    const QStringList assembly = QString::fromUtf8(job.read(assemblyFile)).split('\n').mid(0, line);
    const auto squeezed = [](const QString& text) { return text.section(';', 0, 0).simplified().remove(' '); };
    for (auto above = assembly.rbegin(); above != assembly.rend(); ++above) {
        const auto match = origin.match(*above);
        if (!match.hasMatch())
            continue;
        const QString file = match.captured(1);
        const int marked = match.captured(2).toInt();
        const QStringList source = QString::fromUtf8(job.copy().files().value(file)).split('\n').mid(0, marked);
        for (qsizetype index = source.size() - 1; index >= 0; --index) {
            if (squeezed(source[index]).contains(squeezed(assembly.last())))
                return job.copy().locate(file, static_cast<int>(index + 1));
            if (source[index].contains("__asm"))
                break;
        }
        return job.copy().locate(file, marked);
    }
    return {};
}

/// Reports the assembler's errors about generated code, and returns the rest of the output.
QString reportAssemblerErrors(BuildJob& job, QString output) {
    static const QRegularExpression error(R"(^(aula8/\w+\.asm):(\d+): Error: (?:<.> )?(.*)$)",
                                          QRegularExpression::MultilineOption);
    constexpr int mostErrors = 20;
    int count = 0;
    for (const QRegularExpressionMatch& match : error.globalMatch(output))
        if (++count <= mostErrors)
            job.report({Diagnostic::Severity::Error, originOf(job, match.captured(1), match.captured(2).toInt()),
                        match.captured(3)});
    return output.remove(error);
}

/// SDCC does not see what inline assembly does: it takes the arguments for unused, and the result for missing.
QString withoutFalseWarnings(const BuildJob& job, const QString& source, const QString& output) {
    static const QRegularExpression suspect(R"(^([\w.]+):(\d+): warning (?:85|59): (?:in )?function '?(\w+))");
    if (!output.contains("warning"))
        return output;
    const Files& files = job.copy().files();
    QStringList withAssembly;
    for (const Declaration& function : readDeclarations(files, source, Language::C)) {
        const QByteArray text = files[function.location.file].mid(function.span.start, function.span.length);
        static const QRegularExpression assembly(R"(\b(__asm|__asm__|asm)\b)");
        if (function.kind == Declaration::Kind::Function && QString::fromUtf8(text).contains(assembly))
            withAssembly << function.name;
    }
    QStringList lines = output.split('\n');
    lines.removeIf([&](const QString& line) { return withAssembly.contains(suspect.match(line).captured(3)); });
    return lines.join('\n');
}

} // namespace

QString moduleOf(const QString& source) {
    return QString(source).replace('.', '_');
}

ObjectFile compileSource(BuildJob& job, const QString& source, const QStringList& compiler, const Files& runtime) {
    const QString stem = workFolder + '/' + moduleOf(source);
    const QString object = stem + ".rel";
    const bool isC = job.copy().languageOf(source) == Language::C;
    // Warning 158 is about 0xFF in a signed char, which is how sprites are written.
    QStringList command =
        isC ? compiler + QStringList{"--debug", "--disable-warning", "158"} : QStringList{"sdasz80", "-g", "-y"};
    Files inputs = runtime;
    inputs.insert(job.copy().filesOf(source));

    BuildJob::Outcome outcome = job.runCached(command << "-o" << object << source, inputs, {object, stem + ".adb"});
    outcome.output = withoutFalseWarnings(job, source, reportAssemblerErrors(job, outcome.output));
    job.require(outcome);
    return ObjectFile::parse(object, job.read(object));
}

} // namespace aula8::sdcc
