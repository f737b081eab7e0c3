#include "app/desktop/view/surroundings_overlay.h"

#include "app/desktop/view/overlays.h"
#include "game/scene/scene.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace steading::desktop {
namespace {

using protocol::MapOverlay;

/// By `Sense`.
constexpr std::array<MapOverlay, enumSize<Sense>> overlaysOfSenses{MapOverlay::Beauty, MapOverlay::Smoke,
                                                                   MapOverlay::Stench, MapOverlay::Noise};

/// The edge of what `feltAt` finds: half of one ellipse downwind, and half of a shorter one upwind.
std::vector<glm::vec2> outlineOf(Emitted emitted, glm::vec2 middle, Cell windward)
{
    constexpr int sides = 48;
    const glm::vec2 along = glm::normalize(glm::vec2(windward.x, windward.y));
    const glm::vec2 across(-along.y, along.x);
    const float carry = static_cast<float>(emitted.carry) / 100;
    std::vector<glm::vec2> points;
    for (int side = 0; side <= sides; ++side) {
        const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(side) / sides;
        const float ahead = std::cos(angle) * (std::cos(angle) > 0 ? carry : 1 / carry);
        points.push_back(middle + (along * ahead + across * std::sin(angle)) * static_cast<float>(emitted.reach));
    }
    return points;
}

} // namespace

std::optional<Sense> senseOf(MapOverlay overlay)
{
    for (const Sense sense : allSenses) {
        if (overlaysOfSenses.at(indexOf(sense)) == overlay) {
            return sense;
        }
    }
    return std::nullopt;
}

MapOverlay overlayForPlacing(const protocol::BuildingInfo& building)
{
    constexpr int leastThatMatters = 10;
    const Sense strongest =
        std::ranges::max(allSenses, {}, [&](Sense sense) { return building.emits.at(indexOf(sense)).points; });
    const bool matters = building.ornament || building.emits.at(indexOf(strongest)).points >= leastThatMatters;
    return matters && !building.lode ? overlaysOfSenses.at(indexOf(strongest)) : MapOverlay::None;
}

void addReaches(scene::Overlay& overlay, const protocol::BuildingInfo& building, glm::vec2 middle,
                const protocol::Frame& frame)
{
    for (const Sense sense : allSenses) {
        if (const Emitted emitted = building.emits.at(indexOf(sense)); emitted.points > 0) {
            overlay.lines.push_back(
                {outlineOf(emitted, middle, frame.scene->weather.windward),
                 sceneColour(sense == Sense::Beauty ? theme::Role::Good : theme::Role::Warning, 230)});
        }
    }
}

} // namespace steading::desktop
