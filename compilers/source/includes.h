#pragma once

#include "compilers/source/tokens.h"
#include "compilers/support/files.h"

namespace aula8 {

/// A file that a source names.
struct Include {
    QString name; ///< As written.
    Span span;    ///< Of the name, inside its quotes.
    int line = 0;
    bool isBinary = false;
    bool isAngled = false;
};

/// What a line's #include, .include, incbin or the like names.
std::optional<Include> includeOn(Tokens line);
/// In order. For `#include NAME` it gives the string in the same file's #define.
QList<Include> findIncludes(const QList<Token>& tokens);

/// Whether a relative path is absolute after all, or climbs out of its folder.
bool leavesFolder(const QString& path);

/// Where in the project a name that `from` includes may lie: beside `from`, then at the top. Empty if it leads outside.
QStringList includeCandidates(const QString& from, const QString& name);

/// The file that it is, or nothing. Case counts only to choose among several, as the source may come from Windows.
QString findIncluded(const Files& files, const QString& from, const QString& name);

} // namespace aula8
