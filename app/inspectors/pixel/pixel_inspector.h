#pragma once

#include "app/inspectors/common/notes.h"
#include "app/inspectors/inspector.h"

#include <QFutureWatcher>

class QSpinBox;

namespace aula8 {

/// "Why is this pixel here?" The answer is about the moment of the question, and follows the machine while it is
/// paused.
class PixelInspector : public Inspector {
    Q_OBJECT

public:
    explicit PixelInspector(InspectorContext& context);

    bool applies() const override { return controller().canDebug(); }
    /// "X,Y"
    void reveal(const QString& subject) override;

    void paintOverScreen(QPainter& painter, const QTransform& paperToWidget) const override;
    void pixelHovered(std::optional<QPoint> pixel) override;
    void pixelClicked(QPoint pixel) override;

protected:
    void watch(bool watching) override;
    void takeBuild() override;
    void refresh() override;

private:
    int pixelWidth() const;
    void ask(bool showLine);
    void tell(const PixelStory& story);
    QString describe(const PixelPart& part, const PixelSource& source) const;
    void magnify(QPoint pixel);

    QSpinBox* m_x;
    QSpinBox* m_y;
    QLabel* m_magnifier;
    notes::Label* m_notes;
    std::optional<QPoint> m_pixel; ///< In the picture's pixels, which may be narrower than the program's.
    std::optional<QPoint> m_hovered;
    std::optional<PixelStory> m_story;
    QFutureWatcher<PixelStory> m_question;
    bool m_showsLine = false; ///< The answer should take the editor to its line.
    Moment m_askedAt;
    bool m_keepsAnswer = false; ///< After a rewind to the write, where asking again would tell of the one before.
};

} // namespace aula8
