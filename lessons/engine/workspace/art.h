#pragma once

#include "compilers/source/declarations.h"
#include "lessons/engine/workspace/renames.h"

namespace aula8 {

/// The sprites and maps in a learner's files: their arrays of plain numbers or strings.
class LearnerArt {
public:
    /// `starter` and `solution` are those of the lesson that `own` was written for.
    LearnerArt(const Files& own, const Files& starter, const Files& solution, const Target& target);

    /// One of the reference's art files with the learner's drawings in it, and any more that they kept in that file.
    /// Nothing if it has no arrays that can be read.
    std::optional<QByteArray> placedIn(const QString& file, const Files& reference) const;

private:
    struct Drawing {
        QString file;
        QByteArray source;
        Declaration declaration;
        QList<Span> literals;

        QByteArray text(Span span) const { return source.sliced(span.start, span.length); }
        QByteArrayList values() const;
        /// From after the name to the end of the initialiser, so with the array's size.
        Span body() const;
        /// The line above it, if that is the comment that records its format; otherwise empty, at the start of its
        /// line.
        Span formatComment() const;
    };

    QList<Drawing> drawingsIn(const Files& files) const;
    static const Drawing* find(const QList<Drawing>& drawings, const QString& name);
    void redraw(const Drawing& drawing, const Drawing& own, QByteArray& text) const;

    void carryConstants(const QString& file, QByteArray& text) const;

    Files m_ownFiles;
    Files m_solutionFiles;
    const Target& m_target;
    Renames m_renames;
    QList<Drawing> m_own;
    QList<Drawing> m_starter;
    QList<Drawing> m_solution;
};

} // namespace aula8
