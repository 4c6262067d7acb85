#include "compilers/build/messages.h"

#include <QRegularExpression>

namespace aula8 {

QList<Diagnostic> parseMessages(const QString& output) {
    static const QRegularExpression message(
        R"(^(?<file>[^:(\n]+)[:(](?<line>\d+)\)?(?::(?<column>\d+))?: *)"
        R"((?:(?=syntax error)|(?:fatal )?(?<severity>error|warning|note|fatal)(?: \d+)?: *)(?<text>.*)$)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption);
    QList<Diagnostic> diagnostics;
    for (const QRegularExpressionMatch& match : message.globalMatch(output)) {
        const QString severity = match.captured("severity").toLower();
        diagnostics.append({severity == "warning" ? Diagnostic::Severity::Warning
                            : severity == "note"  ? Diagnostic::Severity::Note
                                                  : Diagnostic::Severity::Error,
                            {match.captured("file"), match.captured("line").toInt()},
                            match.captured("text").trimmed(),
                            match.captured("column").toInt()});
    }
    return diagnostics;
}

} // namespace aula8
