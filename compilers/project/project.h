#pragma once

#include "compilers/project/target.h"

namespace aula8 {

constexpr QLatin1StringView projectFileName("aula8.toml");

/// A folder with aula8.toml, or a lone source file with a target. Everything here throws Error.
struct Project {
    QString folder;
    QString target;
    QStringList sources;  ///< Relative to the folder. What they include need not be listed.
    QString machine = {}; ///< Empty for the target's usual one.
    QString lesson = {};  ///< "racing/01-first-sprite" in a learner's copy of a lesson.

    /// `path` is a folder, its aula8.toml or a source file. A `targetId` overrides the project's own.
    static Project open(const QString& path, const QString& targetId = {});
    /// A small working program in a folder that is new or empty.
    static Project create(const QString& folder, const QString& targetId);

    /// Writes aula8.toml, keeping the comments and layout of one that is there.
    void save() const;

    /// The sources and everything else in the folder that they could include.
    Files readFiles() const;
    const MachineModel& model() const;
};

} // namespace aula8
