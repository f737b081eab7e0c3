// Keys on layouts such as the Cyrillic and the Greek, which have none of the letters that commands are bound to.
#pragma once

#include <Qt>

class QKeyEvent;

namespace steading::desktop {

/// The key itself on a Latin layout, so that AZERTY and Dvorak keep their letters. On any other, what an American
/// keyboard has in that place, which is also printed on the cap.
[[nodiscard]] Qt::Key latinKeyOf(const QKeyEvent& event);

} // namespace steading::desktop
