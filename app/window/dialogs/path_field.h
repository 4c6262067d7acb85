#pragma once

#include <QLineEdit>

namespace aula8 {

/// A path to type or to browse for.
class PathField : public QLineEdit {
    Q_OBJECT

public:
    enum class Kind { File, Folder };

    /// The placeholder says what an empty field means.
    PathField(Kind kind, const QString& path, const QString& placeholder = {});
};

} // namespace aula8
