#pragma once

#include "compilers/build/build.h"

namespace aula8 {

/// Only the program that wrote an entry reads it, since it is part of the key, so the format needs no version.
QByteArray packResult(const BuildResult& result);
BuildResult unpackResult(const QByteArray& packed);

} // namespace aula8
