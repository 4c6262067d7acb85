#pragma once

#include "compilers/coach/evidence.h"

namespace aula8::coach {

/// What goes into the {slots} of a rule's text.
using Values = QMap<QString, QString>;

/// One message, while a rule is tried on it.
struct Inquiry {
    Evidence& evidence;
    const CodeFile& file;
    SourceLocation location;
    Values values = {};
};

/// Looks for what a pattern cannot see. It says whether the rule applies, and may add values.
using Finder = bool (*)(Inquiry&);

/// Throws std::out_of_range.
Finder finderCalled(const QString& name);

// These take the value "name", but for the last.
bool findOtherCase(Inquiry& inquiry);
bool findNearestName(Inquiry& inquiry);
bool findNearestKeyword(Inquiry& inquiry);
bool findUnseenFunction(Inquiry& inquiry);
bool findUnseenVariable(Inquiry& inquiry);
bool findBareDeclaration(Inquiry& inquiry);
bool findLibraryHeader(Inquiry& inquiry);
bool findMiscountedCall(Inquiry& inquiry);

// These read C.
bool findMissingSemicolon(Inquiry& inquiry);
bool findMissingComma(Inquiry& inquiry);
bool findUnclosedBrace(Inquiry& inquiry);
bool findExtraBrace(Inquiry& inquiry);
bool findStrayElse(Inquiry& inquiry);
bool findDefineWithSemicolon(Inquiry& inquiry);
bool findDefineWithEquals(Inquiry& inquiry);

} // namespace aula8::coach
