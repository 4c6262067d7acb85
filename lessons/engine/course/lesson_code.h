#pragma once

#include "lessons/engine/course/course.h"

namespace aula8 {

/// A line of a lesson's program, or one end of a named part.
struct CodeLine {
    enum class Kind { Text, PartStart, PartEnd };

    Kind kind = Kind::Text;
    QString text;          ///< The part's name, at either end of one.
    SourceLocation origin; ///< In the course's folder. It tells a line from its equals, across lessons.
};

using CodeLines = QList<CodeLine>;

/// A lesson's program: the `code` folders of the course's lessons up to it, each laid over the ones before.
class LessonCode {
public:
    enum class Stage { Starter, Solution };

    struct Excerpt {
        QString file;
        QString code;
    };

    /// Throws Error.
    LessonCode(const LessonRef& lesson, Stage stage, const QString& target, const QString& language);

    Files files() const;
    /// The lines of text in a file; none for a binary file.
    CodeLines linesOf(const QString& file) const;
    /// A file or a named part, without the indentation that its lines share.
    std::optional<Excerpt> excerpt(const QString& name) const;

private:
    QMap<QString, CodeLines> m_texts;
    Files m_binaries;
};

/// Where ">>>" stands in a line that marks the place to edit, or -1.
qsizetype editMarkIn(const QByteArray& line);

} // namespace aula8
