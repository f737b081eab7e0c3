// The palette, the text size and reduced motion, between starts.
#pragma once

#include "panels/theme/appearance.h"

namespace steading::desktop {

/// What cannot be read counts as no choice.
[[nodiscard]] theme::Appearance storedAppearance();
void storeAppearance(const theme::Appearance& appearance);

/// Gives the application's theme the stored appearance.
void applyStoredAppearance();

} // namespace steading::desktop
