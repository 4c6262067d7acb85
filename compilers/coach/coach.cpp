#include "compilers/coach/coach.h"

#include "compilers/coach/rules.h"
#include "compilers/coach/traps.h"

#include <QCoreApplication>

namespace aula8::coach {
namespace {

/// Patterns are not tried on longer lines, nor rules on later messages.
constexpr int longestLine = 1000;
constexpr int mostMessages = 40;

/// The build words a linker's complaint about a name in the user's language, so the rules get it in SDCC's words.
QString inToolWords(const QString& text) {
    static const QRegularExpression quotedName(R"(\W(\w+)\W)");
    const QString name = quotedName.match(text).captured(1);
    const QString undefined = QCoreApplication::translate(
        "BuildJob", "\"%1\" is undefined: no source and no library has a function or variable of that name.");
    return text == undefined.arg(name) ? "Undefined Global '" + name + '\'' : text;
}

bool matchInto(const QRegularExpression& pattern, const QString& text, Values& values) {
    const QRegularExpressionMatch match = pattern.match(text);
    for (const QString& group : pattern.namedCaptureGroups())
        if (!group.isEmpty() && match.hasCaptured(group))
            values[group] = match.captured(group);
    return match.hasMatch();
}

/// Goes through a build's messages in order.
class Reviewer {
public:
    explicit Reviewer(Evidence& evidence) : m_evidence(evidence) {}

    /// Each line gets one piece of advice, and each piece is given once.
    std::optional<Advice> adviseOn(const Diagnostic& diagnostic) {
        const SourceLocation& at = diagnostic.location;
        if (m_advised.contains(at) || (m_lostAt && m_lostAt != at))
            return std::nullopt;
        const CodeFile& file = m_evidence.file(at.file);
        Inquiry inquiry{m_evidence, file, at};
        const Rule* rule = firstThatFits(diagnostic, inquiry);

        // After a syntax error a compiler has lost its place, and what it says next misleads. An assembler starts
        // afresh on each line.
        if (hasErrorAt(at) && (rule || diagnostic.severity == Diagnostic::Severity::Error)) {
            const bool recovers = (rule && rule->isContained) || file.language() == Language::Asm6502;
            m_lostAt = recovers ? std::nullopt : std::optional(at);
        }
        if (!rule)
            return std::nullopt;
        m_advised << at;
        Advice advice = rule->advice(inquiry.values);
        if (m_given.contains(advice))
            return std::nullopt;
        m_given << advice;
        return advice;
    }

private:
    bool hasErrorAt(const SourceLocation& location) const {
        return std::ranges::any_of(m_evidence.result().diagnostics, [&](const Diagnostic& other) {
            return other.severity == Diagnostic::Severity::Error && other.location == location;
        });
    }

    const Rule* firstThatFits(const Diagnostic& diagnostic, Inquiry& inquiry) const {
        const QString message = inToolWords(diagnostic.text);
        QString line = outline(inquiry.file.lineAt(inquiry.location.line));
        if (line.size() > longestLine)
            line.clear();
        const bool lineHasError = hasErrorAt(inquiry.location);
        for (const Rule& rule : rules()) {
            inquiry.values.clear();
            const bool applies = rule.languages.contains(inquiry.file.language()) &&
                                 (rule.targets.isEmpty() || rule.targets.contains(m_evidence.request().target)) &&
                                 (lineHasError || !rule.message.pattern().isEmpty());
            if (applies && matchInto(rule.message, message, inquiry.values) &&
                matchInto(rule.line, line, inquiry.values) && inquiry.values.value("name").contains(rule.name) &&
                (!rule.finder || rule.finder(inquiry)))
                return &rule;
        }
        return nullptr;
    }

    Evidence& m_evidence;
    QList<SourceLocation> m_advised;
    QList<Advice> m_given;
    std::optional<SourceLocation> m_lostAt;
};

} // namespace

QList<Remark> review(const BuildRequest& request, const BuildResult& result, const Setup& setup) {
    Evidence evidence(request, result, setup);
    Reviewer reviewer(evidence);
    const bool isAboutTheProgram = result.succeeded() || result.status == BuildResult::Status::Failed;
    QList<Remark> remarks;
    for (const Diagnostic& diagnostic : result.diagnostics)
        remarks << Remark{diagnostic, isAboutTheProgram && remarks.size() < mostMessages ? reviewer.adviseOn(diagnostic)
                                                                                         : std::nullopt};
    if (result.succeeded())
        for (const Trap& trap : findTraps(evidence))
            remarks << Remark{{Diagnostic::Severity::Warning, trap.location, trap.warning},
                              std::ranges::find(rules(), trap.rule, &Rule::id)->advice(trap.values)};
    return remarks;
}

std::optional<Advice> adviseOn(const Fault& fault, const MachineDescription& machine) {
    for (const Rule& rule : rules())
        if (rule.fault == fault.kind && (rule.machine.isEmpty() || rule.machine.toStdString() == machine.family) &&
            QString::fromStdString(fault.message.pattern).contains(rule.message))
            return rule.advice();
    return std::nullopt;
}

} // namespace aula8::coach
