// Reads and writes profiles away from the GUI thread.
#pragma once

#include "game/base/result.h"
#include "game/profile/profile.h"

#include <QString>

#include <functional>

class QObject;

namespace steading {

class PanelContext;

enum class ProfileFormat : std::uint8_t { Profile, ChromeTrace, Csv };

[[nodiscard]] QString filterOf(ProfileFormat format);
[[nodiscard]] QString suggestedName(ProfileFormat format);

/// Replaces the file only once the new one is whole. The outcome is told through PanelContext::notify.
void writeProfile(PanelContext& context, const QString& file, ProfileFormat format, profile::Profile profile);

/// Calls `loaded` on the GUI thread, unless `receiver` is gone by then or the file is bad, which is notified.
void readProfile(PanelContext& context, QObject& receiver, const QString& file,
                 std::function<void(profile::Profile)> loaded);

} // namespace steading
