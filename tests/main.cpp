#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QtTest>

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using TestApplication = QApplication;
#else
using TestApplication = QCoreApplication;
#endif

namespace {

void setDefault(const char* variable, const QByteArray& value) {
    if (!qEnvironmentVariableIsSet(variable))
        qputenv(variable, value);
}

} // namespace

int main(int argc, char** argv) {
    // Tests never see or touch the user's settings, cache or documents.
    const QTemporaryDir home;
    qputenv("HOME", home.path().toLocal8Bit());
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME", "LANGUAGE"})
        qunsetenv(variable);
    qputenv("XDG_RUNTIME_DIR", home.path().toLocal8Bit());
    qputenv("LC_ALL", "C.UTF-8");
    setDefault("QT_QPA_PLATFORM", "offscreen");
    setDefault("RC_PARAMS", "seed=8");

    const TestApplication application(argc, argv);
    QCoreApplication::setOrganizationName("aula8");
    QCoreApplication::setApplicationName("aula8");

    QStringList arguments = QCoreApplication::arguments();
    const auto& suites = aula8::test::suites();
    const auto suite = suites.find(arguments.value(1));
    if (suite == suites.end()) {
        qInfo("Name a suite:");
        for (const auto& [name, factory] : suites)
            qInfo("  %s", qPrintable(name));
        return 2;
    }
    arguments.removeAt(1);
    return QTest::qExec(suite->second().get(), arguments);
}
