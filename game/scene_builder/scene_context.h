// What every part of the scene builder works with: the world, the look of its kinds, and the props being filled.
#pragma once

#include "game/scene/noise.h"
#include "game/scene_builder/chunks_in_sight.h"
#include "game/scene_builder/landscape.h"
#include "game/scene_builder/model_lookup.h"

#include <numbers>

namespace steading::scene_builder {

constexpr float fullTurn = 2 * std::numbers::pi_v<float>;
/// How far over the water people walk on a bridge.
constexpr float bridgeDeck = 0.34F;

struct SceneContext {
    const World& world;
    const ModelLookup& modelLookup;
    scene::Props& props;
    const Rules& rules = *world.rules;
    Landscape landscape{world};

    /// A look on the ground at a place, with a variation of its own that depends on the place alone.
    [[nodiscard]] scene::Instance grounded(const Look& look, glm::vec2 place, float yaw = 0) const
    {
        scene::Instance instance = look.at(landscape.groundAt(place));
        const glm::ivec2 key(place * 4.0F);
        instance.variation = static_cast<std::uint8_t>(scene::hashOf(key.x, key.y, 0));
        instance.setYawRadians(yaw);
        return instance;
    }
};

/// None for what is no family's home, and for a home in the valley's own mixture.
inline HouseStyleKind styleOf(const State& state, const Building& building)
{
    const Aspect* aspect = state.buildingParts.aspect.find(state.buildings.idOf(building));
    return aspect == nullptr ? HouseStyleKind{} : aspect->style ? aspect->style : state.town.houseStyle;
}

inline glm::vec2 middleOf(Cell cell)
{
    return glm::vec2(cell.x, cell.y) + 0.5F;
}

inline glm::vec2 placeOf(Point point)
{
    return glm::vec2(point.x, point.y) / float{Point::perCell};
}

/// Two numbers from -1 to 1.
inline glm::vec2 scatterOf(std::uint64_t bits)
{
    return {scene::signedShare(bits), scene::signedShare(bits + 1)};
}

/// Where in its cell a tree or a rock stands, so that woods show no grid.
inline glm::vec2 rootOf(Cell cell)
{
    return middleOf(cell) + scatterOf(scene::hashOf(cell.x, cell.y, 1)) * 0.34F;
}

/// Trees, rocks, piles, bridges and roadworks in the chunk at `origin`, and the small plants that are only for show.
void addWildScenery(const SceneContext& context, Cell origin);
/// A building belongs to the chunk that holds its middle.
void addBuilding(const SceneContext& context, const Building& building);
/// What fills a finished field, orchard, pasture, stockpile or graveyard.
void addGrounds(const SceneContext& context, const Building& building, EntityRef owner);
/// From the ends of a piece of hedge or wall to the pieces that nearly meet them.
void addLinks(const SceneContext& context, const Building& piece, EntityRef owner);
/// The deer, fish and livestock in sight, and the merchant's boat, with their steps since the tick `before`.
void addAnimals(const SceneContext& context, const ChunksInSight& sight, Tick before);

} // namespace steading::scene_builder
