#include "game/sim/buckets.h"

#include "game/profile/zone.h"
#include "game/sim/systems/body.h"
#include "game/sim/systems/construction.h"
#include "game/sim/systems/farms.h"
#include "game/sim/systems/hazards.h"
#include "game/sim/systems/housing.h"
#include "game/sim/systems/illness.h"
#include "game/sim/systems/life.h"
#include "game/sim/systems/plants.h"
#include "game/sim/systems/staffing.h"
#include "game/sim/systems/upkeep.h"
#include "game/sim/systems/wildlife.h"
#include "game/sim/systems/worn_paths.h"

namespace steading {
namespace {

/// Visits the next few of `slots` slots, none twice in one tick, and returns how many.
template <class Visit>
std::uint32_t takeTurns(World& world, Bucket bucket, std::size_t slots, const Visit& visit)
{
    std::uint32_t& cursor = world.state.bucketCursors[indexOf(bucket)];
    const auto turns = static_cast<std::uint32_t>(std::min<std::size_t>(bucketRates[indexOf(bucket)], slots));
    for (std::uint32_t turn = 0; turn < turns; ++turn) {
        cursor = cursor < slots ? cursor : 0;
        visit(cursor++);
    }
    return turns;
}

template <class Row, class Update>
std::uint32_t takeTurns(World& world, Bucket bucket, const Pool<Row>& pool, const Update& update)
{
    return takeTurns(world, bucket, pool.slots(), [&](std::uint32_t slot) {
        if (const Id<Row> id = pool.idAt(slot))
            update(world, id);
    });
}

/// On most ticks no feature is due, so the phase is timed only from the first that is.
void updateFeature(World& world, FeatureId id, std::optional<profile::Zone>& phase)
{
    Feature& feature = world.state.features[id];
    // A chunk's features share their beat, so that its picture is remade once a month and not once a tree.
    const auto chunk = static_cast<std::uint32_t>(feature.cell.x / chunkSide + feature.cell.y / chunkSide * chunkSide);
    if (const int months = Elapsed(feature.updated, world.state.tick, chunk).beats(ticksPerMonth)) {
        if (!phase)
            phase.emplace(STEADING_SITE("plants"));
        STEADING_ENTITY_ZONE("features", "grow", id.index(), id.generation());
        ageFeature(world, id, months);
    }
}

void updateCitizen(World& world, CitizenId id)
{
    STEADING_ENTITY_ZONE("citizens", "live", id.index(), id.generation());
    const Elapsed elapsed(world.state.citizens[id].updated, world.state.tick, id.value);
    std::optional<DeathCause> end = updateBody(world, id, elapsed);
    if (!end && world.state.citizens[id].illness > 0)
        end = updateIllness(world, id, elapsed);
    if (!end)
        end = growOlder(world, id, elapsed);
    if (end) {
        die(world, id, *end);
        return;
    }
    if (elapsed.beats(10 * ticksPerSecond) > 0) {
        reviewPost(world, id);
        reviewHome(world, id);
    }
    for (int months = elapsed.beats(ticksPerMonth); months > 0; --months) {
        riskIllness(world, id);
        matchWorkToHome(world, id);
        liveAMonth(world, id);
    }
}

void updateBuilding(World& world, BuildingId id)
{
    const Elapsed elapsed(world.state.buildings[id].updated, world.state.tick, id.value);
    const int beats = elapsed.beats(buildingBeat);
    if (beats == 0)
        return;
    STEADING_ENTITY_ZONE("buildings", "upkeep", id.index(), id.generation());
    if (const Building& building = world.state.buildings[id]; building.inUse()) {
        fillPost(world, id);
        keepUp(world, id, elapsed);
        updateFarm(world, id, elapsed);
    } else {
        advanceSite(world, id);
    }
    if (burn(world, id, beats) || isSpentCart(world, id))
        raze(world, id);
}

} // namespace

void runBucket(World& world, Bucket bucket)
{
    State& state = world.state;
    switch (bucket) {
    case Bucket::Features: {
        std::optional<profile::Zone> phase;
        const std::uint32_t turns =
            takeTurns(world, bucket, state.features, [&](World&, FeatureId id) { updateFeature(world, id, phase); });
        STEADING_COUNT("features updated", turns);
        break;
    }
    case Bucket::Citizens: {
        STEADING_ZONE("lives");
        const std::uint32_t turns = takeTurns(world, bucket, state.citizens, updateCitizen);
        STEADING_COUNT("citizens updated", turns);
        break;
    }
    case Bucket::Buildings: {
        STEADING_ZONE("buildings");
        const std::uint32_t turns = takeTurns(world, bucket, state.buildings, updateBuilding);
        STEADING_COUNT("buildings updated", turns);
        break;
    }
    case Bucket::Herds: {
        STEADING_ZONE("wildlife");
        const std::uint32_t turns = takeTurns(world, bucket, state.herds, updateHerd);
        STEADING_COUNT("herds updated", turns);
        break;
    }
    case Bucket::Paths: {
        const std::uint32_t turns = takeTurns(world, bucket, state.stripsUpdated.size(),
                                              [&](std::uint32_t strip) { regrowStrip(world, strip); });
        STEADING_COUNT("strips updated", turns);
        break;
    }
    }
}

} // namespace steading
