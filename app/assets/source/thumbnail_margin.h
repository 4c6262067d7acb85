#pragma once

#include "app/assets/source/asset_document.h"

namespace aula8::assets {

/// A small picture beside each array of one code editor. It lies over a margin, as Scintilla's own markers are few and
/// only a line tall.
class ThumbnailMargin : public QWidget {
    Q_OBJECT

public:
    ThumbnailMargin(const AssetDocument& document, QString file, CodeEditor& editor);

    /// Null for an array of another file.
    QRect placeOf(const QString& name) const;

signals:
    void chosen(const QString& name);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    struct Entry {
        QString name;
        int line = 0;
        int lines = 0;                    ///< How many it may cover.
        std::optional<QImage> image = {}; ///< Made when it first shows.
    };

    void reload();
    void coverMargin();
    QRect placeOf(const Entry& entry) const;
    const Asset* assetAt(QPoint position) const;

    const AssetDocument& m_document;
    QString m_file;
    CodeEditor& m_editor;
    QList<Entry> m_entries;
};

} // namespace aula8::assets
