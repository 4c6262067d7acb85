#include "tests/support/suite.h"

#include <QFileInfo>

namespace aula8::test {

std::map<QString, SuiteFactory>& suites() {
    static std::map<QString, SuiteFactory> registered;
    return registered;
}

bool registerSuite(const char* sourceFile, SuiteFactory factory) {
    return suites().emplace(QFileInfo(sourceFile).baseName(), std::move(factory)).second;
}

QString vectorsFolder() {
    return qEnvironmentVariable("AULA8_VECTORS", AULA8_SOURCE_DIR "/../shared/vectors");
}

QString tutorialsFolder() {
    return qEnvironmentVariable("AULA8_TUTORIALS", AULA8_SOURCE_DIR "/../shared/tutorials");
}

} // namespace aula8::test
