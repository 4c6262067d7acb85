#pragma once

#include "compilers/project/target.h"

namespace aula8 {

constexpr QLatin1StringView projectFileName("aula8.toml");
constexpr int maxProjectFiles = 1000;
constexpr qint64 maxProjectSize = 32 * 1024 * 1024;

/// A folder with aula8.toml, or a lone source file with a target. Everything here throws Error.
struct Project {
    QString folder;
    QString target;
    QStringList sources;  ///< Relative to the folder. What they include need not be listed.
    QString machine = {}; ///< Empty for the target's usual one.
    QString lesson = {};  ///< "racing/01-first-sprite" in a learner's copy of a lesson.
    bool isLoneSource = false;

    /// `path` is a folder, its aula8.toml or a source file. A `targetId` overrides the project's own.
    static Project open(const QString& path, const QString& targetId = {});
    /// A small working program in a folder that is new or empty.
    static Project create(const QString& folder, const QString& targetId);

    /// Writes aula8.toml, keeping the comments and layout of one that is there.
    void save() const;

    /// The sources and what they include; with aula8.toml, also the other source files beside it. `unsaved` stands in
    /// for what is on disk.
    Files readFiles(const Files& unsaved = {}) const;
    /// What the files that it exports are called: the folder's name, or the lone source's.
    QString name() const;
    const MachineModel& model() const;
};

} // namespace aula8
