#include "app/inspectors/tiles/tile_form.h"

#include "app/appearance/widgets.h"

#include <QLineEdit>

namespace aula8 {

TileForm::TileForm() {
    const std::array<std::array<QString, 3>, 6> fields{{
        {"size", tr("Screen, in tiles"), tr("How many tiles wide and high one screen is, such as 12x12")},
        {"tile", tr("Tile, in pixels"), tr("How many pixels wide and high a tile is, such as 16x16")},
        {"offset", tr("Offset, in pixels"), tr("Where the game screen starts, such as 32,0 or LEFT*8,TOP*8")},
        {"screen", tr("Current screen"), tr("The variable that says which screen shows, or a number")},
        {"behaviours", tr("Behaviours array"), tr("The array with a number for each tile. 4 and up block.")},
        {"solid", tr("Tiles that block"), tr("In place of an array: numbers such as 1,4-6, or characters such as #")},
    }};
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    for (int index = 0; const auto& [name, title, help] : fields) {
        auto* field = m_fields[name] = new QLineEdit;
        field->setObjectName("tile-" + name);
        field->setToolTip(help);
        field->setAccessibleName(title);
        field->setAccessibleDescription(help);
        grid->addWidget(withRole(wrappingLabel(title), "muted"), index / 3 * 2, index % 3, Qt::AlignBottom);
        grid->addWidget(field, index / 3 * 2 + 1, index % 3);
        grid->setColumnStretch(index++ % 3, 1);
        connect(field, &QLineEdit::textEdited, this, &TileForm::edited);
    }
}

QString TileForm::options() const {
    QString options;
    for (const auto& [name, field] : m_fields.asKeyValueRange())
        if (const QString value = field->text().simplified().remove(' '); !value.isEmpty())
            options += ' ' + name + '=' + value;
    return options;
}

void TileForm::setOptions(const QMap<QString, QString>& options) {
    for (const auto& [name, field] : m_fields.asKeyValueRange())
        field->setText(options.value(name));
}

void TileForm::setWorkedOut(const QMap<QString, QString>& options) {
    for (const auto& [name, field] : m_fields.asKeyValueRange())
        field->setPlaceholderText(options.value(name));
}

} // namespace aula8
