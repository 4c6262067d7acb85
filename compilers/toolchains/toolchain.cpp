#include "compilers/toolchains/toolchain.h"

#include <QFileInfo>
#include <QStandardPaths>

namespace aula8 {

QString Toolchain::findProgram(const QString& name, const Setup& setup, const QStringList& folders) const {
    const QString chosen = setup.toolchainFolders.value(id());
    const QStringList first = (chosen.isEmpty() ? QStringList() : QStringList{chosen, chosen + "/bin"}) + folders;
    QString path = first.isEmpty() ? QString() : QStandardPaths::findExecutable(name, first);
    if (path.isEmpty())
        path = QStandardPaths::findExecutable(name);
    return path.isEmpty() ? path : QFileInfo(path).canonicalFilePath();
}

Files Toolchain::readHeaders(const QString& folder, const QStringList& names) {
    Files headers;
    for (const QString& name : names)
        if (const QFileInfo file(folder + '/' + name); file.isFile() && file.isReadable())
            headers[name] = readFile(file.filePath());
    return headers;
}

QString prefixOf(const QString& program) {
    return program.section('/', 0, -3);
}

} // namespace aula8
