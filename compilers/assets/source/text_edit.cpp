#include "compilers/assets/source/text_edit.h"

namespace aula8::assets {

void applyEdits(const Edits& edits, Files& texts) {
    // A run of edits that goes backwards through one file is applied in a single pass.
    for (qsizetype first = 0, last = 0; first < edits.size(); first = ++last) {
        while (last + 1 < edits.size() && edits[last + 1].file == edits[first].file &&
               edits[last + 1].span.end() <= edits[last].span.start)
            ++last;
        QByteArray& text = texts[edits[first].file];
        QByteArray result;
        result.reserve(text.size());
        int copied = 0;
        for (qsizetype index = last; index >= first; --index) {
            result.append(text.constData() + copied, edits[index].span.start - copied).append(edits[index].text);
            copied = edits[index].span.end();
        }
        text = result.append(text.constData() + copied, text.size() - copied);
    }
}

TextEdit difference(const QString& file, const QByteArray& before, const QByteArray& after) {
    const auto splitsCharacter = [&](qsizetype at) {
        return at > 0 && at < before.size() && ((before[at] & 0xC0) == 0x80 || before[at - 1] == '\r');
    };
    int head = std::ranges::mismatch(before, after).in1 - before.begin();
    while (splitsCharacter(head))
        --head;
    int tail = std::mismatch(before.rbegin(), before.rend() - head, after.rbegin(), after.rend() - head).first -
               before.rbegin();
    while (tail > 0 && splitsCharacter(before.size() - tail))
        --tail;
    return {file, {head, static_cast<int>(before.size()) - head - tail}, after.mid(head, after.size() - head - tail)};
}

} // namespace aula8::assets
