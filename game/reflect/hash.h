// Hashes of described values. They depend on the values alone, never on addresses or capacities.
#pragma once

#include "game/reflect/type.h"

#include <cstdint>
#include <string>
#include <vector>

namespace steading::reflect {

std::uint64_t hash(Value value, std::uint64_t seed = 0);

/// One hash for each field of a struct, in order.
std::vector<std::uint64_t> hashFields(Value value);

/// Sixteen hexadecimal digits.
std::string hashText(std::uint64_t hash);

} // namespace steading::reflect
