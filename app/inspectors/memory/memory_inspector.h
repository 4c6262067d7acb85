#pragma once

#include "app/inspectors/common/notes.h"
#include "app/inspectors/inspector.h"

#include <QFutureWatcher>

class QComboBox;
class QLineEdit;
class QStackedWidget;
class QStringListModel;

namespace aula8 {

class BitmapView;
class GlossaryView;
class HexView;
class MemoryMap;

/// Several views of memory around one cursor, and what is known about the byte under it.
class MemoryInspector : public Inspector {
    Q_OBJECT

public:
    explicit MemoryInspector(InspectorContext& context);

    /// An expression, an address, or a name from the machine's glossary.
    void reveal(const QString& expression) override;

protected:
    void watch(bool watching) override;
    void takeBuild() override;
    void refresh() override;

private:
    void connectViews();
    void takeMachine();
    void takeNames();
    void showView();
    void takeBank();
    bool showsCpuMemory() const;
    void goToWanted();
    void edit(std::uint16_t address, std::uint8_t value);
    void askWhoWrote();
    void tellWhoWrote();
    void describeCursor();
    QString nameOf(std::uint16_t address) const;

    QLineEdit* m_wanted;
    QStringListModel* m_completions;
    QComboBox* m_viewChoice;
    QComboBox* m_bankChoice;
    QStackedWidget* m_views;
    HexView* m_hex;
    BitmapView* m_bitmap;
    MemoryMap* m_map;
    GlossaryView* m_glossary;
    QLabel* m_description;
    notes::Label* m_notes;

    const Anatomy* m_anatomy = nullptr;
    Bytes m_shown; ///< 65,536 bytes: the CPU's, or the chosen bank at its address.
    QString m_problem;
    QString m_writer; ///< The answer to "who wrote it?"
    QFutureWatcher<std::optional<LastWrite>> m_question;
    /// A new build can move a symbol, and memory to find it in arrives a moment later.
    bool m_mustFindWanted = true;
};

} // namespace aula8
