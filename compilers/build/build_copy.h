#pragma once

#include "compilers/build/build.h"
#include "compilers/source/includes.h"

namespace aula8 {

/// The folder in a build's own where drivers put runtimes and outputs. No file of the project is ever in it.
constexpr QLatin1StringView workFolder("aula8");

/// A project as compilers can take it: the sources and what they include, in clean UTF-8 with LF line ends, under names
/// of ASCII letters, digits and '_'. Compilers pass file names to shells and make labels of them, so no other is safe.
/// They all lie in one folder, and includes are rewritten to match. Line numbers are the project's.
class BuildCopy {
public:
    /// Throws Error where a source is missing.
    BuildCopy(const BuildRequest& request, const Setup& setup);

    const Files& files() const { return m_files; }
    const QStringList& sources() const { return m_sources; }
    /// The file among the project's sources that is for the linker, if there is one.
    const QString& linkerScript() const { return m_linkerScript; }
    /// A source and all that it includes.
    Files filesOf(const QString& source) const;
    /// Text for a file that is included as bytes.
    Language languageOf(const QString& file) const { return m_languages.value(file, Language::Text); }

    /// The place in the project, from a compiler's name for a file. Empty for a library's file.
    SourceLocation locate(const QString& file, int line) const;
    /// The first place in code, not in comments, where a name appears; empty if there is none. It looks in `firstFile`
    /// first.
    SourceLocation findName(const QString& name, const QString& firstFile = {}) const;
    /// Puts the project's file names into a compiler's message, and explains a failed include of an outside file.
    Diagnostic explain(Diagnostic diagnostic) const;

    /// Whether it includes <arcade.h>, and has no file of its own by that name.
    bool usesArcadeLibrary() const { return m_usesArcadeLibrary; }
    bool reachesOutside() const { return !m_outsideIncludes.isEmpty(); }
    const QMap<QString, QString>& projectNames() const { return m_projectNames; }
    /// About characters in strings that the machine cannot print.
    const QList<Diagnostic>& warnings() const { return m_warnings; }

private:
    QString add(const QString& projectName, Language language);
    QString safeName(const QString& projectName) const;
    QByteArray prepare(const QString& projectName, Language language);
    QString copyNameOf(const Include& include, const QString& from, Language language);
    void checkCharacters(const QString& projectName, const QString& text, int line);

    const BuildRequest& m_request;
    const Setup& m_setup;
    const Target& m_target;
    Files m_files;
    QStringList m_sources;
    QString m_linkerScript;
    QStringList m_pending;
    QMap<QString, QString> m_copyNames;    ///< By the project's name.
    QMap<QString, QString> m_projectNames; ///< By the copy's name.
    QMap<QString, Language> m_languages;
    QMap<QString, QStringList> m_includes;
    QList<Diagnostic> m_outsideIncludes;
    QList<Diagnostic> m_warnings;
    bool m_usesArcadeLibrary = false;
};

} // namespace aula8
