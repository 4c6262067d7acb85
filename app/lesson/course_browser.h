#pragma once

#include "lessons/engine/workspace/workspace.h"

#include <QScrollArea>

class QGridLayout;

namespace aula8 {

/// Every course and lesson, with how far the learner has come.
class CourseBrowser : public QScrollArea {
    Q_OBJECT

public:
    /// `projectActions` become buttons: the ways to work outside the courses.
    CourseBrowser(Workspace workspace, const QList<QAction*>& projectActions);

signals:
    void lessonChosen(const LessonRef& lesson);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeTopicFilter();
    QWidget* makeCard(const Course& course);
    QWidget* makeLessonRow(const LessonRef& lesson, bool passed);
    void showTopic(const QString& topic);
    void arrangeCards();

    Workspace m_workspace;
    QGridLayout* m_grid;
    QList<QWidget*> m_cards;
};

} // namespace aula8
