#include "compilers/toolchains/cc65/placement.h"

namespace aula8::cc65 {
namespace {

using Kind = Statement::Kind;
using Statements = std::span<const Statement* const>;

struct Edit {
    Span span;
    QByteArray text;
};

struct Extent {
    Kind contents = Kind::Space;
    bool isRelocated = false;
    const Statement* ownSegment = nullptr; ///< A segment that is named straight after the .org, and so is meant by it.
};

Extent extentOf(Statements following) {
    Extent extent;
    bool isEmpty = true;
    for (const Statement* statement : following) {
        const Kind kind = statement->inMacro ? Kind::Other : statement->kind;
        const QString name = statement->quoted();
        if (kind == Kind::Segment && isEmpty && !extent.ownSegment && !name.isEmpty() && !isStandardSegment(name)) {
            extent.ownSegment = statement;
        } else if (kind == Kind::Origin || kind == Kind::Segment || kind == Kind::Reloc) {
            extent.isRelocated = kind == Kind::Reloc;
            break;
        } else if (kind == Kind::Instruction || kind == Kind::Data || kind == Kind::Space) {
            isEmpty = false;
            if (extent.contents == Kind::Space)
                extent.contents = kind;
        }
    }
    return extent;
}

QByteArray edited(const QByteArray& text, const QList<Edit>& edits) {
    QByteArray result;
    int copied = 0;
    for (const Edit& edit : edits) {
        result += text.mid(copied, edit.span.start - copied) + edit.text;
        copied = edit.span.end();
    }
    return result + text.mid(copied);
}

} // namespace

bool isStandardSegment(const QString& name) {
    static const QStringList names{"ZEROPAGE", "LOADADDR", "EXEHDR", "STARTUP", "LOWCODE", "CODE",
                                   "RODATA",   "DATA",     "INIT",   "ONCE",    "BSS"};
    return names.contains(name);
}

Placement placeBlocks(const Assembly& assembly) {
    Placement placement;
    QMap<QString, QList<Edit>> edits;
    const Statements statements(assembly.inOrder().constData(), assembly.inOrder().size());
    for (std::size_t index = 0; index < statements.size(); ++index) {
        const Statement& origin = *statements[index];
        if (origin.kind != Kind::Origin || origin.inMacro)
            continue;
        const Extent extent = extentOf(statements.subspan(index + 1));
        if (extent.isRelocated)
            continue;
        edits[origin.file].append(
            {spanOf(origin.tokens.first(2)), "aula8_place " + QByteArray::number(placement.blocks.size()) + ", "});
        if (extent.ownSegment)
            edits[extent.ownSegment->file].append({spanOf(extent.ownSegment->tokens), {}});
        placement.blocks.append({assembly.copy().locate(origin.file, origin.line()), extent.contents});
    }
    for (auto file = edits.begin(); file != edits.end(); ++file)
        placement.rewritten[file.key()] = edited(assembly.copy().files()[file.key()], file.value());
    return placement;
}

} // namespace aula8::cc65
