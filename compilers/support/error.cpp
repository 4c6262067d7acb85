#include "compilers/support/error.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace aula8 {

QString translated(const Message& message) {
    static const QRegularExpression placeholder("%([1-9])");
    const QString pattern = QCoreApplication::translate("Emulator", message.pattern.c_str());

    // One pass, unlike chained QString::arg, so that a "%2" in a user's file name stays text.
    QString text;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(pattern)) {
        const std::size_t index = match.captured(1).toUInt() - 1;
        if (index >= message.arguments.size())
            continue;
        text += pattern.mid(copied, match.capturedStart() - copied) + QString::fromStdString(message.arguments[index]);
        copied = match.capturedEnd();
    }
    return text + pattern.mid(copied);
}

QString explain(const std::exception& exception) {
    if (const auto* emulatorError = dynamic_cast<const EmulatorError*>(&exception))
        return translated(emulatorError->message());
    return QString::fromUtf8(exception.what());
}

} // namespace aula8
