#pragma once

#include "lessons/engine/course/tile_settings.h"

#include <QWidget>

class QLineEdit;

namespace aula8 {

/// A field for each option of TileSettings. An empty one shows, in grey, what was worked out.
class TileForm : public QWidget {
    Q_OBJECT

public:
    TileForm();

    /// As TileSettings::parse takes them after the map's name.
    QString options() const;
    void setOptions(const QMap<QString, QString>& options);
    void setWorkedOut(const QMap<QString, QString>& options);

signals:
    void edited();

private:
    QMap<QString, QLineEdit*> m_fields;
};

} // namespace aula8
