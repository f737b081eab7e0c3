#include "game/sim/buckets.h"

#include "game/profile/zone.h"
#include "game/sim/systems/buildings/construction.h"
#include "game/sim/systems/buildings/fire.h"
#include "game/sim/systems/buildings/groundwork.h"
#include "game/sim/systems/buildings/moving.h"
#include "game/sim/systems/buildings/timekeeping.h"
#include "game/sim/systems/buildings/upkeep.h"
#include "game/sim/systems/hardships/ageing.h"
#include "game/sim/systems/hardships/course.h"
#include "game/sim/systems/homes/households.h"
#include "game/sim/systems/nature/plants.h"
#include "game/sim/systems/nature/wildlife.h"
#include "game/sim/systems/nature/worn_paths.h"
#include "game/sim/systems/people/body.h"
#include "game/sim/systems/people/housing.h"
#include "game/sim/systems/people/illness.h"
#include "game/sim/systems/people/life.h"
#include "game/sim/systems/people/practice.h"
#include "game/sim/systems/people/staffing.h"
#include "game/sim/systems/town/hazards.h"
#include "game/world/queries.h"

namespace steading {
namespace {

struct Quota {
    std::uint32_t leastTurns;
    Ticks longestRound;
};

/// A citizen, a building or a herd gets a turn in each of its periods, so it behaves alike in a town of any size.
constexpr Quota quotaOf(Bucket bucket)
{
    switch (bucket) {
    case Bucket::Features:
        return {50, 60 * ticksPerSecond};
    case Bucket::Citizens:
        return {15, bodyPeriod};
    case Bucket::Buildings:
        return {8, buildingPeriod};
    case Bucket::Herds:
        return {5, herdStride};
    case Bucket::Paths:
        break;
    }
    return {2, ticksPerMonth / 2};
}

/// Visits the next few of `slots` slots, none twice in one tick, and returns how many.
template <class Visit>
std::uint32_t takeTurns(World& world, Bucket bucket, std::size_t slots, const Visit& visit)
{
    std::uint32_t& cursor = world.state.bucketCursors[indexOf(bucket)];
    const auto turns = static_cast<std::uint32_t>(std::min<std::size_t>(turnsPerTick(bucket, slots), slots));
    for (std::uint32_t turn = 0; turn < turns; ++turn) {
        cursor = cursor < slots ? cursor : 0;
        visit(cursor++);
    }
    return turns;
}

template <class Row>
std::uint32_t phaseOf(const Row& /*row*/, Id<Row> id)
{
    return id.value;
}

/// A chunk's features share their period, so that its picture is remade once a month and not once a tree.
std::uint32_t phaseOf(const Feature& feature, FeatureId /*id*/)
{
    return static_cast<std::uint32_t>(feature.cell.x / chunkSide + feature.cell.y / chunkSide * chunkSide);
}

/// What the profiler and `why` call a row's turn.
struct TurnLabel {
    std::string_view table;
    std::string_view job;
};

/// Updates those of the next few rows for which a `Period` has passed. For most, none has.
template <Ticks Period, class Row>
std::uint32_t takeTurns(World& world, Bucket bucket, Pool<Row>& pool, TurnLabel label,
                        void (*update)(World&, Id<Row>, const Elapsed&))
{
    const Tick now = world.state.tick;
    return takeTurns(world, bucket, pool.slotCount(), [&](std::uint32_t slot) {
        const Id<Row> id = pool.idAt(slot);
        if (!id)
            return;
        Row& row = pool[id];
        Tick updated = row.updated;
        if (const std::optional<Elapsed> elapsed = Elapsed::whole(updated, now, phaseOf(row, id), Period)) {
            STEADING_ENTITY_ZONE(label.table, label.job, id.index(), id.generation());
            row.updated = updated;
            update(world, id, *elapsed);
        }
    });
}

void runFeature(World& world, FeatureId id, const Elapsed& elapsed)
{
    ageFeature(world, id, elapsed.periods(ticksPerMonth));
}

void runCitizen(World& world, CitizenId id, const Elapsed& elapsed)
{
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
    if (elapsed.periods(practicePeriod) > 0)
        practise(world, id);
    for (int months = elapsed.periods(ticksPerMonth); months > 0; --months) {
        riskIllness(world, id);
        leaveRoughWork(world, id);
        matchWorkToHome(world, id);
        liveAMonth(world, id);
    }
}

/// Nothing happens to one unless it is harmed, moved or pulled down.
bool isOrnamentAtRest(const World& world, BuildingId id)
{
    const Building& building = world.state.buildings[id];
    const BuildingRule& rule = (*world.rules)[building.kind];
    return rule.isOrnament() && !building.isSite() && building.fire == 0 && building.damage == 0 && !rule.service &&
           rule.lifeYears == 0 && rule.fuelUse == 0 && !destinationOf(world, id);
}

void runBuilding(World& world, BuildingId id, const Elapsed& elapsed)
{
    if (isOrnamentAtRest(world, id))
        return;
    const int periods = elapsed.periods(buildingPeriod);
    if (!world.state.buildings[id].inUse() || destinationOf(world, id))
        keepWithinReach(world, id);
    if (destinationOf(world, id))
        advanceMove(world, id);
    if (const Building& building = world.state.buildings[id]; building.inUse()) {
        staffWorkplace(world, id, elapsed);
        keepTime(world, id, periods);
        keepUp(world, id, elapsed);
        if (elapsed.periods(ticksPerMonth) > 0) {
            reviewHousehold(world, id);
            strikeWithHardship(world, id);
        }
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
    if (burn(world, id, periods))
        wreck(world, id);
    else if (isSpentCart(world, id))
        raze(world, id);
    else if (world.state.buildings[id].inUse() && age(world, id, elapsed))
        collapse(world, id);
}

} // namespace

std::uint32_t turnsPerTick(Bucket bucket, std::size_t slots)
{
    const Quota quota = quotaOf(bucket);
    const auto round = static_cast<std::uint32_t>(quota.longestRound);
    return std::max(quota.leastTurns, (static_cast<std::uint32_t>(slots) + round - 1) / round);
}

void runBucket(World& world, Bucket bucket)
{
    State& state = world.state;
    switch (bucket) {
    case Bucket::Features: {
        const std::uint32_t turns =
            takeTurns<ticksPerMonth>(world, bucket, state.features, {"features", "grow"}, runFeature);
        STEADING_COUNT("features updated", turns);
        break;
    }
    case Bucket::Citizens: {
        const std::uint32_t turns =
            takeTurns<bodyPeriod>(world, bucket, state.citizens, {"citizens", "live"}, runCitizen);
        STEADING_COUNT("citizens updated", turns);
        break;
    }
    case Bucket::Buildings: {
        const std::uint32_t turns =
            takeTurns<buildingPeriod>(world, bucket, state.buildings, {"buildings", "upkeep"}, runBuilding);
        STEADING_COUNT("buildings updated", turns);
        break;
    }
    case Bucket::Herds: {
        const std::uint32_t turns = takeTurns<herdStride>(world, bucket, state.herds, {"herds", "wander"}, updateHerd);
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
