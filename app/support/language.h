#pragma once

#include <QString>

namespace aula8 {

/// "en" or "es": the user's choice, or else the system's.
QString currentLanguage();

/// Loads the translations of the current language, in place of those that were loaded before.
void installTranslations();

} // namespace aula8
