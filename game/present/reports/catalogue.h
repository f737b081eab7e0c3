// Copies out of the rules what the interface needs to name and offer things.
#pragma once

#include "game/protocol/catalogue.h"

namespace steading {
struct Rules;
}

namespace steading::present {

[[nodiscard]] protocol::Catalogue catalogueOf(const Rules& rules);

} // namespace steading::present
