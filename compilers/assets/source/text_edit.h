#pragma once

#include "compilers/source/tokens.h"
#include "compilers/support/files.h"

namespace aula8::assets {

struct TextEdit {
    QString file;
    Span span; ///< In bytes of the file's UTF-8, as the edits before it in its list left it.
    QByteArray text;

    bool operator==(const TextEdit&) const = default;
};

/// To be applied one by one, in order, as one step of the undo history.
using Edits = QList<TextEdit>;

void applyEdits(const Edits& edits, Files& texts);

/// One edit that turns `before` into `after` and spares what they begin and end with. It is quicker for a code editor
/// than the thousands that a fill makes.
TextEdit difference(const QString& file, const QByteArray& before, const QByteArray& after);

} // namespace aula8::assets
