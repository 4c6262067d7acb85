#pragma once

#include "compilers/coach/coach.h"
#include "compilers/coach/finders.h"

#include <QRegularExpression>

namespace aula8::coach {

/// One entry of rules.toml, whose head describes the keys. An empty condition always holds.
struct Rule {
    QString id;
    QList<Language> languages;
    QStringList targets;
    QRegularExpression message;
    QRegularExpression name;
    QRegularExpression line;
    Finder finder = nullptr;
    bool isContained = false;
    std::optional<Fault::Kind> fault;
    QString machine;
    QString english;
    QString spanish;

    Advice advice(const Values& values = {}) const;
};

/// In the file's order. The first call reads it.
const QList<Rule>& rules();

} // namespace aula8::coach
