#include "compilers/support/source_text.h"

#include <QStringDecoder>
#include <QStringEncoder>

namespace aula8 {

constexpr QByteArrayView utf8Mark("\xEF\xBB\xBF");

SourceText SourceText::decode(const QByteArray& file) {
    const auto encoding = QStringConverter::encodingForData(file);
    if (!encoding)
        return {file, encoding};
    if (encoding == QStringConverter::Utf8)
        return {file.mid(utf8Mark.size()), encoding};
    return {QString(QStringDecoder(*encoding)(file)).toUtf8(), encoding};
}

QByteArray SourceText::encode() const {
    if (!markedEncoding)
        return utf8;
    if (markedEncoding == QStringConverter::Utf8)
        return utf8Mark.toByteArray() + utf8;
    return QStringEncoder(*markedEncoding, QStringConverter::Flag::WriteBom)(QString::fromUtf8(utf8));
}

} // namespace aula8
