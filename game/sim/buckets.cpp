#include "game/sim/buckets.h"

#include "game/profile/lazy_zone.h"
#include "game/sim/systems/buildings/construction.h"
#include "game/sim/systems/buildings/fire.h"
#include "game/sim/systems/buildings/upkeep.h"
#include "game/sim/systems/nature/plants.h"
#include "game/sim/systems/nature/wildlife.h"
#include "game/sim/systems/nature/worn_paths.h"
#include "game/sim/systems/people/body.h"
#include "game/sim/systems/people/housing.h"
#include "game/sim/systems/people/illness.h"
#include "game/sim/systems/people/life.h"
#include "game/sim/systems/people/staffing.h"
#include "game/sim/systems/town/hazards.h"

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

/// `Visit` is a template argument so that it is inlined: for most rows it only finds that nothing is due.
template <auto Visit, class Row>
std::uint32_t takeTurns(World& world, Bucket bucket, const Pool<Row>& pool, profile::Site& site)
{
    // On most ticks nothing in a bucket is due, so its phase is timed only from the first thing that is.
    profile::LazyZone phase(site);
    return takeTurns(world, bucket, pool.slotCount(), [&](std::uint32_t slot) {
        if (const Id<Row> id = pool.idAt(slot))
            Visit(world, id, phase);
    });
}

void visitFeature(World& world, FeatureId id, profile::LazyZone& phase)
{
    Feature& feature = world.state.features[id];
    // A chunk's features share their period, so that its picture is remade once a month and not once a tree.
    const auto chunk = static_cast<std::uint32_t>(feature.cell.x / chunkSide + feature.cell.y / chunkSide * chunkSide);
    if (const int months = Elapsed(feature.updated, world.state.tick, chunk).periods(ticksPerMonth)) {
        phase.begin();
        STEADING_ENTITY_ZONE("features", "grow", id.index(), id.generation());
        ageFeature(world, id, months);
    }
}

void visitCitizen(World& world, CitizenId id, profile::LazyZone& phase)
{
    phase.begin();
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
    if (elapsed.periods(10 * ticksPerSecond) > 0) {
        reviewPost(world, id);
        reviewHome(world, id);
    }
    for (int months = elapsed.periods(ticksPerMonth); months > 0; --months) {
        riskIllness(world, id);
        matchWorkToHome(world, id);
        liveAMonth(world, id);
    }
}

void visitBuilding(World& world, BuildingId id, profile::LazyZone& phase)
{
    const Elapsed elapsed(world.state.buildings[id].updated, world.state.tick, id.value);
    const int periods = elapsed.periods(buildingPeriod);
    if (periods == 0)
        return;
    phase.begin();
    STEADING_ENTITY_ZONE("buildings", "upkeep", id.index(), id.generation());
    if (const Building& building = world.state.buildings[id]; building.inUse()) {
        fillPost(world, id);
        keepUp(world, id, elapsed);
        const Rules& rules = *world.rules;
        const BuildingRule& rule = rules[building.kind];
        if (const Turn turn = rule.service ? rules[rule.service].turn : nullptr)
            turn(world, id, elapsed);
        if (building.sickness > 0)
            runSickness(world, id, periods);
        if (const Turn turn = rule.work ? rules[rule.work].mechanism.turn : nullptr)
            turn(world, id, elapsed);
    } else {
        advanceSite(world, id);
    }
    if (burn(world, id, periods) || isSpentCart(world, id))
        raze(world, id);
}

void visitHerd(World& world, HerdId id, profile::LazyZone& phase)
{
    const Elapsed elapsed(world.state.herds[id].updated, world.state.tick, id.value);
    if (elapsed.periods(herdStride) > 0) {
        phase.begin();
        updateHerd(world, id, elapsed);
    }
}

} // namespace

void runBucket(World& world, Bucket bucket)
{
    State& state = world.state;
    switch (bucket) {
    case Bucket::Features: {
        const std::uint32_t turns = takeTurns<visitFeature>(world, bucket, state.features, STEADING_SITE("plants"));
        STEADING_COUNT("features updated", turns);
        break;
    }
    case Bucket::Citizens: {
        const std::uint32_t turns = takeTurns<visitCitizen>(world, bucket, state.citizens, STEADING_SITE("lives"));
        STEADING_COUNT("citizens updated", turns);
        break;
    }
    case Bucket::Buildings: {
        const std::uint32_t turns =
            takeTurns<visitBuilding>(world, bucket, state.buildings, STEADING_SITE("buildings"));
        STEADING_COUNT("buildings updated", turns);
        break;
    }
    case Bucket::Herds: {
        const std::uint32_t turns = takeTurns<visitHerd>(world, bucket, state.herds, STEADING_SITE("wildlife"));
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
