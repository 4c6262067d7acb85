#pragma once

#include "compilers/build/build.h"
#include "compilers/coach/code_file.h"
#include "compilers/source/declarations.h"

#include <map>

namespace aula8::coach {

/// What can be learnt about a build's sources. Each part is read when it is first asked for.
class Evidence {
public:
    Evidence(const BuildRequest& request, const BuildResult& result, const Setup& setup)
        : m_request(request), m_result(result), m_setup(setup) {}

    const BuildRequest& request() const { return m_request; }
    const BuildResult& result() const { return m_result; }
    bool isOwn(const Declaration& declaration) const { return m_request.files.contains(declaration.location.file); }

    /// The sources and what they include, but not the other files that lie beside them.
    QStringList builtFiles();
    /// With no name, an empty file in the target's language.
    const CodeFile& file(const QString& name);
    /// The top-level names of the sources and of the library headers that they include.
    const QList<Declaration>& declarations();
    const Files& libraryHeaders();

private:
    const BuildRequest& m_request;
    const BuildResult& m_result;
    const Setup& m_setup;
    std::map<QString, CodeFile> m_files;
    std::optional<QList<Declaration>> m_declarations;
    std::optional<Files> m_libraryHeaders;
};

} // namespace aula8::coach
