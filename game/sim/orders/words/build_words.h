// The words that place one building or turn an area, which several verbs share.
#pragma once

#include "game/sim/orders/words/order_reader.h"
#include "game/sim/orders/words/order_writer.h"

namespace steading {

/// Takes one of `rot N`, `angle A` and `offset X Y`, if that comes next.
bool readTurning(OrderReader& words, std::optional<Angle>& angle, Point& offset);
void writeAngle(OrderWriter& words, Angle angle);
void writeOffset(OrderWriter& words, Point offset);

/// Two cells, and then `angle A` if it is turned.
void readTurnedArea(OrderReader& words, Area& area, Angle& angle);
void writeTurnedArea(OrderWriter& words, Area area, Angle angle);

/// Reads all that may follow the corner, and returns the angle if one was given.
std::optional<Angle> readBuildOptions(OrderReader& words, orders::Build& order);

/// The kind, the corner and the options.
void writeBuild(OrderWriter& words, const orders::Build& order);

} // namespace steading
