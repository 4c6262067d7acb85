#pragma once

#include "app/inspectors/inspector_context.h"

#include <QLabel>

/// The sentences that inspectors show, as HTML. Whatever comes from the user goes through one of these.
namespace aula8::notes {

/// "$D015", "$0F"
QString address(int address);
QString byte(int value);
QString binary(int value);

QString name(const QString& name);
/// `path` is as in InspectorContext::linkRequested.
QString inspectorLink(const QString& path, const QString& text);
QString memoryLink(int address);
QString lineLink(const SourceLocation& location);
QString arrayLink(const QString& array, const QString& text);
/// The label emits actionChosen(action).
QString actionLink(const QString& action, const QString& text);

/// Which line made a write, with its text, and when.
QStringList aboutWrite(const LastWrite& write, const InspectedBuild& build);

/// Short paragraphs, whose links it follows.
class Label : public QLabel {
    Q_OBJECT

public:
    Label(InspectorContext& context, const QString& objectName);

    void setParagraphs(const QStringList& paragraphs);

signals:
    void actionChosen(const QString& action);
};

/// For what may outgrow a low panel.
QWidget* scrolling(QWidget* content);

} // namespace aula8::notes
