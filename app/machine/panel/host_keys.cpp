#include "app/machine/panel/host_keys.h"

namespace aula8 {
namespace {

QString specialKeyName(int key) {
    static const QHash<int, QString> names = {
        {Qt::Key_Return, "enter"},    {Qt::Key_Enter, "enter"},   {Qt::Key_Backspace, "backspace"},
        {Qt::Key_Delete, "delete"},   {Qt::Key_Escape, "escape"}, {Qt::Key_Tab, "tab"},
        {Qt::Key_Home, "home"},       {Qt::Key_Up, "up"},         {Qt::Key_Down, "down"},
        {Qt::Key_Left, "left"},       {Qt::Key_Right, "right"},   {Qt::Key_Shift, "shift"},
        {Qt::Key_Control, "control"},
    };
    if (key >= Qt::Key_F1 && key <= Qt::Key_F12)
        return 'f' + QString::number(key - Qt::Key_F1 + 1);
    return names.value(key);
}

QString typedBy(const QKeyEvent& event) {
    if (QString name = specialKeyName(event.key()); !name.isEmpty())
        return name;
    // By the key, so that neither Caps Lock nor Ctrl changes a letter. A held Shift reaches the machine by itself.
    if (event.key() >= Qt::Key_A && event.key() <= Qt::Key_Z)
        return QChar(event.key()).toLower();
    if (event.key() == Qt::Key_Dead_Circumflex)
        return "^";
    const bool printable = !event.text().isEmpty() && event.text().front().isPrint();
    return printable || event.key() > Qt::Key_AsciiTilde ? event.text() : QChar(event.key());
}

/// A release must find its press even if Shift changed meanwhile, and with it the character.
quint32 physicalKey(const QKeyEvent& event) {
    return event.nativeScanCode() != 0 ? event.nativeScanCode() : static_cast<quint32>(event.key());
}

} // namespace

void HostKeys::setMachine(const MachineDescription* machine) {
    m_machine = machine;
    releaseAll();
}

void HostKeys::setArrowsAsJoystick(bool enabled) {
    m_arrowsAsJoystick = enabled;
    releaseAll();
}

KeySet HostKeys::keysFor(const QKeyEvent& event) const {
    if (!m_machine || event.modifiers().testAnyFlags(Qt::AltModifier | Qt::MetaModifier))
        return {};
    const std::string typed = typedBy(event).toStdString();
    if (m_arrowsAsJoystick)
        if (const auto key = m_machine->findKey(typed == "control" ? "joy-fire" : "joy-" + typed))
            return KeySet().set(*key);
    const auto chord = std::ranges::find(m_machine->chords, typed, &Chord::typed);
    return chord == m_machine->chords.end() ? KeySet() : chord->keys;
}

void HostKeys::press(const QKeyEvent& event) {
    const QString typed = typedBy(event);
    const bool isSymbol = typed.size() == 1 && !typed.front().isLetter() && !typed.front().isSpace();
    m_held[physicalKey(event)] = {keysFor(event), event.key() == Qt::Key_Shift, isSymbol};
}

void HostKeys::release(const QKeyEvent& event) {
    m_held.remove(physicalKey(event));
}

KeySet HostKeys::down() const {
    const bool shiftUsedUp = std::ranges::any_of(m_held, &Held::usesUpShift);
    KeySet keys;
    for (const Held& held : m_held)
        if (!held.isShift || !shiftUsedUp)
            keys |= held.keys;
    return keys;
}

} // namespace aula8
