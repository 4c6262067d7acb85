#include "app/session/vocabulary.h"

#include "compilers/source/declarations.h"

namespace aula8 {

Vocabulary vocabularyOf(const BuildRequest& request, const Setup& setup) {
    const Target& built = target(request.target);
    Files files = built.libraryHeaders(setup);
    files.insert(request.files);

    Vocabulary vocabulary;
    for (const QString& source : request.sources)
        for (const Declaration& declaration : readDeclarations(files, source, built.languageOf(source))) {
            const bool isLibraryInternal =
                declaration.name.startsWith('_') && !request.files.contains(declaration.location.file);
            if (!isLibraryInternal)
                vocabulary[declaration.name] =
                    declaration.kind == Declaration::Kind::Function ? declaration.signature : QString();
        }
    return vocabulary;
}

} // namespace aula8
