#pragma once

#include "app/assets/source/asset_document.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace aula8::assets {

class PictureList;
class PictureView;
class SizeFields;

/// Asks how to read an array, shows the answer as it is given, and records it in a comment.
class FormatPicker : public QWidget {
    Q_OBJECT

public:
    explicit FormatPicker(AssetDocument& document);

    /// Starts from the array's own recipe, or else from the likeliest.
    void offerFor(const Asset& asset);
    void showPreview();

signals:
    void finished();

private:
    void showRecipe(const Recipe& recipe);
    /// Throws Error.
    Recipe recipe() const;
    void record();

    AssetDocument& m_document;
    QString m_name;
    QList<Recipe> m_recipes;
    PictureList* m_suggestions;
    QComboBox* m_format;
    SizeFields* m_size;
    QLineEdit* m_options;
    PictureView* m_preview;
    QLabel* m_outcome;
    QPushButton* m_use;
};

} // namespace aula8::assets
