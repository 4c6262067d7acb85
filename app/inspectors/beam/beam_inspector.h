#pragma once

#include "app/inspectors/beam/beam_chart.h"
#include "app/inspectors/common/notes.h"
#include "app/inspectors/inspector.h"

namespace aula8 {

/// The race between the program's drawing and the beam. It lingers on a frame that has something to show.
class BeamInspector : public Inspector {
    Q_OBJECT

public:
    explicit BeamInspector(InspectorContext& context);

    bool applies() const override { return controller().canDebug(); }
    void paintOverScreen(QPainter& painter, const QTransform& paperToWidget) const override;

protected:
    void watch(bool watching) override;
    void refresh() override;

private:
    bool shouldReplaceShown(const QList<DrawingBurst>& bursts) const;
    void tell();
    QString describe(const DrawingBurst& burst) const;

    BeamChart* m_chart;
    notes::Label* m_notes;
    int m_pastSerial = 0;
};

} // namespace aula8
