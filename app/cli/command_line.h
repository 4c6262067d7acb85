#pragma once

#include <QStringList>

namespace aula8 {

/// Whether the first argument asks for a subcommand, help or the version, none of which needs a display.
bool isCommandLineCall(const QString& firstArgument);

/// Takes the arguments after the program's name, and returns the exit status.
int runCommandLine(const QStringList& arguments);

} // namespace aula8
