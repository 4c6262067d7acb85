#pragma once

#include "app/editor/editor_tabs.h"
#include "compilers/assets/project_assets.h"

#include <QTimer>

namespace aula8::assets {

/// The drawings in the code editors' texts. It follows typing, and turns drawing into edits of those texts, so the
/// code editors' undo history is the only one.
class AssetDocument : public QObject {
    Q_OBJECT

public:
    AssetDocument(const Target& target, EditorTabs& editors, QObject* parent);

    EditorTabs& editors() const { return m_editors; }
    const ProjectAssets& assets() const { return m_assets; }
    /// Reads what was typed, without waiting for a pause.
    void catchUp();

    /// All the changes between these two are one step of the undo history.
    void beginStep();
    void endStep();
    /// Puts the edits that `write` returns into the code editors. It throws what `write` throws.
    void change(const std::function<Edits(ProjectAssets&)>& write);

signals:
    void changed();
    /// Something else changed a text in the middle of a step.
    void interrupted();

private:
    /// A step that changed several files, each of which has a history of its own.
    struct SharedStep {
        Files before;
        Files after;
    };

    void watch(const QString& file, CodeEditor* editor);
    void apply(const QString& file, Edits edits, const QByteArray& before);
    void keepFilesInStep(const QString& file, bool undoing);

    EditorTabs& m_editors;
    ProjectAssets m_assets;
    QTimer m_typingPause;
    std::optional<Files> m_beforeStep; ///< Of the files that the open step has changed.
    QList<SharedStep> m_sharedSteps;
    bool m_isApplying = false;
};

} // namespace aula8::assets
