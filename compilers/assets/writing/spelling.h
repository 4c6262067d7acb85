#pragma once

#include "compilers/assets/source/source_set.h"

namespace aula8::assets {

/// `value` in the base, width and case of the literal `model`. `inLowerCase` decides where its digits do not tell.
QByteArray spellLike(QByteArrayView model, int value, Language language, bool inLowerCase = false);

/// Writes values as an array's own are written.
class Speller {
public:
    Speller(const SourceSet& sources, const SourceArray& array);

    /// Like the item at `index`. In place of a name it puts another that the array has for that value, if there is
    /// one. Throws Error for a value that the array cannot hold.
    QByteArray spell(int index, int value) const;

private:
    QByteArrayView textOf(const Item& item) const {
        return QByteArrayView(m_text).sliced(item.span.start, item.span.length);
    }

    const SourceArray& m_array;
    QByteArray m_text;
    QHash<int, QByteArray> m_names;
    bool m_inLowerCase = false;
    bool m_isSigned = false;
};

} // namespace aula8::assets
