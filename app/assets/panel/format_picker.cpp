#include "app/assets/panel/format_picker.h"

#include "app/appearance/widgets.h"
#include "app/assets/canvas/picture_widgets.h"
#include "app/assets/canvas/pictures.h"
#include "app/assets/editors/size_fields.h"
#include "compilers/support/error.h"

#include <QComboBox>
#include <QLineEdit>

namespace aula8::assets {

FormatPicker::FormatPicker(AssetDocument& document)
    : m_document(document), m_suggestions(new PictureList("suggestions", tr("Formats that fit"), true)),
      m_format(new QComboBox), m_size(new SizeFields), m_options(new QLineEdit), m_preview(new PictureView),
      m_outcome(wrappingLabel()), m_use(withRole(new QPushButton(tr("Use this format")), "primary")) {
    setObjectName("formatPicker");
    m_suggestions->setFocusPolicy(Qt::StrongFocus);
    m_suggestions->setMinimumHeight(60);
    m_format->setObjectName("format");
    m_format->setAccessibleName(tr("Format"));
    m_format->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const PixelFormat& format : pixelFormats())
        m_format->addItem(format.title(), format.id);
    m_format->addItem(tr("Map"), "map");
    m_format->addItem(tr("Circuit"), "circuit");
    m_size->setLimits({1, 1}, maxMapSide);
    m_options->setObjectName("options");
    m_options->setAccessibleName(tr("Options"));
    m_options->setPlaceholderText(tr("Options, such as %1").arg("palette=inks"));
    m_preview->setObjectName("formatPreview");
    m_preview->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_outcome->setObjectName("formatOutcome");
    m_use->setObjectName("useFormat");
    auto* cancel = new QPushButton(tr("Cancel"));

    QVBoxLayout* choices = column({wrappingLabel(tr("Pick the picture that looks right, or describe the format.")),
                                   m_suggestions, m_format, m_size, m_options});
    QVBoxLayout* result = column({m_preview, m_outcome});
    result->addLayout(row({nullptr, cancel, m_use}));
    QHBoxLayout* whole = row({}, 6, 12);
    whole->addLayout(choices, 1);
    whole->addLayout(result, 1);
    setLayout(whole);
    setFocusProxy(m_suggestions);

    connect(m_suggestions, &PictureList::chosen, this,
            [this] { showRecipe(m_recipes.value(m_suggestions->current())); });
    connect(m_format, &QComboBox::activated, this, &FormatPicker::showPreview);
    connect(m_size, &SizeFields::changed, this, &FormatPicker::showPreview);
    connect(m_options, &QLineEdit::textEdited, this, &FormatPicker::showPreview);
    connect(m_use, &QPushButton::clicked, this, &FormatPicker::record);
    connect(cancel, &QPushButton::clicked, this, &FormatPicker::finished);
}

void FormatPicker::offerFor(const Asset& asset) {
    m_name = asset.name;
    m_recipes = m_document.assets().suggestions(m_name);
    if (asset.kind != Asset::Kind::Unknown) {
        m_recipes.removeAll(asset.recipe);
        m_recipes.prepend(asset.recipe);
    }
    const auto previewOf = [this](int index) {
        return m_document.assets().find(m_name) ? m_document.assets().preview(m_name, m_recipes[index]) : Asset();
    };
    m_suggestions->setItems({static_cast<int>(m_recipes.size()),
                             [=, this](int index) { return contactSheetOf(m_document.assets(), previewOf(index)); },
                             [=](int index) { return previewOf(index).summary(); }},
                            76);
    m_suggestions->choose(0);
    showRecipe(m_recipes.value(0, {pixelFormats().first().id, {8, 8}}));
}

void FormatPicker::showRecipe(const Recipe& recipe) {
    const Asset asset = m_document.assets().preview(m_name, recipe);
    const QSize read = asset.kind == Asset::Kind::Map ? QSize(asset.map.width, asset.map.height)
                                                      : QSize(asset.sprite.format.width, asset.sprite.format.height);
    m_format->setCurrentIndex(m_format->findData(recipe.format));
    m_size->setValue(recipe.size.isValid() ? recipe.size : read);
    m_options->setText(Recipe{recipe.format, {}, recipe.options}.toString().section(' ', 1));
    showPreview();
}

Recipe FormatPicker::recipe() const {
    Recipe recipe = Recipe::parse(m_format->currentData().toString() + ' ' + m_options->text());
    recipe.size = m_size->value();
    // A size that the array tells by itself stays out of the comment, where it could go stale.
    const Recipe unsized{recipe.format, {}, recipe.options};
    const Asset told = m_document.assets().preview(m_name, unsized);
    const Asset given = m_document.assets().preview(m_name, recipe);
    const bool isSame = told.kind == given.kind && told.sprite == given.sprite && told.map == given.map;
    return isSame && told.readOnlyReason.isEmpty() ? unsized : recipe;
}

void FormatPicker::showPreview() {
    try {
        const Asset asset = m_document.assets().preview(m_name, recipe());
        m_preview->setImage(contactSheetOf(m_document.assets(), asset));
        m_outcome->setText(asset.readOnlyReason.isEmpty() ? asset.summary() : asset.readOnlyReason);
        m_use->setEnabled(asset.kind != Asset::Kind::Unknown);
    } catch (const Error& error) {
        m_preview->setImage({});
        m_outcome->setText(explain(error));
        m_use->setEnabled(false);
    }
}

void FormatPicker::record() {
    try {
        m_document.change([this](ProjectAssets& assets) { return assets.annotate(m_name, recipe()); });
        emit finished();
    } catch (const Error& error) {
        m_outcome->setText(explain(error));
    }
}

} // namespace aula8::assets
