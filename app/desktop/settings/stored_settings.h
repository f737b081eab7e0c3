// What is remembered between starts, in the platform's usual place: ~/.config/steading/steading.conf on Linux.
#pragma once

#include <QSettings>

namespace steading::desktop {

[[nodiscard]] inline QSettings storedSettings()
{
    return QSettings(QStringLiteral("steading"), QStringLiteral("steading"));
}

/// One of the player's choices, with what it is until they make it.
template <class Value>
struct StoredSetting {
    const char* key;
    Value usual;

    /// What cannot be read as a Value counts as no choice.
    [[nodiscard]] Value get() const
    {
        QVariant stored = storedSettings().value(key, usual);
        return stored.convert(QMetaType::fromType<Value>()) ? stored.value<Value>() : usual;
    }
    void set(Value value) const { storedSettings().setValue(key, value); }
};

namespace setting {

/// A code such as "de", or empty for the system's.
inline constexpr const char* languageKey = "window/language";
inline constexpr StoredSetting<int> interfacePercent{"window/scale", 100};
inline constexpr StoredSetting<bool> verticalSync{"view/vsync", true};
inline constexpr StoredSetting<int> frameCap{"view/frameCap", 0}; ///< Zero is the display's rate.
inline constexpr StoredSetting<bool> panAtEdges{"view/panAtEdges", true};
inline constexpr StoredSetting<bool> pauseOnDisaster{"pause/disaster", false};
inline constexpr StoredSetting<bool> pauseOnDeath{"pause/death", false};
inline constexpr StoredSetting<bool> pauseOnVisitors{"pause/visitors", false};
inline constexpr StoredSetting<bool> pauseOnQuestion{"pause/question", true};
inline constexpr StoredSetting<bool> pauseInDialogs{"pause/dialogs", true};
inline constexpr StoredSetting<bool> pauseWhenMinimised{"pause/minimised", true};
inline constexpr StoredSetting<bool> pauseInBackground{"pause/background", false};
inline constexpr StoredSetting<bool> noticeLives{"notices/lives", true};
inline constexpr StoredSetting<bool> noticeBuildings{"notices/buildings", true};
inline constexpr StoredSetting<bool> forecast{"notices/forecast", true};

} // namespace setting

} // namespace steading::desktop
