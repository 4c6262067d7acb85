#pragma once

#include "compilers/support/error.h"
#include "lessons/engine/course/course.h"

#include <QTemporaryDir>

namespace aula8::test {

/// A teacher's course of two lessons in a temporary folder, for tests to change and load.
class SampleCourse {
public:
    SampleCourse();

    QString path(const QString& file) const { return m_folder.filePath(file); }
    void write(const QString& file, const QByteArray& contents) const { writeFile(path(file), contents); }
    /// Throws Error unless the file has the text.
    void replace(const QString& file, const QByteArray& from, const QByteArray& to) const;

    /// Reads the folder again.
    const Course& load();
    LessonRef lesson(int number) { return {&load(), &m_course.lessons.at(number - 1)}; }

private:
    QTemporaryDir m_folder;
    Course m_course;
};

/// The text of the Error that `action` throws, or nothing.
template <class Action>
QString errorOf(Action action) {
    try {
        action();
    } catch (const Error& error) {
        return explain(error);
    }
    return {};
}

} // namespace aula8::test

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString actual = (text);                                                                                 \
        QVERIFY2(actual.contains(part), qPrintable(actual));                                                           \
    } while (false)
