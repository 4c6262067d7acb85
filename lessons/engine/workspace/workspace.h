#pragma once

#include "lessons/engine/course/course.h"

namespace aula8 {

struct LessonProgress {
    bool passed = false;
    int hintsShown = 0;
    bool solutionShown = false;
};

/// A learner's folder of plain files: a project per lesson, with its progress. Everything here throws Error.
class Workspace {
public:
    /// What a lesson's starter is made from. The learner's art comes along either way.
    enum class StartFrom { OwnCode, Reference };

    explicit Workspace(QString folder) : m_folder(std::move(folder)) {}

    /// "Aula8" under Documents.
    static QString defaultFolder();

    const QString& folder() const { return m_folder; }
    QString folderOf(const LessonRef& lesson) const;

    bool hasStarted(const LessonRef& lesson) const;
    /// Whether the learner's code for the lesson before differs from the reference, so that there is a choice to make.
    bool canStartFromOwnCode(const LessonRef& lesson) const;

    /// The learner's copy, made now if there is none.
    Project open(const LessonRef& lesson, StartFrom from, const Setup& setup) const;
    /// Starts the lesson again, and returns the folder where the learner's version was kept.
    QString reset(const LessonRef& lesson, StartFrom from) const;

    LessonProgress progress(const LessonRef& lesson) const;
    void setProgress(const LessonRef& lesson, const LessonProgress& progress) const;

private:
    QString m_folder;
};

} // namespace aula8
