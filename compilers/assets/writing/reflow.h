#pragma once

#include "compilers/assets/source/source_array.h"

#include <QByteArrayList>

namespace aula8::assets {

/// How a list of items falls into frames (or screens), each with a header, rows and a trailer.
struct Shape {
    int frames = 1;
    int rows = 1;
    int rowLength = 1;
    int header = 0;
    int trailer = 0;

    int frameLength() const { return header + rows * rowLength + trailer; }
    int length() const { return frames * frameLength(); }
    bool operator==(const Shape&) const = default;
};

struct Reshaping {
    Shape before;
    Shape after;
    QList<int> origins = {0}; ///< For each frame after, the frame before that it continues; -1 for a new one.

    /// The item before that has most in common with an item after, and so lends it its spelling.
    int modelOf(int index) const;
};

/// For each of `after`, its place in `before`: equal ones at both ends match, and those between match in order.
template <typename List>
QList<int> originsOf(const List& before, const List& after) {
    const int shorter = std::min(before.size(), after.size());
    const int head = std::ranges::mismatch(before, after).in1 - before.begin();
    int tail = 0;
    while (tail < shorter - head && before.end()[-1 - tail] == after.end()[-1 - tail])
        ++tail;
    QList<int> origins;
    for (int index = 0; index < after.size(); ++index)
        origins << (index >= after.size() - tail   ? index + before.size() - after.size()
                    : index < before.size() - tail ? index
                                                   : -1);
    return origins;
}

/// A new body for an array, with `items` where it has `spans`. Separators, line breaks and indents follow the old ones,
/// and comments stay with their rows. `nesting` is how many items each level of inner braces is to hold in all.
QByteArray reflow(const QByteArray& utf8, const SourceArray& array, const QList<Span>& spans, const Reshaping& change,
                  const QByteArrayList& items, const QList<int>& nesting);

/// "\n" or "\r\n", as the text has them.
QByteArray lineEndOf(const QByteArray& utf8);
/// The spaces and tabs that begin the line in which `position` lies.
QByteArray indentAt(const QByteArray& utf8, int position);

} // namespace aula8::assets
