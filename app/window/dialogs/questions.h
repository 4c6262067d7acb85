#pragma once

#include "lessons/engine/workspace/workspace.h"

class QWidget;

namespace aula8 {

class ProjectSession;

void showProblem(QWidget* parent, const QString& message);

/// Asks only where there is a choice. Nothing where the learner cancels.
std::optional<Workspace::StartFrom> askWhereToStart(QWidget* parent, const Workspace& workspace,
                                                    const LessonRef& lesson);

/// Offers a file type for each of `endings`, which have no dot. Empty where the learner cancels.
QString askWhereToSave(QWidget* parent, const QString& title, const QString& folder, const QString& name,
                       const QStringList& endings);

bool confirmReset(QWidget* parent);

/// Offers another folder for edits that could not be saved. Returns whether the session may now close.
bool rescueUnsavedWork(QWidget* parent, ProjectSession& session);

/// The project that `path` is or belongs to. For a lone source, it asks for the target where several fit. Throws Error.
std::optional<Project> projectAt(QWidget* parent, const QString& path);

} // namespace aula8
