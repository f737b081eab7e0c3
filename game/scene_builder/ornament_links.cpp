// Closes the gaps that corners and bends leave between the pieces of a hedge or a wall.
#include "game/scene_builder/scene_context.h"
#include "game/world/queries.h"

#include <glm/geometric.hpp>

#include <cmath>
#include <limits>

namespace steading::scene_builder {
namespace {

// In cells.
constexpr float linkLength = 0.5F;
constexpr float widestGap = 1.7F;
constexpr float closedGap = 0.08F;

glm::vec2 endOf(const Footprint& piece, int side)
{
    return scene::placeOf(piece.pointAt({side * piece.size.x * Point::perCell / 2, 0}));
}

struct Joint {
    glm::vec2 place{};
    float gap = std::numeric_limits<float>::max();
    const Building* piece = nullptr;
};

/// The point of another piece's centre line that is nearest to one end of this one, unless it lies back along this one.
Joint jointAt(const SceneContext& context, const Building& piece, int side)
{
    const glm::vec2 end = endOf(piece.footprint, side);
    const glm::vec2 outwards = glm::normalize(end - endOf(piece.footprint, -side));
    Joint nearest;
    for (const Cell cell : Area::around(Cell::at(static_cast<int>(end.x), static_cast<int>(end.y)), 2)) {
        const Building* other = buildingAt(context.world, cell);
        if (other == nullptr || other == &piece || other->stage != Stage::Finished || !context.rules[other->kind].joins)
            continue;
        const glm::vec2 from = endOf(other->footprint, -1);
        const glm::vec2 along = endOf(other->footprint, 1) - from;
        const glm::vec2 place =
            from + along * glm::clamp(glm::dot(end - from, along) / glm::dot(along, along), 0.0F, 1.0F);
        const float gap = glm::distance(place, end);
        // A row that runs alongside is not joined to this one.
        const bool alongside = gap > linkLength && glm::dot(place - end, outwards) < gap * 0.3F;
        if (gap < nearest.gap && !alongside)
            nearest = {place, gap, other};
    }
    return nearest;
}

/// Whether the other piece reaches for this end too, so that each need only go half way.
bool isMutual(const SceneContext& context, const Joint& joint, glm::vec2 end)
{
    for (const int side : {-1, 1})
        if (glm::distance(endOf(joint.piece->footprint, side), joint.place) < closedGap)
            return context.modelLookup.links[joint.piece->kind.index()] &&
                   glm::distance(jointAt(context, *joint.piece, side).place, end) < closedGap;
    return false;
}

} // namespace

void addLinks(const SceneContext& context, const Building& piece, EntityRef owner)
{
    const std::optional<Look>& link = context.modelLookup.links[piece.kind.index()];
    if (!link || piece.stage != Stage::Finished)
        return;
    for (const int side : {-1, 1}) {
        const Joint joint = jointAt(context, piece, side);
        if (joint.gap <= closedGap || joint.gap > widestGap)
            continue;
        const glm::vec2 end = endOf(piece.footprint, side);
        const glm::vec2 way = (joint.place - end) * (isMutual(context, joint, end) ? 0.5F : 1.0F);
        const int count = static_cast<int>(std::ceil(glm::length(way) / linkLength));
        for (int index = 0; index < count; ++index) {
            const float share = (static_cast<float>(index) + 0.5F) / static_cast<float>(count);
            scene::Instance instance = context.grounded(*link, end + way * share, std::atan2(-way.y, way.x));
            instance.flags = piece.condemned ? scene::flag::marked : 0;
            context.props.add(instance, owner);
        }
    }
}

} // namespace steading::scene_builder
