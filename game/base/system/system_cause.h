// The system's reason for a failure, as a message.
#pragma once

#include "game/base/message.h"

#include <system_error>

namespace steading {

/// The causes that a player may meet have keys, since the C library translates only into the system's language. Any
/// other is in the library's own words.
Message systemCause(std::error_code code);

/// That which errno holds.
Message systemCause();

} // namespace steading
