#include "compilers/toolchains/cc65/dbg_file.h"

namespace aula8::cc65 {

DbgFile::DbgFile(QByteArray text) : m_text(std::move(text)) {
    for (qsizetype start = 0; start < m_text.size();) {
        const qsizetype found = m_text.indexOf('\n', start);
        const qsizetype end = found < 0 ? m_text.size() : found;
        const QByteArrayView line = QByteArrayView(m_text).sliced(start, end - start);
        if (const qsizetype tab = line.indexOf('\t'); tab > 0)
            m_records[line.first(tab)] << Record(line.sliced(tab + 1));
        start = end + 1;
    }
}

QByteArrayView DbgFile::Record::value(QByteArrayView key) const {
    for (QByteArrayView rest = m_attributes;;) {
        const qsizetype equals = rest.indexOf('=');
        if (equals < 0)
            return {};
        const bool matches = rest.first(equals) == key;
        rest = rest.sliced(equals + 1);
        const bool isQuoted = rest.startsWith('"');
        rest = rest.sliced(isQuoted);
        const qsizetype found = rest.indexOf(isQuoted ? '"' : ',');
        const qsizetype end = found < 0 ? rest.size() : found;
        if (matches)
            return rest.first(end);
        rest = rest.sliced(std::min(end + 1 + isQuoted, rest.size()));
    }
}

int DbgFile::Record::number(QByteArrayView key) const {
    bool isNumber = false;
    const int number = value(key).toInt(&isNumber, 0);
    return isNumber ? number : -1;
}

QList<int> DbgFile::Record::ids(QByteArrayView key) const {
    QList<int> ids;
    for (const QByteArray& id : value(key).toByteArray().split('+'))
        if (!id.isEmpty())
            ids << id.toInt();
    return ids;
}

} // namespace aula8::cc65
