#include "lessons/engine/workspace/art.h"

#include "compilers/support/source_text.h"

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

LearnerArt::LearnerArt(const Files& own, const Files& starter, const Files& solution, const Target& target)
    : m_target(target), m_renames(solution, own, {}, target), m_own(drawingsIn(own)), m_starter(drawingsIn(starter)),
      m_solution(drawingsIn(solution)) {}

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
            text += '\n' + own.text(own.declaration.span) + '\n';
    }
    return text;
}

void LearnerArt::redraw(const Drawing& drawing, const Drawing& own, QByteArray& text) const {
    const auto replace = [&](Span span, Span ownSpan) { text.replace(span.start, span.length, own.text(ownSpan)); };
    const Drawing* unsolved = find(m_starter, drawing.declaration.name);
    const Drawing* solved = find(m_solution, drawing.declaration.name);
    if (!solved || own.values() == solved->values() || (unsolved && own.values() == unsolved->values()))
        return;

    if (drawing.values() != solved->values()) {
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
}

QList<LearnerArt::Drawing> LearnerArt::drawingsIn(const Files& files) const {
    QList<Drawing> drawings;
    for (auto file = files.begin(); file != files.end(); ++file) {
        const Language language = m_target.languageOf(file.key());
        if (language == Language::Text)
            continue;
        const QByteArray source = SourceText::decode(*file).utf8.replace("\r\n", "\n");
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
