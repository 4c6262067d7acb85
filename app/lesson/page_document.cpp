#include "app/lesson/page_document.h"

#include "app/appearance/theme.h"

#include <QTextBlock>
#include <QTextDocument>
#include <QTextTable>

namespace aula8 {
namespace {

/// From Unicode's private use area, so that no page holds it.
constexpr QChar listingMark(0xE000);

struct Run {
    QTextCursor selection;
    QTextCharFormat format;
};

/// A list, since changing a format while walking the fragments would move them.
QList<Run> runsOf(QTextDocument& document) {
    QList<Run> runs;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next())
        for (auto at = block.begin(); !at.atEnd(); ++at) {
            QTextCursor selection(&document);
            selection.setPosition(at.fragment().position());
            selection.setPosition(at.fragment().position() + at.fragment().length(), QTextCursor::KeepAnchor);
            runs << Run{selection, at.fragment().charFormat()};
        }
    return runs;
}

QFont pageCodeFont() {
    QFont font = codeFont();
    font.setPointSizeF(font.pointSizeF() - 0.75);
    return font;
}

void styleRuns(QTextDocument& document) {
    for (auto& [selection, format] : runsOf(document)) {
        const int headingLevel = selection.blockFormat().headingLevel();
        if (format.fontFixedPitch()) {
            format.setFontFamilies(codeFont().families());
            format.setFontPointSize(codeFont().pointSizeF());
            format.setBackground(theme().window);
        }
        if (headingLevel > 0) {
            format.clearProperty(QTextFormat::FontSizeAdjustment);
            format.setFontPointSize(readingFont().pointSizeF() * (headingLevel <= 2 ? 1.2 : 1.05));
            format.setFontWeight(QFont::DemiBold);
        }
        if (format.isAnchor()) {
            format.setForeground(theme().accent);
            format.setFontUnderline(true);
        }
        selection.setCharFormat(format);
    }
}

void styleBlocks(QTextDocument& document) {
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        const bool isImage = block.text() == QChar::ObjectReplacementCharacter;
        const bool isTight = cursor.currentTable() != nullptr;
        format.setTopMargin(format.headingLevel() > 0 ? 16 : 0);
        format.setBottomMargin(isTight ? 0 : block.textList() || format.headingLevel() > 0 ? 6 : 10);
        if (isImage)
            format.setAlignment(Qt::AlignHCenter);
        else
            format.setLineHeight(2 + readingFont().pointSizeF() / 8, QTextBlockFormat::LineDistanceHeight);
        format.setNonBreakableLines(false);
        cursor.setBlockFormat(format);
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames())
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorder(1);
            format.setBorderCollapse(true);
            format.setBorderBrush(theme().border);
            format.setCellSpacing(0);
            format.setCellPadding(5);
            format.setBottomMargin(12);
            table->setFormat(format);
        }
}

void insertListing(QTextCursor& cursor, const QString& html) {
    // A table and not a frame, as only a table hides the empty paragraphs around it.
    QTextTableFormat format;
    format.setBackground(theme().window);
    format.setBorder(0);
    format.setCellSpacing(0);
    format.setCellPadding(8);
    format.setBottomMargin(12);
    format.setWidth(QTextLength(QTextLength::PercentageLength, 100));
    cursor.removeSelectedText();
    cursor.setBlockFormat({});
    QTextCursor inside = cursor.insertTable(1, 1, format)->firstCursorPosition();
    inside.setBlockFormat({});

    QTextDocument listing;
    listing.setHtml("<span style='white-space: pre-wrap'>" + QString(html).replace('\n', "<br>") + "</span>");
    for (auto& [selection, colours] : runsOf(listing)) {
        colours.setFont(pageCodeFont(), QTextCharFormat::FontPropertiesSpecifiedOnly);
        inside.insertText(selection.selectedText().replace(QChar::LineSeparator, '\n'), colours);
    }
}

} // namespace

PageContent PageContent::of(const QList<PageBlock>& blocks, const ListingHighlighter& highlighter,
                            const std::stop_token& stop) {
    PageContent content;
    QList<Listing> listings;
    for (const PageBlock& block : blocks) {
        if (const auto* prose = std::get_if<Prose>(&block)) {
            content.markdown += prose->markdown;
        } else if (const auto* listing = std::get_if<Listing>(&block)) {
            content.markdown += listingMark;
            listings << *listing;
        } else {
            content.markdown += "![demo](" + demoImageName + ')';
        }
        content.markdown += "\n\n";
    }
    content.listings = highlighter.toHtml(listings, stop);
    return content;
}

void layOutPage(const PageContent& content, QTextDocument& document) {
    document.setUndoRedoEnabled(false);
    document.setDefaultFont(readingFont());
    document.setIndentWidth(20);
    document.setMarkdown(content.markdown, QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                                               QTextDocument::MarkdownNoHTML);
    QTextCursor editing(&document);
    editing.beginEditBlock();
    styleRuns(document);
    styleBlocks(document);
    for (const QString& listing : content.listings) {
        QTextCursor place = document.find(listingMark);
        if (!place.isNull())
            insertListing(place, listing);
    }
    editing.endEditBlock();
}

QTextCursor findImage(QTextDocument& document, const QString& name) {
    QTextCursor found(&document);
    do
        found = document.find(QChar(QChar::ObjectReplacementCharacter), found);
    while (!found.isNull() && found.charFormat().toImageFormat().name() != name);
    return found;
}

void replaceImages(QTextDocument& document, const std::function<QImage(const QString&)>& imageNamed) {
    for (auto& [selection, format] : runsOf(document)) {
        if (!format.isImageFormat())
            continue;
        QTextImageFormat place = format.toImageFormat();
        const QImage image = imageNamed(place.name());
        document.addResource(QTextDocument::ImageResource, QUrl(place.name()), image);
        place.setWidth(image.deviceIndependentSize().width());
        place.setHeight(image.deviceIndependentSize().height());
        selection.setCharFormat(place);
    }
}

} // namespace aula8
