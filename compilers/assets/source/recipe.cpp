#include "compilers/assets/source/recipe.h"

#include "compilers/assets/art/sprite_format.h"
#include "compilers/assets/asset_text.h"
#include "compilers/support/error.h"

#include <QRegularExpression>

namespace aula8::assets {
namespace {

/// In the order in which they are written.
QStringList optionsOf(const Recipe& recipe) {
    if (recipe.isMap())
        return {"tiles", "legend", "first", "empty", "behaviours", "solid", "deadly", "pickup", "start"};
    return {"palette", "attributes", "mask", "padding"};
}

} // namespace

Recipe Recipe::parse(const QString& text) {
    static const auto unicode = QRegularExpression::UseUnicodePropertiesOption;
    static const QRegularExpression word(R"re((\w+)=(?:"([^"]*)"|(\S*))|(\d{1,6})[x×](\d{1,6})(?!\S)|\S+)re", unicode);
    Recipe recipe;
    for (const QRegularExpressionMatch& match : word.globalMatch(text)) {
        const QString whole = match.captured();
        if (recipe.format.isEmpty() && (whole == "none" || Recipe{whole}.isMap() || findPixelFormat(whole)))
            recipe.format = whole;
        else if (!recipe.format.isEmpty() && match.hasCaptured(4))
            recipe.size = {match.captured(4).toInt(), match.captured(5).toInt()};
        else if (!recipe.format.isEmpty() && optionsOf(recipe).contains(match.captured(1)))
            recipe.options[match.captured(1)] = match.captured(2).replace(QChar::Nbsp, ' ') + match.captured(3);
        else
            throw Error(AssetText::tr("Its \"aula8:\" comment says \"%1\", which this version of Aula8 does not know.")
                            .arg(whole));
    }
    if (recipe.format.isEmpty())
        throw Error(AssetText::tr("Its \"aula8:\" comment names no format."));
    return recipe;
}

QString Recipe::toString() const {
    // A backslash or an underscore at the end of a line would join the next one to the comment.
    static const QRegularExpression needsQuotes(R"( |[\\_]$)");
    QStringList words{format};
    if (size.isValid())
        words << QString("%1x%2").arg(size.width()).arg(size.height());
    for (const QString& name : optionsOf(*this))
        if (const auto value = options.find(name); value != options.end())
            words << name + '=' + (value->contains(needsQuotes) ? '"' + *value + '"' : *value);
    return words.join(' ');
}

} // namespace aula8::assets
