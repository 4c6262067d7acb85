#include "app/assets/panel/import_dialog.h"

#include "app/appearance/widgets.h"
#include "app/assets/canvas/picture_widgets.h"
#include "app/assets/canvas/pictures.h"
#include "app/assets/editors/size_fields.h"
#include "app/assets/exchange/exchange.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileInfo>

namespace aula8::assets {

ImportDialog::ImportDialog(ProjectAssets assets, const Asset& asset, QString path, QWidget* parent)
    : QDialog(parent), m_assets(std::move(assets)), m_original(asset), m_path(std::move(path)),
      m_preview(new PictureView), m_outcome(wrappingLabel()),
      m_cutsFrames(new QCheckBox(tr("Cut it into frames of another size"))), m_frameSize(new SizeFields),
      m_choosesPens(new QCheckBox(tr("Choose the colours that suit the picture"))) {
    setWindowTitle(tr("Import %1 into %2").arg(QFileInfo(m_path).fileName(), asset.name));
    m_preview->setObjectName("importPreview");
    m_preview->setMinimumSize(420, 280);
    m_outcome->setObjectName("importOutcome");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_accept = withRole(buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole), "primary");
    m_accept->setObjectName("acceptImport");
    QVBoxLayout* layout = column({m_preview, m_outcome, m_cutsFrames, m_frameSize, m_choosesPens, buttons}, 14, 8);
    layout->setStretchFactor(m_preview, 1);
    setLayout(layout);

    const bool isSprite = asset.kind == Asset::Kind::Sprite;
    m_cutsFrames->setVisible(isSprite);
    m_choosesPens->setVisible(isSprite && !asset.sprite.format.hasAttributes());
    m_frameSize->hide();
    if (isSprite) {
        m_frameSize->setLimits(asset.sprite.format.pixels->sizeStep(), maxSpriteSide);
        m_frameSize->setValue({asset.sprite.format.width, asset.sprite.format.height});
    }

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_cutsFrames, &QCheckBox::toggled, m_frameSize, &QWidget::setVisible);
    connect(m_cutsFrames, &QCheckBox::toggled, this, &ImportDialog::read);
    connect(m_choosesPens, &QCheckBox::toggled, this, &ImportDialog::read);
    connect(m_frameSize, &SizeFields::changed, this, &ImportDialog::read);
    read();
}

void ImportDialog::read() {
    m_accept->setEnabled(false);
    m_outcome->setText(tr("Reading…"));
    const FitOptions options{m_cutsFrames->isChecked() ? m_frameSize->value() : QSize(), m_choosesPens->isChecked()};
    m_reading.start(
        [assets = m_assets, original = m_original, path = m_path, options](const std::stop_token&) {
            // Written to a copy, so that the preview is what the source can really hold.
            ProjectAssets trial = assets;
            Asset asset = original;
            if (asset.kind == Asset::Kind::Map)
                trial.write(asset.name, asset.map = importMap(path, original.map));
            else
                trial.write(asset.name, asset.sprite = importSprite(path, original.sprite, options));
            return std::pair(asset, contactSheetOf(trial, asset));
        },
        [this](const std::pair<Asset, QImage>& outcome) {
            m_imported = outcome.first;
            m_preview->setImage(outcome.second);
            m_outcome->setText(m_imported.summary());
            m_accept->setEnabled(true);
        },
        [this](const QString& message) {
            m_preview->setImage({});
            m_outcome->setText(message);
        });
}

} // namespace aula8::assets
