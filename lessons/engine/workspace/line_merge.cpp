#include "lessons/engine/workspace/line_merge.h"

namespace aula8 {
namespace {

/// Without spaces, and with C's two endless loops spelt alike.
QByteArrayList normalised(QByteArrayList lines) {
    for (QByteArray& line : lines)
        line = line.simplified().replace(' ', QByteArrayView()).replace("for(;;)", "while(1)");
    return lines;
}

/// How sure it is that one line is a version of the other; 0 if it is not. Long lines are surer than braces.
int likeness(const QByteArray& a, const QByteArray& b) {
    if (a == b)
        return 2 * a.size() + 1;
    const qsizetype start = std::ranges::mismatch(a, b).in1 - a.begin();
    const qsizetype end = std::mismatch(a.rbegin(), a.rend() - start, b.rbegin(), b.rend() - start).first - a.rbegin();
    return 2 * (start + end) > std::max(a.size(), b.size()) && start + end >= 4 ? start + end : 0;
}

/// Which of the learner's lines stands for each line of the reference, in the same order.
class Alignment {
public:
    Alignment(const QByteArrayList& base, const QByteArrayList& own)
        : m_base(normalised(base)), m_ownSize(own.size()), m_partners(base.size(), -1) {
        const QByteArrayList ownKeys = normalised(own);
        // The same indentation tells one closing brace from another.
        const auto score = [&](qsizetype b, qsizetype o) {
            return likeness(m_base[b], ownKeys[o]) + (base[b] == own[o]);
        };
        std::vector<std::vector<int>> best(base.size() + 1, std::vector<int>(own.size() + 1));
        for (qsizetype b = 0; b < base.size(); ++b)
            for (qsizetype o = 0; o < own.size(); ++o)
                best[b + 1][o + 1] = std::max({best[b][o] + score(b, o), best[b][o + 1], best[b + 1][o]});
        for (qsizetype b = base.size(), o = own.size(); b > 0 && o > 0;) {
            if (const int pair = score(b - 1, o - 1); pair > 0 && best[b][o] == best[b - 1][o - 1] + pair)
                m_partners[--b] = --o;
            else if (best[b][o] == best[b - 1][o])
                --b;
            else
                --o;
        }
    }

    /// Where to put lines that the lesson adds before reference line `line`: beside a neighbour that is still known.
    qsizetype placeBefore(qsizetype line) const {
        qsizetype below = line;
        while (below < m_base.size() && m_base[below].isEmpty())
            ++below;
        qsizetype above = line - 1;
        while (above >= 0 && m_base[above].isEmpty())
            --above;
        return isKnown(below) || !isKnown(above) ? nextKnown(line) : afterLastKnown(line);
    }

    /// The learner's lines that stand for reference lines `first` to `end`, and for no others.
    std::pair<qsizetype, qsizetype> range(qsizetype first, qsizetype end) const {
        const qsizetype from = !isKnown(first) && isKnown(first - 1) ? afterLastKnown(first) : nextKnown(first);
        const qsizetype to = !isKnown(end - 1) && isKnown(end) ? nextKnown(end) : afterLastKnown(end);
        return from < to ? std::pair(from, to) : std::pair(placeBefore(first), placeBefore(first));
    }

private:
    /// The file's two ends count as known.
    bool isKnown(qsizetype line) const { return m_partners.value(line, 0) >= 0; }

    qsizetype nextKnown(qsizetype line) const {
        while (!isKnown(line))
            ++line;
        return m_partners.value(line, m_ownSize);
    }

    qsizetype afterLastKnown(qsizetype end) const {
        while (!isKnown(end - 1))
            --end;
        return m_partners.value(end - 1, -1) + 1;
    }

    QByteArrayList m_base;
    qsizetype m_ownSize;
    QList<qsizetype> m_partners;
};

} // namespace

QByteArrayList mergeLines(const QByteArrayList& base, const QList<LineChange>& changes, const QByteArrayList& own,
                          const SetAside& setAside) {
    const Alignment alignment(base, own);
    QByteArrayList merged;
    qsizetype copied = 0;
    for (const LineChange& change : changes) {
        const qsizetype place = alignment.placeBefore(change.first);
        auto [from, to] =
            change.first == change.end ? std::pair(place, place) : alignment.range(change.first, change.end);
        from = std::max(from, copied);
        to = std::max(to, from);
        merged << own.sliced(copied, from - copied);
        const QByteArrayList replaced = own.sliced(from, to - from);
        if (from < to && normalised(replaced) != normalised(base.sliced(change.first, change.end - change.first)))
            merged << setAside(replaced);
        merged << change.added;
        copied = to;
    }
    return merged + own.sliced(copied);
}

} // namespace aula8
