#pragma once

#include "app/inspectors/common/notes.h"
#include "app/inspectors/inspector.h"
#include "app/inspectors/sprites/software_sprites.h"

class QTreeWidget;

namespace aula8 {

/// The machine's hardware sprites or, where it has none, the program's own.
class SpriteInspector : public Inspector {
    Q_OBJECT

public:
    explicit SpriteInspector(InspectorContext& context);

    bool applies() const override { return controller().canDebug(); }
    /// An array's name, or a hardware sprite's number.
    void reveal(const QString& subject) override;

    void paintOverScreen(QPainter& painter, const QTransform& paperToWidget) const override;
    void pixelClicked(QPoint pixel) override;

protected:
    void watch(bool watching) override;
    void takeBuild() override { m_software.reset(); }
    void refresh() override;

private:
    void watchOnly(const QList<Watch>& parts);
    int chosenRow() const;
    void fillList(const QList<SpriteReport>& before);
    void showChosen();

    QTreeWidget* m_list;
    QLabel* m_picture;
    notes::Label* m_notes;
    std::optional<SoftwareSprites> m_software;
    QList<SpriteReport> m_reports;
    QList<Watch> m_watched;
    QString m_wanted; ///< What a link asked for, until it is there.
};

} // namespace aula8
