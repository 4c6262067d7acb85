#include "compilers/assets/asset_text.h"
#include "compilers/assets/source/source_array.h"

namespace aula8::assets {
namespace {

class AssemblyScanner {
public:
    AssemblyScanner(const QString& file, const QByteArray& utf8, Language language, ScannedFile& found)
        : m_file(file), m_utf8(utf8), m_language(language), m_found(found) {}

    void run() {
        const QList<Token> tokens = tokenize(m_utf8, m_language);
        for (const Tokens line : splitLines(tokens))
            readLine(line);
        finishArray();
    }

private:
    bool isEmbedded() const { return m_language == Language::C || m_language == Language::ZxBasic; }

    /// The size of the values that the next directive lays down, or 0.
    static int takeDataDirective(TokenCursor& cursor) {
        const std::size_t start = cursor.position();
        cursor.accept(".");
        for (const char* word : {"byte", "byt", "db", "defb", "defm"})
            if (cursor.accept(word))
                return 1;
        for (const char* word : {"word", "addr", "dw", "defw"})
            if (cursor.accept(word))
                return 2;
        cursor.moveTo(start);
        return 0;
    }

    void readLine(Tokens line) {
        // In BASIC, a label may stand just outside its asm block.
        if (line.size() == 1 && line[0].isWord("asm"))
            return;
        TokenCursor cursor(line);
        int size = takeDataDirective(cursor);
        if (size == 0 && cursor.peek().kind == Token::Kind::Name) {
            const Token& name = cursor.take();
            while (cursor.accept(":")) {
            }
            const bool isLabel = cursor.position() > 1;
            const int labelEnd = cursor.since(0).back().span().end();
            if (readConstant(name, cursor))
                return;
            size = takeDataDirective(cursor);
            if (size > 0 || (isLabel && cursor.atEnd())) {
                startArray(name, labelEnd);
                if (size == 0)
                    return;
            }
        }
        if (m_array && size > 0 && (m_array->items.isEmpty() || size == m_array->elementSize))
            readData(cursor, size, line);
        else
            finishArray();
    }

    bool readConstant(const Token& name, TokenCursor& cursor) {
        if ((isEmbedded() || !cursor.accept("=")) && !cursor.accept("equ"))
            return false;
        if (const Tokens value = cursor.takeItem(); !value.empty())
            m_found.constants.append({name.toString(), m_file, m_language, itemOf(value)});
        return true;
    }

    void startArray(const Token& name, int labelEnd) {
        finishArray();
        m_array.emplace();
        m_array->name = name.toString();
        m_array->file = m_file;
        m_array->language = isEmbedded() ? Language::Z80Assembly : m_language;
        m_array->line = name.line;
        m_array->nameSpan = m_array->declaration = name.span();
        m_array->body.start = labelEnd;
        m_hasNumbers = false;
    }

    void readData(TokenCursor& cursor, int size, Tokens line) {
        m_array->elementSize = size;
        do {
            cursor.accept("#");
            const Tokens item = cursor.takeItem();
            if (item.empty())
                break;
            if (item.size() == 1 && item[0].kind == Token::Kind::String) {
                m_array->addString(item[0]);
            } else {
                m_array->items << itemOf(item);
                m_hasNumbers = true;
            }
        } while (cursor.accept(","));
        if (!cursor.atEnd() || line.back().is(","))
            m_array->problem = AssetText::tr("It is half typed: line %1 is not complete.").arg(line.back().line);

        int end = line.back().span().end();
        while (end < m_utf8.size() && m_utf8[end] != '\r' && m_utf8[end] != '\n')
            ++end;
        m_array->lastLine = line.back().line;
        m_array->body.length = end - m_array->body.start;
        m_array->declaration.length = end - m_array->declaration.start;
    }

    void finishArray() {
        if (m_array && m_array->items.size() == 1)
            m_found.constants.append({m_array->name, m_file, m_array->language, m_array->items[0], true});
        else if (m_array && !m_array->items.isEmpty() && !(m_array->isText() && m_hasNumbers))
            m_found.arrays << *m_array;
        m_array.reset();
    }

    const QString& m_file;
    const QByteArray& m_utf8;
    Language m_language;
    ScannedFile& m_found;
    std::optional<SourceArray> m_array;
    bool m_hasNumbers = false;
};

} // namespace

void scanAssembly(const QString& file, const QByteArray& utf8, Language language, ScannedFile& found) {
    AssemblyScanner(file, utf8, language, found).run();
}

} // namespace aula8::assets
