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

/// Fetches every image again, and gives each the room that it now needs.
void replaceImages(QTextDocument& document, const std::function<QImage(const QString& name)>& imageNamed);

} // namespace aula8
