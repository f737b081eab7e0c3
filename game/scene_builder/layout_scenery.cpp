#include "game/scene_builder/layout_scenery.h"

#include "game/world/queries.h"

#include <glm/geometric.hpp>

#include <cmath>

namespace steading::scene_builder {
namespace {

/// The middle of the side wall that lies along the front (1) or against it (-1).
glm::vec2 sideOf(const Footprint& house, int side)
{
    // Fronts line up along a street, however deep the houses are.
    constexpr float behindTheFront = 2;
    const glm::vec2 half = glm::vec2(house.size.x, house.size.y) / 2.0F;
    return scene::placeOn(house, {static_cast<float>(side) * half.x, std::max(half.y - behindTheFront, 0.0F)});
}

int degreesBetween(Angle from, Angle to)
{
    const int degrees = (to - from).degrees;
    return degrees > Angle::full / 2 ? degrees - Angle::full : degrees;
}

bool canJoin(const SceneContext& context, const Building& house)
{
    return house.stage == Stage::Finished && !context.rules[house.kind].joins &&
           context.modelLookup.links[house.kind.index()].has_value();
}

bool standsNextTo(const Building& house, const Building& next)
{
    constexpr int sharpestBend = 32;
    // Between houses on the grid, one cell is a lane that was left on purpose.
    const float widestGap = house.footprint.angle.isRight() && next.footprint.angle.isRight() ? 0.9F : 1.3F;
    constexpr float greatestStep = 0.8F;
    const glm::vec2 gap = sideOf(next.footprint, -1) - sideOf(house.footprint, 1);
    const glm::vec2 out = scene::placeOn(house.footprint, {0, 1}) - placeOf(house.footprint.middle);
    return std::abs(degreesBetween(house.footprint.angle, next.footprint.angle)) <= sharpestBend &&
           glm::length(gap) < widestGap && std::abs(glm::dot(gap, out)) <= greatestStep &&
           std::abs(house.floor - next.floor) <= heightPerCell;
}

const Building* nextInTerrace(const SceneContext& context, const Building& house)
{
    const glm::vec2 side = sideOf(house.footprint, 1);
    const Cell beside = Cell::at(static_cast<int>(side.x), static_cast<int>(side.y));
    for (const Cell cell : Area::around(beside, 2))
        if (const Building* next = buildingAt(context.world, cell);
            next != nullptr && next != &house && canJoin(context, *next) && standsNextTo(house, *next))
            return next;
    return nullptr;
}

} // namespace

void addTerraceLink(const SceneContext& context, const Building& house, EntityRef owner)
{
    const Building* next = canJoin(context, house) ? nextInTerrace(context, house) : nullptr;
    if (next == nullptr)
        return;
    const auto linkOf = [&](const Building& building) {
        const HouseStyleKind style = styleOf(context.world.state, building);
        return *(style ? context.modelLookup.styledLinks[style.index()]
                       : context.modelLookup.links)[building.kind.index()];
    };
    const auto topOf = [&](const Look& look) { return (*context.modelLookup.models)[look.model].bounds.high.y; };
    const Look look = topOf(linkOf(house)) <= topOf(linkOf(*next)) ? linkOf(house) : linkOf(*next);
    const glm::vec2 from = sideOf(house.footprint, 1);
    const glm::vec2 to = sideOf(next->footprint, -1);
    const glm::vec2 middle = (from + to) / 2.0F;
    const float floor = static_cast<float>(std::min(house.floor, next->floor)) / heightPerCell;
    scene::Instance link = look.at({middle.x, floor, middle.y});
    const Angle angle = house.footprint.angle;
    link.setYawRadians(scene::yawOf(angle + Angle::of(degreesBetween(angle, next->footprint.angle) / 2)));
    // Over a wider gap it grows longer, and no taller.
    const float longer = 1 + glm::distance(from, to) / 5;
    link.setScale(longer);
    link.setStretch(1 / longer);
    link.variation = static_cast<std::uint8_t>(scene::hashOf(house.door.x, house.door.y, 5));
    context.props.add(link, owner);
}

void addOutline(const SceneContext& context, const Footprint& footprint, EntityRef owner)
{
    constexpr std::size_t front = 1;
    const std::array<glm::vec2, 4> corners = scene::cornersOf(footprint, 0.2F);
    for (std::size_t side = 0; side < corners.size(); ++side) {
        const glm::vec2 along = corners[(side + 1) % corners.size()] - corners[side];
        const float yaw = std::atan2(-along.y, along.x);
        const int dashes = side % 2 == front ? footprint.size.x : footprint.size.y;
        context.props.add(context.grounded(context.modelLookup.planPeg, corners[side], yaw), owner);
        for (int dash = 0; dash < dashes; ++dash) {
            const glm::vec2 place =
                corners[side] + along * ((static_cast<float>(dash) + 0.5F) / static_cast<float>(dashes));
            const bool isDoor = side == front && dashes > 2 && dash == dashes / 2;
            context.props.add(context.grounded(context.modelLookup.planLine, place, isDoor ? yaw + fullTurn / 4 : yaw),
                              owner);
        }
    }
}

void addDestination(const SceneContext& context, BuildingId id)
{
    const EntityRef owner = EntityRef::of(EntityKind::Building, id);
    const Footprint& footprint = destinationOf(context.world, id)->footprint;
    addOutline(context, footprint, owner);
    // One that is turned on the spot would hide the building itself.
    if (const Building& building = context.world.state.buildings[id]; building.area.within(footprint.bounds()).empty())
        addPaleModel(context, building, footprint, owner);
    context.props.add(
        context.modelLookup.moveMark.at(context.landscape.groundAt(placeOf(footprint.middle)) + glm::vec3(0, 1, 0)),
        owner);
}

} // namespace steading::scene_builder
