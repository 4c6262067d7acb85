#include "compilers/toolchains/cc65/layout.h"

#include "emulator/c64/media/prg.h"

#include <QRegularExpression>

#include <numeric>

namespace aula8::cc65 {
namespace {

using Kind = Statement::Kind;

constexpr int loadAddressPlace = c64::basicStart - 2;
constexpr int afterSysLine = 0x080d;
constexpr int endOfVideoBank = 0x4000;
constexpr int endOfLoadableMemory = 0xd000;

QString hex(int address) {
    return QString::fromStdString(c64::hexAddress(address));
}

bool isReservedSpace(const Segment& segment) {
    return segment.address && segment.contents == Kind::Space;
}

qsizetype ruleOf(const QByteArray& configuration, const QString& segment) {
    const qsizetype rules = std::max<qsizetype>(configuration.indexOf("SEGMENTS"), 0);
    return std::max(configuration.indexOf(("    " + segment + ':').toUtf8(), rules), rules);
}

void insertBefore(QByteArray& configuration, const QString& segment, const QString& rules) {
    configuration.insert(ruleOf(configuration, segment), rules.toUtf8());
}

} // namespace

Layout::Layout(BuildJob& job, const Assembly& assembly, const Placement& placement, const QStringList& objects)
    : m_job(job) {
    // C makes only the standard segments, unless a pragma names another.
    const bool hasPragma =
        std::ranges::any_of(job.copy().files(), [](const QByteArray& text) { return text.contains("pragma"); });
    if (hasPragma || !assembly.inOrder().isEmpty())
        readSegments(objects);
    for (Segment& segment : m_segments) {
        place(segment, assembly, placement);
        if (segment.address && !isReservedSpace(segment) && segment.size > 0)
            m_fixed << segment;
    }
    std::ranges::stable_sort(m_fixed, {}, &Segment::address);
    checkFixedSegments();
}

void Layout::readSegments(const QStringList& objects) {
    static const QRegularExpression entry(R"re(Name: *"([^"]+)"\s+Flags:.*\s+Size: *(\d+)\s+Alignment: *(\d+))re");
    const BuildJob::Outcome listing = m_job.run(QStringList{"od65", "--dump-segments"} + objects);
    m_job.require(listing);
    m_job.result().commands.last().output.clear(); // It is of no use to a reader.
    QHash<QString, qsizetype> indexOf;
    for (const QRegularExpressionMatch& match : entry.globalMatch(listing.output)) {
        const QString name = match.captured(1);
        if (name == "NULL")
            continue;
        if (!indexOf.contains(name)) {
            indexOf[name] = m_segments.size();
            m_segments.append({name});
        }
        Segment& segment = m_segments[indexOf[name]];
        segment.size += match.captured(2).toInt();
        segment.alignment = std::lcm(segment.alignment, std::max(match.captured(3).toInt(), 1));
    }
}

void Layout::place(Segment& segment, const Assembly& assembly, const Placement& placement) {
    static const QRegularExpression blockName(R"(^ORG_(\d+)_([0-9A-F]{4})$)");
    static const QHash<QString, int> graphics{{"SPRITES", 0x3000}, {"CHARSET", 0x3800}};
    if (const auto match = blockName.match(segment.name); match.hasMatch()) {
        const Block block = placement.blocks.value(match.captured(1).toInt());
        segment.address = match.captured(2).toInt(nullptr, 16);
        segment.contents = block.contents;
        segment.location = block.location;
        return;
    }
    const auto& statements = assembly.inOrder();
    const auto named = std::ranges::find_if(statements, [&](const Statement* statement) {
        return statement->kind == Kind::Segment && statement->quoted() == segment.name;
    });
    segment.location = named == statements.end() ? m_job.copy().locate(m_job.copy().sources().value(0), 0)
                                                 : m_job.copy().locate((*named)->file, (*named)->line());
    if (graphics.contains(segment.name))
        segment.address = graphics[segment.name];
    else if (!isStandardSegment(segment.name) && segment.size > 0)
        m_unplaced << segment.name;
}

void Layout::checkFixedSegments() {
    if (!m_fixed.isEmpty() &&
        (m_fixed.first().address == c64::basicStart || m_fixed.first().address == loadAddressPlace))
        useOwnHeader(m_fixed.first().name, m_fixed.first().address == loadAddressPlace);
    const Segment* before = nullptr;
    for (const Segment& segment : std::as_const(m_fixed)) {
        const int start = *segment.address;
        if (start < (hasOwnHeader() ? loadAddressPlace : afterSysLine) || start + segment.size > endOfLoadableMemory)
            m_job.fail(segment.location, tr("This would lie from %1 to %2, but a program can be loaded only between %3 "
                                            "and %4. Move it, or have the program copy it there when it starts.")
                                             .arg(hex(start), hex(start + segment.size - 1), hex(afterSysLine),
                                                  hex(endOfLoadableMemory - 1)));
        if (before && *before->address + before->size > start)
            m_job.fail(segment.location,
                       tr("This should begin at %1, but what begins at %2 (%3, line %4) runs on to %5.")
                           .arg(hex(start), hex(*before->address), before->location.file,
                                QString::number(before->location.line), hex(*before->address + before->size - 1)));
        before = &segment;
    }
}

bool Layout::moveAfterGraphics() {
    return !std::exchange(m_afterGraphics, true);
}

void Layout::useOwnHeader(const QString& segment, bool hasLoadAddress) {
    m_header = segment;
    m_ownLoadAddress = hasLoadAddress;
}

const Segment* Layout::find(const QString& name) const {
    const auto found = std::ranges::find(m_segments, name, &Segment::name);
    return found == m_segments.end() ? nullptr : &*found;
}

const Segment& Layout::entry() const {
    for (const char* name : {"STARTUP", "CODE"})
        if (const Segment* segment = find(name); segment && segment->size > 0)
            return *segment;
    for (const Segment& segment : m_segments)
        if (segment.contents == Kind::Instruction && segment.size > 0)
            return segment;
    m_job.fail(m_job.copy().locate(m_job.copy().sources().value(0), 1),
               tr("There is nothing in the CODE segment, which is where the program would start."));
}

void Layout::warnOfUnplacedSegments() const {
    for (const QString& name : m_unplaced)
        if (name != m_header)
            m_job.report({Diagnostic::Severity::Warning, find(name)->location,
                          tr("Nothing says where the segment %1 goes, so it follows the code. To choose its address, "
                             "begin it with .org, or list a linker configuration among the project's sources.")
                              .arg(name)});
}

QString Layout::rule(const QString& name, const QString& type) const {
    const Segment* segment = find(name);
    QString text = QString("    %1: load = MAIN, type = %2, optional = yes, define = yes").arg(name, type);
    if (segment && segment->address && segment->size > 0)
        text += ", start = " + hex(*segment->address);
    else if (segment && segment->alignment > 1 && name != m_header)
        text += ", align = " + QString::number(segment->alignment);
    return text + ";\n";
}

/// The rules for the fixed segments that come before, or else after, those that may lie anywhere.
QString Layout::fixedRules(bool before) const {
    QString rules;
    for (const Segment& segment : m_fixed)
        if (segment.name != m_header && before == (m_afterGraphics && segment.address < endOfVideoBank))
            rules += rule(segment.name);
    return rules;
}

QString Layout::otherRules() const {
    QString rules;
    for (const Segment& segment : m_segments) {
        const bool isFixed = segment.address && (segment.size > 0 || isReservedSpace(segment));
        if (!isFixed && !isStandardSegment(segment.name) && segment.name != m_header)
            rules += rule(segment.name);
    }
    return rules;
}

/// Variables at an address of their own take no room in the file.
QByteArray Layout::withReservedSpace(QByteArray configuration) const {
    QString areas;
    QString rules;
    for (const Segment& segment : m_segments) {
        if (isReservedSpace(segment)) {
            areas += QString("    %1: file = \"\", start = %2, size = %3;\n")
                         .arg(segment.name, hex(*segment.address), hex(0x10000 - *segment.address));
            rules += QString("    %1: load = %1, type = bss;\n").arg(segment.name);
        }
    }
    insertBefore(configuration, "ZEROPAGE", rules);
    return configuration.replace("MEMORY {\n", "MEMORY {\n" + areas.toUtf8());
}

QByteArray Layout::configurationForAssembly() const {
    QString rules = (m_ownLoadAddress ? QString() : rule("PRG_HEADER")) +
                    (hasOwnHeader() ? rule(m_header) : QString()) + fixedRules(true);
    for (const QString name : {"LOADADDR", "EXEHDR", "STARTUP", "CODE", "LOWCODE", "RODATA", "DATA", "INIT", "ONCE"})
        if (name != m_header)
            rules += rule(name);
    // ld65 leaves a segment of type bss out of the file, which would shift whatever follows it.
    const QString later = fixedRules(false);
    rules += otherRules() + rule("BSS", later.isEmpty() ? "bss" : "rw") + later;
    return withReservedSpace(readFile(":/runtimes/c64-ca65/layout.cfg").replace("    # segments\n", rules.toUtf8()));
}

QByteArray Layout::configurationForC(QByteArray standard) const {
    for (const Segment& segment : m_segments)
        if (isStandardSegment(segment.name) && segment.alignment > 1)
            standard.insert(standard.indexOf(';', ruleOf(standard, segment.name)),
                            ", align = " + QByteArray::number(segment.alignment));
    insertBefore(standard, "CODE", fixedRules(true));
    insertBefore(standard, "INIT", otherRules() + fixedRules(false));
    return withReservedSpace(standard);
}

} // namespace aula8::cc65
