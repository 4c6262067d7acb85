#include "tests/lessons/support/sample_course.h"

#include <QDirIterator>

namespace aula8::test {

SampleCourse::SampleCourse() {
    const QDir original(AULA8_SOURCE_DIR "/tests/data/course");
    for (QDirIterator file(original.path(), QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
        const QString source = file.next();
        write(original.relativeFilePath(source), readFile(source));
    }
}

void SampleCourse::replace(const QString& file, const QByteArray& from, const QByteArray& to) const {
    QByteArray contents = readFile(path(file));
    if (!contents.contains(from))
        throw Error(file + " does not have " + from);
    write(file, contents.replace(from, to));
}

const Course& SampleCourse::load() {
    m_course = Course::load(m_folder.path());
    return m_course;
}

} // namespace aula8::test
