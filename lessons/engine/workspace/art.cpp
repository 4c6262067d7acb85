#include "lessons/engine/workspace/art.h"

#include "compilers/support/source_text.h"

#include <QRegularExpression>

#include <ranges>

namespace aula8 {
namespace {

/// False if anything but literals is in it: that might not build away from the learner's other code.
bool collectLiterals(const Initialiser& initialiser, QList<Span>& literals) {
    if (initialiser.kind == Initialiser::Kind::List)
        return std::ranges::all_of(initialiser.items,
                                   [&](const Initialiser& item) { return collectLiterals(item, literals); });
    literals << initialiser.span;
    return initialiser.kind == Initialiser::Kind::Number || initialiser.kind == Initialiser::Kind::String;
}

/// Where a constant or a macro has its value, if that is one plain number.
std::optional<Span> numberOf(const Declaration& constant, const QByteArray& source) {
    if (constant.initialiser)
        return constant.initialiser->kind == Initialiser::Kind::Number ? std::optional(constant.initialiser->span)
                                                                       : std::nullopt;
    static const QRegularExpression number(R"(^\s+(\d\w*)\s*$)");
    const int start = constant.nameSpan.end();
    const auto match = number.match(QString::fromLatin1(source.sliced(start, constant.span.end() - start)));
    if (!match.hasMatch())
        return {};
    return Span{start + static_cast<int>(match.capturedStart(1)), static_cast<int>(match.capturedLength(1))};
}

QByteArray plainLines(const QByteArray& file) {
    return SourceText::decode(file).utf8.replace("\r\n", "\n");
}

} // namespace

QByteArrayList LearnerArt::Drawing::values() const {
    QByteArrayList values;
    for (const Span literal : literals)
        values << text(literal);
    return values;
}

Span LearnerArt::Drawing::body() const {
    return {declaration.nameSpan.end(), declaration.initialiser->span.end() - declaration.nameSpan.end()};
}

Span LearnerArt::Drawing::formatComment() const {
    const auto startOfLine = [this](qsizetype position) {
        return position <= 0 ? 0 : source.lastIndexOf('\n', position - 1) + 1;
    };
    const int end = startOfLine(declaration.span.start);
    const int start = startOfLine(end - 1);
    return text({start, end - start}).contains("aula8:") ? Span{start, end - start} : Span{end, 0};
}

LearnerArt::LearnerArt(const Files& own, const Files& starter, const Files& solution, const Target& target)
    : m_ownFiles(own), m_solutionFiles(solution), m_target(target), m_renames(solution, own, {}, target),
      m_own(drawingsIn(own)), m_starter(drawingsIn(starter)), m_solution(drawingsIn(solution)) {}

std::optional<QByteArray> LearnerArt::placedIn(const QString& file, const Files& reference) const {
    QByteArray text = reference[file];
    QList<Drawing> drawings = drawingsIn({{file, text}});
    if (drawings.isEmpty())
        return std::nullopt;

    QStringList placed;
    // Last first, so that the spans still to be used stay true.
    std::ranges::reverse(drawings);
    for (const Drawing& drawing : drawings) {
        placed << m_renames.ownName(drawing.declaration.name);
        if (const Drawing* own = find(m_own, placed.last()))
            redraw(drawing, *own, text);
    }
    const QSet<QString> taken = declaredNames(reference, m_target);
    for (const Drawing& own : m_own) {
        const QString& name = own.declaration.name;
        if (own.file == file && !placed.contains(name) && !taken.contains(name) && !find(m_solution, name) &&
            !text.contains(own.text(own.declaration.span)))
            text += '\n' + own.text(own.formatComment()) + own.text(own.declaration.span) + '\n';
    }
    carryConstants(file, text);
    return text;
}

void LearnerArt::redraw(const Drawing& drawing, const Drawing& own, QByteArray& text) const {
    const auto replace = [&](Span span, Span ownSpan) { text.replace(span.start, span.length, own.text(ownSpan)); };
    const Drawing* unsolved = find(m_starter, drawing.declaration.name);
    const Drawing* solved = find(m_solution, drawing.declaration.name);
    if (!solved)
        return;

    const bool lessonsChangedIt = drawing.values() != solved->values();
    if (own.values() == solved->values() || (unsolved && own.values() == unsolved->values())) {
        // The learner has not drawn on it.
    } else if (lessonsChangedIt && own.literals.size() != solved->literals.size()) {
        // Both changed its shape, so value for value would scramble it. The learner's goes beside it.
        const Span whole = own.declaration.span;
        QByteArray kept = own.text(whole).insert(own.declaration.nameSpan.start - whole.start, "my_");
        text += '\n' + own.text(own.formatComment()) + kept + '\n';
        return;
    } else if (lessonsChangedIt) {
        // The lessons since have changed or extended this array, so only the values that the learner changed go in.
        for (qsizetype index = std::min({own.literals.size(), solved->literals.size(), drawing.literals.size()});
             index-- > 0;)
            if (own.text(own.literals[index]) != solved->text(solved->literals[index]))
                replace(drawing.literals[index], own.literals[index]);
    } else if (own.literals.size() == drawing.literals.size()) {
        replace(drawing.declaration.initialiser->span, own.declaration.initialiser->span);
    } else {
        replace(drawing.body(), own.body());
    }

    // The comment holds the size, the palette and the start, so it goes with the drawing.
    const QByteArray comment = solved->text(solved->formatComment());
    if (own.text(own.formatComment()) != comment && drawing.text(drawing.formatComment()) == comment &&
        own.formatComment().length > 0)
        replace(drawing.formatComment(), own.formatComment());
}

/// The editors keep sizes and the start position in constants beside the arrays.
void LearnerArt::carryConstants(const QString& file, QByteArray& text) const {
    const auto constantsOf = [&](const QByteArray& source) {
        QList<Declaration> constants = readDeclarations(source, m_target.languageOf(file));
        constants.removeIf([&](const Declaration& each) { return !each.value || !numberOf(each, source); });
        return constants;
    };
    const auto valuesOf = [&](const Files& files) {
        QHash<QString, qint64> values;
        for (const Declaration& constant : constantsOf(plainLines(files[file])))
            values[constant.name] = *constant.value;
        return values;
    };
    const QHash<QString, qint64> own = valuesOf(m_ownFiles);
    const QHash<QString, qint64> solved = valuesOf(m_solutionFiles);

    const QList<Declaration> constants = constantsOf(text);
    for (const Declaration& constant : constants | std::views::reverse) {
        const qint64 wanted = own.value(m_renames.ownName(constant.name), *constant.value);
        if (wanted != constant.value && solved.contains(constant.name) && solved[constant.name] == constant.value) {
            const Span number = *numberOf(constant, text);
            text.replace(number.start, number.length, QByteArray::number(wanted));
        }
    }
}

QList<LearnerArt::Drawing> LearnerArt::drawingsIn(const Files& files) const {
    QList<Drawing> drawings;
    for (auto file = files.begin(); file != files.end(); ++file) {
        const Language language = m_target.languageOf(file.key());
        if (language == Language::Text)
            continue;
        const QByteArray source = plainLines(*file);
        for (const Declaration& declaration : readDeclarations(source, language)) {
            QList<Span> literals;
            const auto& initialiser = declaration.initialiser;
            if (initialiser && initialiser->kind == Initialiser::Kind::List && collectLiterals(*initialiser, literals))
                drawings << Drawing{file.key(), source, declaration, literals};
        }
    }
    return drawings;
}

const LearnerArt::Drawing* LearnerArt::find(const QList<Drawing>& drawings, const QString& name) {
    const auto found = std::ranges::find(drawings, name, [](const Drawing& each) { return each.declaration.name; });
    return found == drawings.end() ? nullptr : &*found;
}

} // namespace aula8
