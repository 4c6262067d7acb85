#pragma once

#include <QSettings>

namespace aula8 {

template <typename T>
struct Preference {
    const char* key;
    T fallback = {};

    T get() const { return QSettings().value(key, QVariant::fromValue(fallback)).template value<T>(); }
    void set(const T& value) const { QSettings().setValue(key, QVariant::fromValue(value)); }
};

namespace preferences {

inline const Preference<QString> language{"window/language"}; ///< "en", "es", or empty for the system's.
inline const Preference<QString> theme{"window/theme"};       ///< "light", "dark", or empty for the system's.
inline const Preference<int> zoom{"window/zoom"};             ///< Points added to the size of code and lessons.
inline const Preference<QByteArray> geometry{"window/geometry"};
inline const Preference<QByteArray> columns{"window/columns"};
inline const Preference<QString> workspace{"work/workspace"}; ///< Empty for the default one.
inline const Preference<QString> lastLesson{"work/lastLesson"};
inline const Preference<QString> lastProject{"work/lastProject"};
inline const Preference<bool> replayAfterEdit{"machine/replayAfterEdit", true};
inline const Preference<bool> muted{"machine/muted"};
inline const Preference<bool> arrowsAsJoystick{"machine/arrowsAsJoystick", true};

} // namespace preferences
} // namespace aula8
