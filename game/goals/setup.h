// What a scenario gives its town before play begins: people, a rank, buildings, goods, an omen.
#pragma once

#include "game/world/world.h"

namespace steading::goals {

/// Reads the scenario's `setup` by the world's own rules, and does what it says. The town does not count as tampered
/// with. An error gives the file, the line and the key.
Result<> setUp(World& world, std::string_view scenario);

} // namespace steading::goals
