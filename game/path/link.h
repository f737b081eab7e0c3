// A way between two cells that are not neighbours.
#pragma once

#include "game/base/cell.h"

namespace steading::path {

/// It runs both ways, and costs what a straight walk over cells like its ends would. It is shut while an end is
/// blocked.
struct Link {
    Cell from;
    Cell to;

    bool operator==(const Link&) const = default;
};

} // namespace steading::path
