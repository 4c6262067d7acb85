#pragma once

#include "app/machine/control/machine_controller.h"
#include "compilers/assets/project_assets.h"
#include "compilers/debuginfo/debug_info.h"
#include "compilers/project/project.h"

namespace aula8 {

/// What the running program was built from. A tape or a snapshot has none of it.
struct InspectedBuild {
    const Target* target = nullptr;
    QString folder; ///< The project's.
    Files files;
    Program program;
    DebugInfo debugInfo;
};

/// What inspectors share: the machine, the build, and the ways to the rest of the window.
class InspectorContext : public QObject {
    Q_OBJECT

public:
    explicit InspectorContext(MachineController& controller) : m_controller(controller) {}

    MachineController& controller() const { return m_controller; }
    const InspectedBuild& build() const { return m_build; }
    const DebugInfo& debugInfo() const { return m_build.debugInfo; }
    /// The build's sprites and maps, read when they are first wanted. Null where there is no source.
    const assets::ProjectAssets* assets() const {
        if (!m_assets && m_build.target)
            m_assets.emplace(*m_build.target, m_build.files);
        return m_assets ? &*m_assets : nullptr;
    }

    void setBuild(InspectedBuild build) {
        m_assets.reset();
        m_build = std::move(build);
        emit buildChanged();
    }

signals:
    void buildChanged();

    // Inspectors emit these, and the window answers.
    void lineRequested(const SourceLocation& location);
    /// What follows "aula8:" in a lesson's link: "memory/cars[1]", "sprites/car", "beam".
    void linkRequested(const QString& path);
    /// Opens the array's sprite or map editor.
    void arrayRequested(const QString& name);
    void overlayChanged();

private:
    MachineController& m_controller;
    InspectedBuild m_build;
    mutable std::optional<assets::ProjectAssets> m_assets;
};

} // namespace aula8
