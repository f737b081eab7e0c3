#include "game/sim/jobs/choose.h"
#include "game/sim/systems/nature/plants.h"
#include "game/world/edit/goods.h"

#include <limits>

namespace steading {
namespace {

/// The ripe feature nearest to the worker, in the work radius, whose yield the town wants.
FeatureId findRipe(Seeker& seeker, const Building& workplace)
{
    const World& world = seeker.world;
    const BuildingRule& rule = seeker.rules[workplace.kind];
    std::array<bool, FeatureKind::none> wanted{};
    GoodKind refused;
    for (const FeatureRule& kind : seeker.rules.features) {
        if (kind.type != rule.gathers)
            continue;
        if (!targetMet(world, kind.yield.good) && seeker.worthMaking(kind.yield.good))
            wanted[seeker.rules.features.kindOf(kind).index()] = true;
        else
            refused = kind.yield.good;
    }
    if (refused && std::ranges::count(wanted, true) == 0) {
        seeker.stuck(targetMet(world, refused) ? Reason::TargetMet : Reason::NoStorage, refused);
        return {};
    }

    const Cell centre = workplace.area.centre();
    std::pair best(std::numeric_limits<int>::max(), FeatureId{});
    for (const Cell cell : Area::around(centre, rule.radius).within(mapArea(world))) {
        const FeatureId id = occupantsOf(world, cell).feature;
        if (!id)
            continue;
        const Feature& feature = world.state.features[id];
        if (!wanted[feature.kind.index()] || feature.growth < fullGrowth || world.derived.featureClaims[id.index()])
            continue;
        const std::pair rank(walkingDistance(seeker.citizen.cell, cell), id);
        if (rank < best && squaredDistance(centre, cell) <= rule.radius * rule.radius && seeker.canWalkTo(cell))
            best = rank;
    }
    return best.second;
}

bool seekPlanting(Seeker& seeker, const Building& workplace)
{
    constexpr int tries = 6;
    const BuildingRule& rule = seeker.rules[workplace.kind];
    RandomStream& random = seeker.world.state.random.jobs;
    for (int attempt = 0; rule.plants && attempt < tries; ++attempt) {
        const int dx = random.between(-rule.radius, rule.radius);
        const Cell offset = Cell::at(dx, random.between(-rule.radius, rule.radius));
        const Cell cell = workplace.area.centre() + offset;
        if (squaredDistance(offset, {}) > rule.radius * rule.radius || !seeker.canWalkTo(cell) ||
            !canTakeRoot(seeker.world, cell, rule.gathers))
            continue;
        Job& job = seeker.begin(Task::Plant);
        job.site = seeker.citizen.workplace;
        job.spot = cell;
        return true;
    }
    return false;
}

/// The bank nearest to the hut, a little to one side for each fisher.
Cell fishingSpot(const Seeker& seeker, const Building& hut)
{
    const int aside = seeker.world.state.random.jobs.between(-3, 3);
    const auto onBank = [&](Cell cell) {
        return seeker.canWalkTo(cell) && std::ranges::any_of(neighbourSteps, [&](Cell step) {
                   return onMap(seeker.world, cell + step) && isWater(seeker.rules.ground.cells[cell + step].terrain);
               });
    };
    return searchOutwards(seeker.world, hut.area.centre() + Cell::at(aside, aside), 8, onBank).value_or(hut.door);
}

} // namespace

bool seekGathering(Seeker& seeker, const Building& workplace)
{
    if (seeker.world.state.random.jobs.chance(1, 2) && seekPlanting(seeker, workplace))
        return true;
    if (const FeatureId ripe = findRipe(seeker, workplace))
        return seeker.workOn(ripe, Task::Gather);
    return seekPlanting(seeker, workplace) || seeker.stuck(Reason::NothingNear);
}

bool seekHunting(Seeker& seeker, const Building& workplace)
{
    World& world = seeker.world;
    const BuildingRule& rule = seeker.rules[workplace.kind];
    const WildlifeRule& quarry = seeker.rules[rule.hunts];
    const GoodKind meat = quarry.carcass.front().good;
    if (std::ranges::all_of(quarry.carcass, [&](const Goods& part) { return targetMet(world, part.good); }))
        return seeker.stuck(Reason::TargetMet, meat);
    if (!seeker.worthMaking(meat))
        return seeker.stuck(Reason::NoStorage, meat);

    const Cell centre = workplace.area.centre();
    std::pair largest(0, HerdId{});
    world.derived.herds.forEachIn(Area::around(centre, rule.radius).within(mapArea(world)), [&](HerdId id) {
        const Herd& herd = world.state.herds[id];
        if (herd.kind != rule.hunts || herd.animals == 0 ||
            squaredDistance(centre, herd.range) > rule.radius * rule.radius)
            return;
        if (quarry.swims || (!world.derived.herdClaims[id.index()] && seeker.canWalkTo(herd.cell)))
            largest = std::max(largest, std::pair<int, HerdId>(herd.animals, id));
    });
    if (!largest.second)
        return seeker.stuck(Reason::NothingNear);

    Job& job = seeker.begin(Task::Hunt);
    job.herd = largest.second;
    job.spot = quarry.swims ? fishingSpot(seeker, workplace) : world.state.herds[job.herd].cell;
    job.pose = rule.pose;
    job.duration = static_cast<std::uint16_t>(rule.stint);
    job.good = meat;
    // Many may fish one shoal; deer are stalked by one, and stay while they are.
    if (!quarry.swims)
        addClaim(world, seeker.id, {.herd = job.herd});
    return true;
}

} // namespace steading
