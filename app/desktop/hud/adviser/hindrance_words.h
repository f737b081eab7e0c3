// What holds up a building, in words for the steward's advice and for the stories of deaths.
#pragma once

#include "game/orders/hindrance.h"
#include "game/protocol/catalogue.h"

#include <QString>

namespace steading::desktop {

/// A sentence that names the building and what is wrong with it.
QString hindranceText(const Hindrance& hindrance, const protocol::Catalogue& catalogue);

/// What to do about it, with no full stop.
QString remedyText(const Hindrance& hindrance, const protocol::Catalogue& catalogue);

} // namespace steading::desktop
