#pragma once

#include "compilers/support/files.h"
#include "tests/support/suite.h"

namespace aula8::test {

/// The tutorial's listings each end at a line "|".
inline Files racingTutorial() {
    const QByteArray text = readFile(tutorialsFolder() + "/racing-z88dk.txt");
    const auto listing = [&](const QByteArray& opening) {
        const qsizetype start = text.lastIndexOf('\n' + opening) + 1;
        return text.mid(start, text.indexOf("\n|\n", start) + 1 - start);
    };
    return {{"juego.c", listing("#include \"stdio.h\"")},
            {"coches.h", listing("#define ALTURA") + listing("char sprite0[]") + listing("char *sprites") +
                             listing("int izquierda") + listing("short circuito1[]")}};
}

} // namespace aula8::test
