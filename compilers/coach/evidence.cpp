#include "compilers/coach/evidence.h"

#include "compilers/source/includes.h"

namespace aula8::coach {

QStringList Evidence::builtFiles() {
    QStringList names = m_request.sources;
    for (qsizetype index = 0; index < names.size(); ++index)
        for (const Tokens line : file(names[index]).lines())
            if (const auto include = includeOn(line); include && !include->isBinary) {
                const QString found = findIncluded(m_request.files, names[index], include->name);
                if (!found.isEmpty() && !names.contains(found))
                    names << found;
            }
    return names;
}

const CodeFile& Evidence::file(const QString& name) {
    const Target& built = target(m_request.target);
    return m_files.try_emplace(name, m_request.files.value(name), built.languageOfIncluded(name, built.language))
        .first->second;
}

const QList<Declaration>& Evidence::declarations() {
    if (m_declarations)
        return *m_declarations;
    Files files = libraryHeaders();
    files.insert(m_request.files);
    m_declarations.emplace();
    for (const QString& source : m_request.sources)
        if (const Language language = file(source).language(); language == Language::C || language == Language::ZxBasic)
            *m_declarations << readDeclarations(files, source, language);
    return *m_declarations;
}

const Files& Evidence::libraryHeaders() {
    if (!m_libraryHeaders)
        m_libraryHeaders = target(m_request.target).libraryHeaders(m_setup);
    return *m_libraryHeaders;
}

} // namespace aula8::coach
