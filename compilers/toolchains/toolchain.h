#pragma once

#include "compilers/support/setup.h"

namespace aula8 {

/// The driver of one external compiler. It holds no state.
class Toolchain {
public:
    virtual ~Toolchain() = default;

    virtual QString id() const = 0;    ///< "z88dk"
    virtual QString title() const = 0; ///< "ZX Basic"
    virtual QString howToGet() const = 0;
    /// The path of its main program, or nothing. It starts no process, so it is quick.
    virtual QString locate(const Setup& setup) const = 0;
};

} // namespace aula8
