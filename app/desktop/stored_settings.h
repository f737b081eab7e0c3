// What is remembered between starts, in the platform's usual place: ~/.config/steading/steading.conf on Linux.
#pragma once

#include <QSettings>

namespace steading::desktop {

[[nodiscard]] inline QSettings storedSettings()
{
    return QSettings(QStringLiteral("steading"), QStringLiteral("steading"));
}

} // namespace steading::desktop
