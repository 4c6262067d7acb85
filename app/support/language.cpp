#include "app/support/language.h"

#include "app/support/preferences.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace aula8 {

QString currentLanguage() {
    const QString chosen = preferences::language.get();
    const QString wanted = chosen.isEmpty() ? QLocale::system().uiLanguages().value(0) : chosen;
    return QLocale(wanted).language() == QLocale::Spanish ? "es" : "en";
}

void installTranslations() {
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));

    const QString file = '_' + currentLanguage();
    const QString qtFolder = QLibraryInfo::path(QLibraryInfo::TranslationsPath);
    for (const QString& path : QStringList{qtFolder + "/qtbase" + file, ":/translations/aula8" + file}) {
        auto* translator = new QTranslator(application);
        if (translator->load(path))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace aula8
