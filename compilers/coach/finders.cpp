#include "compilers/coach/finders.h"

namespace aula8::coach {

Finder finderCalled(const QString& name) {
    static const std::map<QString, Finder> finders{
        {"other-case", findOtherCase},
        {"nearest-name", findNearestName},
        {"nearest-keyword", findNearestKeyword},
        {"unseen-function", findUnseenFunction},
        {"unseen-variable", findUnseenVariable},
        {"bare-declaration", findBareDeclaration},
        {"library-header", findLibraryHeader},
        {"miscounted-call", findMiscountedCall},
        {"missing-semicolon", findMissingSemicolon},
        {"missing-comma", findMissingComma},
        {"unclosed-brace", findUnclosedBrace},
        {"extra-brace", findExtraBrace},
        {"stray-else", findStrayElse},
        {"define-with-semicolon", findDefineWithSemicolon},
        {"define-with-equals", findDefineWithEquals},
    };
    return finders.at(name);
}

} // namespace aula8::coach
