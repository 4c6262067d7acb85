#pragma once

#include "lessons/engine/course/course.h"

#include <variant>

namespace aula8 {

/// Markdown with no code blocks. Images are SVG or PNG files, relative to the lesson's folder.
/// Links that act: `aula8:edit` (the place to edit), `aula8:open/FILE#TEXT` (the first line of the learner's FILE that
/// holds TEXT), `aula8:memory/EXPRESSION`, `aula8:sprite/ARRAY`, `aula8:map/ARRAY` and `aula8:lesson/COURSE/LESSON`.
struct Prose {
    QString markdown;
    SourceLocation origin = {}; ///< Where it begins in the page's file.
};

struct Listing {
    QString code;
    Language language = Language::Text;
    QString file; ///< The lesson's file that it comes from; empty for an example that is in none.
};

/// Where the animation of the finished result goes.
struct DemoPlace {};

using PageBlock = std::variant<Prose, Listing, DemoPlace>;

/// The page without its title, with listings taken from the lesson's files. Throws Error.
QList<PageBlock> readPage(const LessonRef& lesson, const QString& language, const QString& target);

/// What a link or an image in some Markdown points at.
struct PageLink {
    QString address;
    bool isImage = false;
    int line = 0; ///< From 0, within the Markdown.
};

QList<PageLink> linksIn(const QString& markdown);

} // namespace aula8
