#pragma once

#include "compilers/build/build_job.h"
#include "compilers/toolchains/cc65/placement.h"

namespace aula8::cc65 {

struct Segment {
    QString name;
    int size = 0;
    int alignment = 1;
    std::optional<int> address = {}; ///< Where it must lie.
    Statement::Kind contents = Statement::Kind::Data;
    SourceLocation location = {};
};

/// Where the segments go in memory, for a project with no linker configuration of its own.
class Layout {
    Q_DECLARE_TR_FUNCTIONS(Layout)

public:
    /// Ends the build where two blocks overlap, or one lies where LOAD cannot put it.
    Layout(BuildJob& job, const Assembly& assembly, const Placement& placement, const QStringList& objects);

    /// Code and data that may lie anywhere usually come first. This puts them after the graphics, to make room.
    bool moveAfterGraphics();
    /// The program has a line of BASIC of its own at the top of that segment, perhaps after a load address.
    void useOwnHeader(const QString& segment, bool hasLoadAddress);
    bool hasOwnHeader() const { return !m_header.isEmpty(); }
    bool hasOwnLoadAddress() const { return m_ownLoadAddress; }

    /// Where our SYS line should point. It ends the build if there is no code.
    const Segment& entry() const;
    bool entryHasFiveDigits() const { return entry().address.value_or(m_afterGraphics ? 0x4000 : 0) >= 10000; }
    const Segment* find(const QString& name) const;
    void warnOfUnplacedSegments() const;

    QByteArray configurationForAssembly() const;
    /// cc65's own configuration, with the program's other segments added.
    QByteArray configurationForC(QByteArray standard) const;

private:
    void readSegments(const QStringList& objects);
    void place(Segment& segment, const Assembly& assembly, const Placement& placement);
    void checkFixedSegments();
    QString fixedRules(bool before) const;
    QString otherRules() const;
    QString rule(const QString& name, const QString& type = "rw") const;
    QByteArray withReservedSpace(QByteArray configuration) const;

    BuildJob& m_job;
    QList<Segment> m_segments; ///< In the order in which the sources name them.
    QList<Segment> m_fixed;    ///< Those that are loaded at an address of their own, by address.
    QStringList m_unplaced;
    QString m_header;
    bool m_ownLoadAddress = false;
    bool m_afterGraphics = false;
};

} // namespace aula8::cc65
