#include "compilers/assets/project_assets.h"
#include "lessons/engine/course/course.h"
#include "tests/support/suite.h"

#include <QtTest>

using namespace aula8;

class LessonArtTest : public QObject {
    Q_OBJECT

private slots:
    void everyArrayInAnArtFileOpensInAnEditor() {
        QStringList faults;
        int opened = 0;
        for (const Course& course : builtInCourses()) {
            for (const Lesson& lesson : course.lessons) {
                for (const QString& id : lesson.targets) {
                    const assets::ProjectAssets art(target(id), LessonRef{&course, &lesson}.solution(id).files);
                    for (const assets::Asset& asset : art.all()) {
                        // A palette may come a lesson before the sprite that uses it.
                        if (!course.artFiles.contains(asset.file) || asset.name == "palette")
                            continue;
                        if (asset.kind == assets::Asset::Kind::Unknown || !asset.readOnlyReason.isEmpty())
                            faults << QString("%1, %2: %3. %4")
                                          .arg(lesson.id, asset.name, asset.summary(), asset.readOnlyReason);
                        ++opened;
                    }
                }
            }
        }
        QVERIFY2(faults.isEmpty(),
                 qPrintable("See docs/asset-formats.md for the comment that these need:\n" + faults.join('\n')));
        QVERIFY(opened > 0);
    }
};

AULA8_SUITE(LessonArtTest)
#include "lesson_art_test.moc"
