#pragma once

#include "compilers/project/target.h"

#include <QSet>

namespace aula8 {

QSet<QString> declaredNames(const Files& files, const Target& target);

/// The names that a learner gave to the reference's variables, constants and functions.
class Renames {
public:
    /// A name counts as changed when it is gone from `own`, and a new one stands in its place in the same lines.
    /// New names that `later` declares are left out, as they would clash.
    Renames(const Files& reference, const Files& own, const Files& later, const Target& target);

    QString ownName(const QString& name) const { return m_ownNames.value(name, name); }
    QByteArray appliedTo(const QByteArray& code, Language language) const;

private:
    QMap<QString, QString> m_ownNames;
};

} // namespace aula8
