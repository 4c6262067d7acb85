#pragma once

#include "compilers/build/build.h"

namespace aula8 {

/// One text in each of a course's languages.
struct LocalText {
    QMap<QString, QString> byLanguage; ///< "en", "es"

    /// Falls back to English, then to any.
    QString in(const QString& language) const;
};

struct Lesson {
    QString id; ///< "racing/01-first-sprite"
    QString folder;
    int number = 0;
    LocalText title;
    LocalText goal;         ///< One sentence, for the course browser.
    QStringList targets;    ///< The preferred one first.
    QStringList topics;     ///< sprites, movement, collisions, animation, maps
    QList<LocalText> hints; ///< Markdown, from a nudge to nearly the answer.
    QString inspector;      ///< The one that the lesson opens, such as "memory"; empty for none.
    QString watch;          ///< A symbol for that inspector to show.
};

struct Course {
    QString id;
    QString folder;
    LocalText title;
    LocalText summary;
    QList<Lesson> lessons;

    /// Throws Error.
    static Course load(const QString& folder);
};

/// A lesson with the course that it belongs to.
struct LessonRef {
    const Course* course = nullptr;
    const Lesson* lesson = nullptr;

    const Lesson* operator->() const { return lesson; }
    std::optional<LessonRef> previous() const;
    std::optional<LessonRef> next() const;

    BuildRequest starter(const QString& target) const;
    BuildRequest solution(const QString& target) const;
};

const QList<Course>& builtInCourses();

/// Throws Error where there is no such lesson.
LessonRef findLesson(const QString& id);

/// The first line in `files` that is marked as the place to edit.
SourceLocation placeToEdit(const Files& files);

} // namespace aula8
