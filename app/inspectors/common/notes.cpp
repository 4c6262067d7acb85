#include "app/inspectors/common/notes.h"

#include "app/appearance/theme.h"
#include "app/appearance/widgets.h"

#include <QCoreApplication>
#include <QScrollArea>

namespace aula8::notes {
namespace {

QString link(const QString& kind, const QString& subject, const QString& text) {
    return QString(R"(<a style="color: %1" href="%2:%3">%4</a>)")
        .arg(theme().accent.name(), kind, subject.toHtmlEscaped(), text.toHtmlEscaped());
}

} // namespace

QString address(int address) {
    return QString::asprintf("$%04X", address);
}

QString byte(int value) {
    return QString::asprintf("$%02X", value);
}

QString binary(int value) {
    return QString::number(value, 2).rightJustified(8, '0');
}

QString name(const QString& name) {
    return "<b>" + name.toHtmlEscaped() + "</b>";
}

QString inspectorLink(const QString& path, const QString& text) {
    return link("inspector", path, text);
}

QString memoryLink(int address) {
    return inspectorLink("memory/" + notes::address(address), notes::address(address));
}

QString lineLink(const SourceLocation& location) {
    const QString place = location.file + ':' + QString::number(location.line);
    return link("line", place, place);
}

QString arrayLink(const QString& array, const QString& text) {
    return link("array", array, text);
}

QString actionLink(const QString& action, const QString& text) {
    return link("action", action, text);
}

QStringList aboutWrite(const LastWrite& write, const InspectedBuild& build) {
    const QString frame = QString::number(write.moment.frame);
    if (write.isEdit)
        return {QCoreApplication::translate("Notes", "You changed it yourself, in frame %1.").arg(frame)};
    if (write.location.line == 0)
        return {QCoreApplication::translate(
                    "Notes", "It was written in frame %1 by the instruction at %2, and not for any line of yours.")
                    .arg(frame, memoryLink(write.instruction))};

    const bool isIndirect = !build.debugInfo.lineAt(write.instruction);
    const QString line = lineLink(write.location);
    const QByteArray source = build.files.value(write.location.file).split('\n').value(write.location.line - 1);
    return {isIndirect
                ? QCoreApplication::translate("Notes", "%1 wrote it in frame %2, through a library or ROM routine:")
                      .arg(line, frame)
                : QCoreApplication::translate("Notes", "%1 wrote it in frame %2:").arg(line, frame),
            "<code>" + QString::fromUtf8(source).simplified().left(120).toHtmlEscaped() + "</code>"};
}

Label::Label(InspectorContext& context, const QString& objectName) {
    setObjectName(objectName);
    setTextFormat(Qt::RichText);
    setWordWrap(true);
    setAlignment(Qt::AlignTop);
    setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    setFocusPolicy(Qt::TabFocus);
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);

    connect(this, &QLabel::linkActivated, this, [this, &context](const QString& href) {
        const QString kind = href.section(':', 0, 0);
        const QString subject = href.section(':', 1);
        if (kind == "line")
            emit context.lineRequested({subject.section(':', 0, -2), subject.section(':', -1).toInt()});
        else if (kind == "array")
            emit context.arrayRequested(subject);
        else if (kind == "inspector")
            emit context.linkRequested(subject);
        else
            emit actionChosen(subject);
    });
}

void Label::setParagraphs(const QStringList& paragraphs) {
    QString html;
    for (const QString& paragraph : paragraphs)
        if (!paragraph.isEmpty())
            html += QString("<p style='margin: %1px 0 0 0'>").arg(html.isEmpty() ? 0 : 4) + paragraph + "</p>";
    setText(html);
}

QWidget* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidget(withRole(content, "page"));
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::TabFocus);
    return area;
}

} // namespace aula8::notes
