#include "compilers/toolchains/sdcc/library.h"

#include "compilers/source/declarations.h"
#include "compilers/support/error.h"

#include <QSet>

namespace aula8::sdcc {
namespace {

QStringList symbolsDefinedBy(const QString& name, const QByteArray& text) {
    QStringList symbols;
    if (name.endsWith(".c")) {
        for (const Declaration& declaration : readDeclarations(text, Language::C))
            if (declaration.isDefinition && !declaration.isStatic &&
                (declaration.kind == Declaration::Kind::Function || declaration.kind == Declaration::Kind::Variable))
                symbols << '_' + declaration.name;
    } else if (name.endsWith(".s")) {
        const QList<Token> tokens = tokenize(text, Language::Z80Assembly);
        for (const Tokens line : splitLines(tokens))
            if (line.size() > 1 && (line[1].is("==") || (line.size() > 2 && line[1].is(":") && line[2].is(":"))))
                symbols << line[0].toString();
    }
    return symbols;
}

} // namespace

QString dataFolderOf(const QString& program) {
    return prefixOf(program) + "/share/sdcc";
}

Library::Library(BuildJob& job, Files runtime, QStringList compiler)
    : m_job(job), m_runtime(std::move(runtime)), m_compiler(std::move(compiler)) {
    for (auto file = m_runtime.cbegin(); file != m_runtime.cend(); ++file) {
        if (!file.key().endsWith(".c") && !file.key().endsWith(".s")) {
            m_headers[file.key()] = file.value();
            job.write(runtimeFolder + file.key(), file.value());
        }
        for (const QString& symbol : symbolsDefinedBy(file.key(), file.value()))
            m_runtimeSources[symbol] = file.key();
    }
}

QList<ObjectFile> Library::complete(const QList<ObjectFile>& program) {
    QList<ObjectFile> objects = QList{compile("crt0.s")} + program;
    QSet<QString> settled;
    for (const ObjectFile& object : objects)
        settled += QSet(object.defined.begin(), object.defined.end());
    QSet<QString> compiled;
    for (qsizetype index = 0; index < objects.size(); ++index) {
        for (const QString& symbol : QStringList(objects[index].wanted)) {
            const QString source = settled.contains(symbol) ? QString() : sourceDefining(symbol);
            settled << symbol;
            if (source.isEmpty() || compiled.contains(source))
                continue;
            compiled << source;
            objects << compile(source);
            settled += QSet(objects.last().defined.begin(), objects.last().defined.end());
        }
    }
    return objects;
}

QString Library::sourceDefining(const QString& symbol) {
    if (m_runtimeSources.contains(symbol))
        return m_runtimeSources[symbol];
    const QString source = stockSourceDefining(symbol);
    if (source.isEmpty())
        return {};
    const QString path = dataFolderOf(m_job.installation().program) + "/lib/src/" + source;
    if (!QFileInfo::exists(path))
        throw Error(
            QCoreApplication::translate(
                "Sdcc", "The source of SDCC's library, %1, is missing. On Debian: sudo apt install sdcc-libraries")
                .arg(path));
    const QString name = "sdcc/" + QFileInfo(source).fileName();
    m_runtime[name] = readFile(path);
    return name;
}

QString Library::stockSourceDefining(const QString& symbol) {
    // Its assembly modules take no arguments, or have a twin in C, or else are replaced in :/runtimes/sdcc.
    static const QMap<QString, QString> inPlaceOfAssembly{
        {"___sdcc_call_hl", "z80/__sdcc_call_hl.s"},
        {"___sdcc_call_iy", "z80/__sdcc_call_iy.s"},
        {"___sdcc_enter_ix", "z80/crtenter.s"},
        {"___sdcc_heap", "z80/heap.s"},
        {"___sdcc_heap_end", "z80/heap.s"},
        {"___itoa", "__itoa.c"},
        {"___uitoa", "__itoa.c"},
        {"___ltoa", "__ltoa.c"},
        {"___ultoa", "__ltoa.c"},
    };
    if (inPlaceOfAssembly.contains(symbol))
        return inPlaceOfAssembly[symbol];
    if (m_stockIndex.isEmpty())
        m_stockIndex = readFile(dataFolderOf(m_job.installation().program) + "/lib/z80/z80.lib");

    // The archive's members are text. One made from C has a line "M name", and then one of options, before its symbols.
    const qsizetype definition = m_stockIndex.indexOf("\nS " + symbol.toLatin1() + " Def");
    const qsizetype module = definition < 0 ? -1 : m_stockIndex.lastIndexOf("\nM ", definition);
    if (module < 0 || module < m_stockIndex.lastIndexOf("\nH ", definition))
        return {};
    const qsizetype end = m_stockIndex.indexOf('\n', module + 1);
    return QString::fromLatin1(m_stockIndex.mid(module + 3, end - module - 3)) + ".c";
}

ObjectFile Library::compile(const QString& source) {
    const QString path = runtimeFolder + source;
    const QString object = path.left(path.lastIndexOf('.')) + ".rel";
    m_job.write(path, m_runtime.value(source));
    Files inputs = m_headers;
    inputs[source] = m_runtime.value(source);

    QStringList command = source.endsWith(".c") ? m_compiler : QStringList{"sdasz80", "-g"};
    if (source.startsWith("sdcc/"))
        command.removeAll("--fsigned-char");
    const BuildJob::Outcome outcome = m_job.runCached(command << "-o" << object << path, inputs, {object});
    if (!outcome.succeeded)
        throw Error(QCoreApplication::translate("Sdcc", "This SDCC cannot build the library's %1: %2")
                        .arg(source, outcome.output.simplified()));
    return ObjectFile::parse(object, m_job.read(object));
}

} // namespace aula8::sdcc
