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
struct Setting {
    const char* key;
    Value usual;

    [[nodiscard]] Value get() const { return storedSettings().value(key, usual).template value<Value>(); }
    void set(Value value) const { storedSettings().setValue(key, value); }
};

namespace setting {

inline constexpr Setting<int> interfacePercent{"window/scale", 100};
inline constexpr Setting<bool> verticalSync{"view/vsync", true};
inline constexpr Setting<int> frameCap{"view/frameCap", 0}; ///< Zero is the display's rate.
inline constexpr Setting<bool> pauseOnDisaster{"pause/disaster", false};
inline constexpr Setting<bool> pauseOnDeath{"pause/death", false};
inline constexpr Setting<bool> pauseOnVisitors{"pause/visitors", false};
inline constexpr Setting<bool> noticeLives{"notices/lives", true};
inline constexpr Setting<bool> noticeBuildings{"notices/buildings", true};
inline constexpr Setting<bool> forecast{"notices/forecast", true};

} // namespace setting

} // namespace steading::desktop
