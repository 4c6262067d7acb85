#pragma once

#include "app/support/background_job.h"
#include "compilers/assets/project_assets.h"

#include <QDialog>

class QCheckBox;
class QLabel;

namespace aula8::assets {

class PictureView;
class SizeFields;

/// Shows what a file would make of an asset. It changes nothing itself.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(ProjectAssets assets, const Asset& asset, QString path, QWidget* parent);

    /// Once it is accepted.
    const Asset& imported() const { return m_imported; }

private:
    void read();

    ProjectAssets m_assets;
    Asset m_original;
    Asset m_imported;
    QString m_path;
    BackgroundJob m_reading;
    PictureView* m_preview;
    QLabel* m_outcome;
    QCheckBox* m_cutsFrames;
    SizeFields* m_frameSize;
    QCheckBox* m_choosesPens;
    QPushButton* m_accept = nullptr;
};

} // namespace aula8::assets
