#include "game/scene_builder/roads/road_scenery.h"

#include "game/scene_builder/roads/bridge_scenery.h"
#include "game/world/queries.h"
#include "game/world/roads/tunnels.h"
#include "game/world/streets.h"

#include <algorithm>
#include <cmath>

namespace steading::scene_builder {
namespace {

/// A wide earthwork would bristle with a stake on every cell.
void addStake(const SceneContext& context, RoadworkId id)
{
    const World& world = context.world;
    const Roadwork& work = world.state.roadworks[id];
    const Cell cell = work.cell;
    const bool isEarthwork = work.kind && context.rules[work.kind].isEarthwork();
    if (isEarthwork && (cell.x % 2 != 0 || cell.y % 2 != 0))
        return;
    const glm::vec2 place = isEarthwork ? middleOf(cell) : placeOf(middleOfRoad(world, cell).on);
    scene::Instance stake = context.grounded(context.modelLookup.stake, place);
    stake.position.y = std::max(stake.position.y, waterUnder(world, cell));
    stake.setScale(work.planned ? 0.5F : 0.7F);
    stake.flags = work.kind ? 0 : scene::flag::marked;
    context.props.add(stake, EntityRef::of(EntityKind::Roadwork, id));
}

/// Chalk does not show on water, so a bridge that is to come has a pale deck.
void addPaleDeck(const SceneContext& context, RoadworkId id)
{
    const World& world = context.world;
    const Roadwork& work = world.state.roadworks[id];
    if (!work.kind || !context.rules[work.kind].bridge || world.state.surface[work.cell].road)
        return;
    const RoadPlace middle = middleOfRoad(world, work.cell);
    const glm::vec2 along = placeOf(middle.along);
    scene::Instance deck =
        context.grounded(context.modelLookup.bridge, placeOf(middle.on), std::atan2(along.x, along.y));
    deck.position.y = waterUnder(world, work.cell) + bridgeDeck;
    deck.progress = 0;
    deck.flags = work.planned ? scene::flag::coming | scene::flag::planned : scene::flag::coming;
    context.props.add(deck, EntityRef::of(EntityKind::Roadwork, id));
}

/// It looks out of the hill, and rises as the tunnel is dug.
void addPortal(const SceneContext& context, const Tunnel& tunnel, Cell cell)
{
    const World& world = context.world;
    const Roadwork* work = world.state.roadworks.find(occupantsOf(world, cell).roadwork);
    const RoadKind kind = work != nullptr && work->kind ? work->kind : world.state.surface[cell].road;
    const scene::ModelLibrary& models = *context.modelLookup.models;
    const std::optional<Look> own = kind ? models.look(context.rules[kind].key + "_portal") : std::nullopt;
    const std::optional<Look> look = own ? own : models.look("any_portal");
    if (!look)
        return;
    const glm::vec2 out = middleOf(cell) - middleOf(tunnel.otherPortal(cell));
    scene::Instance portal = context.grounded(*look, middleOf(cell), std::atan2(out.x, out.y));
    if (!tunnel.isOpen()) {
        const int share = scene::Instance::complete * tunnel.stintsDone / (tunnel.stintsDone + tunnel.stintsLeft);
        portal.progress = static_cast<std::uint8_t>(share);
        portal.flags =
            work != nullptr && work->planned ? scene::flag::coming | scene::flag::planned : scene::flag::coming;
        // The portals may be far apart and under trees, so each has a sign that shows from any distance.
        context.props.add(context.modelLookup.moveMark.at(portal.position + glm::vec3(0, 3, 0)));
    }
    if (work != nullptr && !work->kind)
        portal.flags = scene::flag::marked;
    context.props.add(
        portal, work != nullptr
                    ? EntityRef::of(EntityKind::Roadwork, world.state.roadworks.idOf(*work))
                    : EntityRef{EntityKind::Portal, static_cast<std::uint32_t>(world.state.surface.offset(cell)), 1});
}

} // namespace

void addRoadScenery(const SceneContext& context, Cell origin)
{
    const World& world = context.world;
    const Area chunk = chunkArea(origin);
    for (const Cell cell : chunk) {
        if (const RoadworkId id = occupantsOf(world, cell).roadwork) {
            addStake(context, id);
            addPaleDeck(context, id);
        }
    }
    for (const Tunnel& tunnel : world.state.roadways.tunnels) {
        for (const Cell portal : {tunnel.from, tunnel.to}) {
            if (chunk.contains(portal))
                addPortal(context, tunnel, portal);
        }
    }
    addBridges(context, chunk);
}

} // namespace steading::scene_builder
