#include "compilers/assets/reading/size_names.h"

#include <QRegularExpression>

namespace aula8::assets {
namespace {

const QRegularExpression& wordsFor(Axis axis) {
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression words[]{
        QRegularExpression("width|anchura|ancho|columnas|columns|cols|_w$", anyCase),
        QRegularExpression("height|altura|alto|rows|filas|_h$", anyCase),
        QRegularExpression("frames|screens|pantallas|count|^num_?", anyCase),
    };
    return words[static_cast<int>(axis)];
}

QString stemOf(QString name) {
    for (const Axis axis : {Axis::Width, Axis::Height, Axis::Count})
        name.remove(wordsFor(axis));
    return name.remove('_').toLower();
}

} // namespace

bool measures(const QString& constant, Axis axis) {
    return constant.contains(wordsFor(axis));
}

bool isNamedAfter(const QString& constant, const QString& array) {
    const QString stem = stemOf(constant);
    const QString name = QString(array).remove('_').toLower();
    return stem.size() >= 3 && (name.contains(stem) || (name.startsWith("map") && stem.startsWith("map")));
}

const Constant* sizeConstantOf(const SourceSet& sources, const QString& array, Axis axis) {
    const Constant* best = nullptr;
    const auto closeness = [&](const Constant& constant) {
        const QString stem = stemOf(constant.name);
        return std::pair(array.startsWith(stem.left(3), Qt::CaseInsensitive), stem.size());
    };
    for (const ScannedFile& file : sources.files())
        for (const Constant& constant : file.constants)
            if (!constant.isVariable && measures(constant.name, axis) && isNamedAfter(constant.name, array) &&
                (!best || closeness(constant) > closeness(*best)))
                best = &constant;
    return best;
}

} // namespace aula8::assets
