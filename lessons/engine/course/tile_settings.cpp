#include "lessons/engine/course/tile_settings.h"

#include "compilers/support/error.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace aula8 {

TileSettings TileSettings::parse(const QString& text) {
    static const QRegularExpression option(
        R"(^(?:(?:zx|cpc|c64)\.)?)"
        R"((?:(?:size|tile)=[1-9]\d{0,2}x[1-9]\d{0,2}|offset=[^,]+,[^,]+|(?:screen|behaviours|solid)=.+)$)");
    const QStringList words = text.simplified().split(' ');
    TileSettings settings{words[0]};
    for (const QString& word : words.sliced(1)) {
        if (!option.match(word).hasMatch())
            throw Error(QCoreApplication::translate("TileSettings", "The tile inspector does not understand \"%1\". "
                                                                    "Sizes look like 16x16, and an offset like 32,0.")
                            .arg(word));
        settings.options[word.section('=', 0, 0)] = word.section('=', 1);
    }
    return settings;
}

QString TileSettings::toString() const {
    QStringList words{map};
    for (const auto& [name, value] : options.asKeyValueRange())
        words << name + '=' + value;
    return words.join(' ');
}

QSize TileSettings::sizeOption(const QString& name) const {
    const QStringList sides = options.value(name).split('x');
    return sides.size() == 2 ? QSize(sides[0].toInt(), sides[1].toInt()) : QSize();
}

} // namespace aula8
