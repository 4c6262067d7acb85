#pragma once

#include "compilers/debuginfo/debug_info.h"

#include <QWidget>

namespace aula8 {

/// A view into the running program. It costs nothing while it is hidden.
class Inspector : public QWidget {
public:
    /// Whether the program that runs now offers what this looks at.
    virtual bool applies() const = 0;
    virtual void setDebugInfo(const DebugInfo& info) = 0;
    /// Brings a symbol or an expression into view.
    virtual void reveal(const QString& expression) = 0;
};

} // namespace aula8
