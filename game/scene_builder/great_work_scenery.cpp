#include "game/scene_builder/great_work_scenery.h"

#include "game/world/queries.h"

#include <glm/geometric.hpp>

#include <algorithm>

namespace steading::scene_builder {

bool isShownInStages(const SceneContext& context, const Building& building)
{
    return building.stage != Stage::Finished && building.stage != Stage::Clearing &&
           !context.modelLookup.stages[building.kind.index()].empty();
}

float addStages(const SceneContext& context, const Building& site, const scene::Instance& whole, float share)
{
    const EntityRef owner = EntityRef::of(EntityKind::Building, context.world.state.buildings.idOf(site));
    float top = 0;
    const auto add = [&](const Look& look, float done) {
        scene::Instance part = whole;
        part.model = look.model;
        part.progress = static_cast<std::uint8_t>(done * scene::Instance::complete);
        context.props.add(part, owner);
        top = std::max(top, (*context.modelLookup.models)[look.model].bounds.high.y * part.scaling().y);
    };
    const std::vector<StageLook>& stages = context.modelLookup.stages[site.kind.index()];
    const std::size_t present = std::min<std::size_t>(site.tier, stages.size() - 1);
    for (std::size_t tier = 0; tier < present; ++tier)
        add(stages[tier].stage, 1);
    if (share > 0)
        add(stages[present].stage, share);
    if (const std::optional<Look>& scaffolding = stages[present].site)
        add(*scaffolding, 1);
    return top;
}

std::optional<float> spanDeckAt(const World& world, glm::vec2 place)
{
    constexpr float highest = 2.02F;
    constexpr float lowest = 0.46F;
    constexpr float levelShare = 0.6F;
    const Building* span = buildingAt(world, Cell::at(static_cast<int>(place.x), static_cast<int>(place.y)));
    if (span == nullptr || (*world.rules)[span->kind].siting != Siting::Span ||
        !world.state.surface[span->footprint.middleCell()].road)
        return std::nullopt;
    const glm::vec2 length =
        scene::placeOn(span->footprint, {0, span->footprint.size.y}) - scene::placeOf(span->footprint.middle);
    const float towardsEnd =
        2 * std::abs(glm::dot(place - scene::placeOf(span->footprint.middle), length)) / glm::dot(length, length);
    return glm::mix(highest, lowest, std::max(towardsEnd - levelShare, 0.0F) / (1 - levelShare));
}

} // namespace steading::scene_builder
