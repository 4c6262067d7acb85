#pragma once

#include "app/inspectors/common/notes.h"
#include "app/inspectors/inspector.h"
#include "app/inspectors/tiles/map_view.h"

class QComboBox;
class QToolButton;

namespace aula8 {

class TileForm;

/// A map's behaviours laid over the screen, with the cells that the program reads.
class TileInspector : public Inspector {
    Q_OBJECT

public:
    explicit TileInspector(InspectorContext& context);

    bool applies() const override { return controller().canDebug(); }
    /// As TileSettings::parse takes it. A name alone keeps what is known about that map.
    void reveal(const QString& subject) override;

    void paintOverScreen(QPainter& painter, const QTransform& paperToWidget) const override;
    void pixelHovered(std::optional<QPoint> pixel) override;

protected:
    void watch(bool watching) override;
    void takeBuild() override;
    void refresh() override;

private:
    QString settingsKey() const;
    void chooseMap(const QString& name);
    void remember() const;
    void startAfresh();
    void redraw();
    void tell();
    QStringList aboutCell(QPoint cell) const;
    QStringList aboutReadings() const;
    QString whatIsAt(QPoint cell) const;

    QComboBox* m_maps;
    QToolButton* m_setUp;
    TileForm* m_form;
    std::optional<MapWatcher> m_watcher;
    MapView* m_view;
    notes::Label* m_notes;
    QString m_map;
    QString m_lessonSettings;
    QString m_problem;
    std::optional<QPoint> m_hovered; ///< In the program's pixels.
};

} // namespace aula8
