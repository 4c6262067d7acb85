#pragma once

#include <QObject>
#include <QString>

#include <functional>
#include <map>
#include <memory>

namespace aula8::test {

using SuiteFactory = std::function<std::unique_ptr<QObject>()>;

std::map<QString, SuiteFactory>& suites();
bool registerSuite(const char* sourceFile, SuiteFactory factory);

/// Where public test data and tutorials are looked for. They are not part of the project, so tests skip without them.
QString vectorsFolder();
QString tutorialsFolder();

} // namespace aula8::test

/// Lets the layer's test program run this class, under the name of its file: `emulator_tests z80_test [QtTest
/// options]`.
#define AULA8_SUITE(Class)                                                                                             \
    static const bool registered##Class =                                                                              \
        aula8::test::registerSuite(__FILE__, [] { return std::make_unique<Class>(); });
