// Between the words that found a town and the `Start` that they stand for.
#pragma once

#include "game/goals/scenarios.h"
#include "game/protocol/files.h"
#include "game/worldgen/start.h"

namespace steading::play {

/// Reads the mod and the heightmap that they name. The error names the word or the file at fault.
Result<Start> startOf(const protocol::StartOptions& options);

/// The arguments that found the same town again, quoted for a shell. The mod is left out, so that a script can be
/// tried with it and without.
std::string startArguments(const protocol::StartOptions& options, const Start& start);

/// A scenario chooses all but the town's name, the mod and whether there is rewinding.
protocol::StartOptions optionsOf(const goals::Scenario& scenario, const protocol::StartOptions& asked);

} // namespace steading::play
