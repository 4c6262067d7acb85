#include "app/cli/command_line.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    QCoreApplication::setOrganizationName("aula8");
    QCoreApplication::setApplicationName("aula8");

    if (argc > 1 && aula8::isCommandLineCall(QString::fromLocal8Bit(argv[1]))) {
        const QCoreApplication application(argc, argv);
        return aula8::runCommandLine(QCoreApplication::arguments().mid(1));
    }
    return 2;
}
