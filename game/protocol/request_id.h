// Ties an answer or a failure to the request that it is for.
#pragma once

#include <cstdint>

namespace steading::protocol {

/// The interface numbers its requests from 1. What the game says of its own accord has None.
enum class RequestId : std::uint32_t { None };

} // namespace steading::protocol
