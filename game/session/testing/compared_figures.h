// The figures by which one town has done better than another.
#pragma once

#include "game/protocol/testing/comparing.h"
#include "game/world/world.h"

namespace steading::session {

/// The main ones always; deaths by cause and stocks of single goods where either town has any. The rules must be the
/// same.
std::vector<protocol::ComparedFigure> comparedFigures(const World& here, const World& there);

} // namespace steading::session
