// The game's answer to a Gesture: the exact order that it comes to, and what would become of that order.
#pragma once

#include "game/base/geometry/footprint.h"
#include "game/orders/commands.h"
#include "game/orders/refusal.h"
#include "game/protocol/catalogue.h"
#include "game/protocol/placing/blueprint.h"
#include "game/scene/entity_ref.h"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace steading::protocol {

struct Gesture;

struct PreviewedSite {
    BuildingKind kind;
    Footprint footprint;
    Cell door;
    std::optional<Refusal> refusal;
};

/// A tree or a rock that would have to go.
struct InTheWay {
    EntityRef feature;
    Cell cell;
};

/// What a building would give where it is held.
struct Prospect {
    /// In a year, with its usual workers and all that they need. Each entry is one crop, herd or recipe, of which it
    /// can have one at a time.
    std::vector<std::vector<Amount>> yields;
    int workers = 0;
    bool takesHands = false; ///< Each worker can keep an idle adult busy, who makes as much again.
    int yearsToBear = 0;     ///< Of an orchard.
    int beds = 0;
    int capacity = 0;               ///< By weight.
    std::optional<int> soil;        ///< Under a field or an orchard, in percent.
    std::optional<int> depositLeft; ///< Under a quarry or a mine, in percent.
};

enum class Snap : std::uint8_t { None, Road, Neighbour, Nudged };

struct OrderPreview {
    std::shared_ptr<const Gesture> gesture; ///< The very one that was sent.
    std::optional<Command> command;
    std::optional<Refusal> refusal; ///< Of the whole. A part that is left out of the order has its own.
    Snap snap = Snap::None;
    bool cutOff = false;      ///< Nobody can walk to one of its sites from the town.
    bool endsInWater = false; ///< A bridge that would not reach a bank.

    Area area;
    std::vector<PreviewedSite> sites;
    std::vector<Cell> cells;                ///< Of roads, a tunnel or earthworks.
    std::vector<std::vector<Point>> tracks; ///< The middle line of each road.
    std::vector<Cell> gaps;                 ///< The cells on those that cannot take the road.
    std::vector<Cell> joins;                ///< The road ends and doors that it has snapped to.
    std::vector<InTheWay> obstacles;

    std::vector<Amount> cost;
    Prospect prospect;
    std::shared_ptr<const Blueprint> copied;
    std::vector<std::string> lacking; ///< The keys in a blueprint that this town's rules do not have.
};

} // namespace steading::protocol
