#pragma once

#include "app/highlighting/listing_highlighter.h"
#include "lessons/engine/course/page.h"

#include <QTextCursor>

namespace aula8 {

/// A lesson's page with the slow work done, ready to be laid out.
struct PageContent {
    QString markdown;     ///< With a paragraph that stands in for each listing.
    QStringList listings; ///< As HTML.

    /// Waits for the highlighter, so it belongs on a worker thread.
    static PageContent of(const QList<PageBlock>& blocks, const ListingHighlighter& highlighter,
                          const std::stop_token& stop = {});
};

/// The name of the image that the page shows for its DemoPlace.
constexpr QLatin1StringView demoImageName("aula8:demo");

/// Replaces the document's text with the page, in the theme's type and colours.
void layOutPage(const PageContent& content, QTextDocument& document);

/// Null where the document has no such image.
QTextCursor findImage(QTextDocument& document, const QString& name);

/// Sets every image to its natural size in `sizeOf`, or less where that is wider than `width`.
void fitImages(QTextDocument& document, int width, const std::function<QSize(const QString& name)>& sizeOf);

} // namespace aula8
