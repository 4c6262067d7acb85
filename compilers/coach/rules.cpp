#include "compilers/coach/rules.h"

#include <toml++/toml.h>

namespace aula8::coach {
namespace {

using RuleValue = toml::node_view<const toml::node>;

QString textOf(RuleValue value) {
    return QString::fromStdString(value.value_or(std::string()));
}

/// A lone string is a list of one.
QStringList textsOf(RuleValue value) {
    if (value.is_string())
        return {textOf(value)};
    QStringList texts;
    if (const toml::array* items = value.as_array())
        for (const toml::node& item : *items)
            texts << textOf(RuleValue(item));
    return texts;
}

/// Any one of the patterns, where "@kind" stands for those of that kind.
QRegularExpression anyOf(const QStringList& patterns, RuleValue kinds) {
    QStringList choices;
    for (const QString& pattern : patterns)
        choices << (pattern.startsWith('@') ? textsOf(kinds[pattern.mid(1).toStdString()]) : QStringList{pattern});
    // "(?|" lets each choice have a group of the same name.
    return QRegularExpression(choices.size() > 1 ? "(?|" + choices.join('|') + ')' : choices.value(0));
}

Rule readRule(RuleValue entry, RuleValue kinds) {
    using enum Fault::Kind;
    static const std::map<QString, Language> languages{
        {"c", Language::C}, {"basic", Language::ZxBasic}, {"6502", Language::Asm6502}, {"z80", Language::Z80Assembly}};
    static const std::map<QString, Fault::Kind> faults{{"other", Other},
                                                       {"halted", HaltedForGood},
                                                       {"reset", Reset},
                                                       {"bad-instruction", BadInstruction},
                                                       {"jump-into-data", JumpIntoData},
                                                       {"stack-overflow", StackOverflow},
                                                       {"system-register", SystemRegisterChanged}};
    Rule rule;
    rule.id = textOf(entry["id"]);
    for (const QString& language : textsOf(entry["language"]))
        rule.languages << languages.at(language);
    rule.targets = textsOf(entry["target"]);
    rule.message = anyOf(textsOf(entry["message"]), kinds);
    rule.name.setPattern(textOf(entry["name"]));
    rule.line = anyOf(textsOf(entry["line"]), kinds);
    if (entry["finder"])
        rule.finder = finderCalled(textOf(entry["finder"]));
    rule.isContained = entry["contained"].value_or(false);
    if (entry["fault"])
        rule.fault = faults.at(textOf(entry["fault"]));
    rule.machine = textOf(entry["machine"]);
    rule.english = textOf(entry["en"]);
    rule.spanish = textOf(entry["es"]);
    return rule;
}

/// In one pass, so that braces in the learner's own text stay as they are.
QString filledIn(const QString& text, const Values& values) {
    static const QRegularExpression slot(R"(\{(\w+)\})");
    QString filled;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : slot.globalMatch(text)) {
        filled += text.sliced(done, match.capturedStart() - done) + values.value(match.captured(1), match.captured());
        done = match.capturedEnd();
    }
    return filled + text.sliced(done);
}

} // namespace

Advice Rule::advice(const Values& values) const {
    return {id, filledIn(english, values), filledIn(spanish, values)};
}

const QList<Rule>& rules() {
    static const QList<Rule> all = [] {
        const toml::table file = toml::parse(readFile(":/coach/rules.toml").toStdString());
        QList<Rule> read;
        for (const toml::node& entry : *file["rule"].as_array())
            read << readRule(RuleValue(entry), file["kinds"]);
        return read;
    }();
    return all;
}

} // namespace aula8::coach
