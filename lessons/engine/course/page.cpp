#include "lessons/engine/course/page.h"

#include "lessons/engine/course/course_folder.h"
#include "lessons/engine/course/lesson_code.h"
#include "lessons/engine/support/toml_table.h"

#include <QRegularExpression>

namespace aula8 {
namespace {

class PageReader {
    Q_DECLARE_TR_FUNCTIONS(PageReader)

public:
    PageReader(const LessonRef& lesson, const QString& language, const QString& targetId)
        : m_lesson(lesson), m_target(target(targetId)), m_language(lesson.course->nearestLanguage(language)),
          m_path(requireFileOfCourse(lesson, "page." + m_language + ".md")), m_lines(readLines(m_path)),
          m_starter(lesson, LessonCode::Stage::Starter, targetId, language) {}

    QList<PageBlock> read() {
        while (m_number < m_lines.size()) {
            const QString& line = m_lines.at(m_number++);
            if (line.startsWith("```")) {
                endProse();
                m_blocks << readExample(line.sliced(3).trimmed());
            } else if (line.startsWith("@@")) {
                endProse();
                m_blocks << readDirective(line.simplified().split(' ').sliced(1));
            } else if (!m_prose.markdown.isEmpty() || !line.trimmed().isEmpty()) {
                if (m_prose.markdown.isEmpty())
                    m_prose.origin = {m_path, m_number};
                m_prose.markdown += line + '\n';
            }
        }
        endProse();
        return m_blocks;
    }

private:
    void endProse() {
        for (const PageLink& link : linksIn(m_prose.markdown))
            if (link.isImage && !fileOfCourse(m_lesson, link.address))
                throw faultAt(m_path, m_prose.origin.line + link.line,
                              tr("The image %1 is missing, or lies outside the course.").arg(link.address));
        if (!m_prose.markdown.isEmpty())
            m_blocks << std::exchange(m_prose, {});
    }

    Listing readExample(const QString& ending) {
        const qsizetype end = m_lines.indexOf(QRegularExpression(R"(```\s*)"), m_number);
        if (end < 0)
            throw faultAt(m_path, m_number, tr("This example has no closing ```."));
        const QString code = m_lines.sliced(m_number, end - m_number).join('\n');
        m_number = end + 1;
        return {code, m_target.languageOf("example." + ending), {}};
    }

    PageBlock readDirective(const QStringList& words) const {
        if (words == QStringList{"demo"})
            return DemoPlace{};
        if (words.size() != 2 || (words[0] != "listing" && words[0] != "solution"))
            throw faultAt(m_path, m_number, tr("Write \"@@ demo\", \"@@ listing PART\" or \"@@ solution PART\"."));
        const auto excerpt =
            words[0] == "listing"
                ? m_starter.excerpt(words[1])
                : LessonCode(m_lesson, LessonCode::Stage::Solution, m_target.id, m_language).excerpt(words[1]);
        if (!excerpt)
            throw faultAt(m_path, m_number, tr("The lesson has no file or part called \"%1\".").arg(words[1]));
        return Listing{excerpt->code, m_target.languageOf(excerpt->file), excerpt->file};
    }

    LessonRef m_lesson;
    const Target& m_target;
    QString m_language;
    QString m_path;
    QStringList m_lines;
    LessonCode m_starter;
    int m_number = 0;
    Prose m_prose;
    QList<PageBlock> m_blocks;
};

} // namespace

QList<PageBlock> readPage(const LessonRef& lesson, const QString& language, const QString& target) {
    return PageReader(lesson, language, target).read();
}

QList<PageLink> linksIn(const QString& markdown) {
    // Code spans are matched too, so that "table[i](x)" in one is passed over.
    static const QRegularExpression link(R"(`[^`]*`|(!?)\[(?:`[^`]*`|[^\]`])*\]\(\s*([^)\s]*)[^)]*\))");
    QList<PageLink> links;
    for (const QRegularExpressionMatch& match : link.globalMatch(markdown))
        if (match.hasCaptured(2))
            links << PageLink{match.captured(2), match.captured(1) == "!",
                              static_cast<int>(QStringView(markdown).first(match.capturedStart()).count('\n'))};
    return links;
}

} // namespace aula8
