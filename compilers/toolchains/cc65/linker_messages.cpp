#include "compilers/toolchains/cc65/linker_messages.h"

#include "compilers/toolchains/cc65/compiling.h"

#include <QRegularExpression>

namespace aula8::cc65 {
namespace {

void reportUndefinedNames(BuildJob& job, const QString& output) {
    // The first form is that of release 2.19, and the second that of later ones.
    static const QRegularExpression undefined(
        R"(Unresolved external [`'](?<name>\w+)' referenced in:\s+(?<file>\S+)\((?<line>\d+)\))"
        R"(|^(?:(?<later>\S+?)[(:](?<laterLine>\d+))?.*Unresolved external [`'](?<laterName>\w+)'$)",
        QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& match : undefined.globalMatch(output)) {
        QString name = match.captured("name") + match.captured("laterName");
        const QString file = match.captured("file") + match.captured("later");
        if (name.startsWith('_') && job.copy().languageOf(file) != Language::Asm6502)
            name.remove(0, 1);
        job.reportUndefined(name,
                            job.copy().locate(file, (match.captured("line") + match.captured("laterLine")).toInt()));
    }
}

void reportOverflow(BuildJob& job, const QString& output) {
    static const QRegularExpression overflow(R"(Segment [`'](\w+)' overflows memory area [`'](\w+)' by (\d+) byte)");
    const QRegularExpressionMatch match = overflow.match(output);
    if (!match.hasMatch())
        return;
    const SourceLocation top = job.copy().locate(job.copy().sources().value(0), 0);
    const int excess = match.captured(3).toInt();
    if (match.captured(1) == "ZEROPAGE")
        job.fail(top, QCoreApplication::translate("Cc65", "The zero page has no room for %n byte(s) of its variables.",
                                                  nullptr, excess));
    job.fail(top, QCoreApplication::translate(
                      "Cc65", "The program is too big for the machine: its segment %1 must lose %n byte(s).", nullptr,
                      excess)
                      .arg(match.captured(1)));
}

void reportDuplicate(BuildJob& job, const QString& output) {
    static const QRegularExpression duplicate(R"(Duplicate external identifier: [`']_?(\w+)')");
    if (const QRegularExpressionMatch match = duplicate.match(output); match.hasMatch())
        job.fail(
            job.copy().findName(match.captured(1), job.copy().sources().value(job.copy().sources().size() - 1)),
            QCoreApplication::translate("Cc65", "\"%1\" is defined in more than one source.").arg(match.captured(1)));
}

} // namespace

void requireLinked(BuildJob& job, const BuildJob::Outcome& outcome) {
    static const QRegularExpression placeAfter(R"(^ld65: (\w+): (\S+\(\d+\)): )", QRegularExpression::MultilineOption);
    static const QRegularExpression inModule(R"(^ld65: (\w+): (.*) in module [`'](\S+)', line (\d+))",
                                             QRegularExpression::MultilineOption);
    QString output = outcome.output;
    output = withLinesOfC(job, output.replace(placeAfter, "\\2: \\1: ").replace(inModule, "\\3(\\4): \\1: \\2"));

    reportUndefinedNames(job, output);
    if (job.hasErrors())
        job.fail();
    reportOverflow(job, output);
    reportDuplicate(job, output);
    job.require({outcome.succeeded, output});
}

QString crowdedSegment(const QString& output) {
    static const QRegularExpression crowded(
        R"([`'](\w+)' start address is too low|Start address too low in [`']\w+', segment [`'](\w+)')");
    const QRegularExpressionMatch match = crowded.match(output);
    return match.captured(1) + match.captured(2);
}

} // namespace aula8::cc65
