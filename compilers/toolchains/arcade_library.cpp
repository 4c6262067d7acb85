#include "compilers/toolchains/arcade_library.h"

#include "compilers/support/error.h"

namespace aula8 {

Files ArcadeLibrary::header() {
    return readFolder(":/runtimes/arcade/include");
}

ArcadeLibrary::ArcadeLibrary(const BuildCopy& copy, const QString& family) {
    if (!copy.usesArcadeLibrary())
        return;
    m_files["include/" + headerName] = header().value(headerName);
    for (const QString& folder : {QString("common"), family}) {
        const Files files = readFolder(":/runtimes/arcade/" + folder);
        for (auto file = files.begin(); file != files.end(); ++file)
            m_files["arcade/" + file.key()] = file.value();
    }
}

QStringList ArcadeLibrary::writeInto(const BuildJob& job) const {
    for (auto file = m_files.begin(); file != m_files.end(); ++file)
        job.write(workFolder + '/' + file.key(), file.value());
    return m_files.isEmpty() ? QStringList() : QStringList{"-I" + workFolder + "/include"};
}

QStringList ArcadeLibrary::sources() const {
    QStringList sources;
    for (auto file = m_files.begin(); file != m_files.end(); ++file)
        if (!file.key().endsWith(".h"))
            sources << workFolder + '/' + file.key();
    return sources;
}

void ArcadeLibrary::compile(BuildJob& job, QStringList command, const QString& source, const QString& output) const {
    const BuildJob::Outcome outcome = job.runCached(command << "-o" << output << source, m_files, {output});
    if (!outcome.succeeded)
        throw Error(QCoreApplication::translate("ArcadeLibrary", "This compiler cannot build the library's %1: %2")
                        .arg(source, outcome.output.simplified()));
}

} // namespace aula8
