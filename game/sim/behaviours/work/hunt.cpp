// Hunting and fishing within a radius.
#include "game/sim/jobs/finished_job.h"
#include "game/sim/jobs/searches.h"
#include "game/sim/matching/destinations.h"
#include "game/sim/matching/local_stock.h"
#include "game/sim/systems/nature/wildlife.h"

namespace steading {
namespace {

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

/// The largest in the radius, of those that are handy if any is.
HerdId findHerd(const Seeker& seeker, const Building& workplace)
{
    const World& world = seeker.world;
    const BuildingRule& rule = seeker.rules[workplace.kind];
    const bool swims = seeker.rules[rule.hunts].swims;
    const Cell centre = workplace.area.centre();
    using Rank = std::tuple<bool, int, HerdId>;
    Rank best;
    world.derived.herds.forEachIn(Area::around(centre, rule.radius), [&](HerdId id) {
        const Herd& herd = world.state.herds[id];
        if (herd.kind != rule.hunts || herd.animals == 0 || Rank(true, herd.animals, id) < best ||
            squaredDistance(centre, herd.range) > rule.radius * rule.radius)
            return;
        if (swims || (!world.derived.herdClaims[id.index()] && seeker.canWalkTo(herd.cell)))
            best = std::max(best, Rank(swims || isHandy(seeker, workplace, herd.cell), herd.animals, id));
    });
    return std::get<HerdId>(best);
}

bool seekHunting(Seeker& seeker, const Building& workplace)
{
    World& world = seeker.world;
    const BuildingRule& rule = seeker.rules[workplace.kind];
    if (seekPile(seeker, workplace.door, rule.radius))
        return true;
    const WildlifeRule& quarry = seeker.rules[rule.hunts];
    const GoodKind meat = quarry.carcass.front().good;
    if (std::ranges::all_of(quarry.carcass,
                            [&](const Goods& part) { return targetMetAround(world, workplace.door, part.good); }))
        return seeker.stuck(Reason::TargetMet, meat);
    if (!isWorthMaking(seeker, meat))
        return seeker.stuck(Reason::NoStorage, meat);

    const HerdId herd = findHerd(seeker, workplace);
    if (!herd)
        return seeker.stuck(Reason::NothingNear);

    Job& job = seeker.begin(taskOf(seeker.rules, workplace));
    job.target = JobTarget::of(herd);
    job.spot = quarry.swims ? fishingSpot(seeker, workplace) : world.state.herds[herd].cell;
    job.pose = rule.pose;
    job.duration = static_cast<std::uint16_t>(rule.stint);
    job.good = meat;
    // Many may fish one shoal; deer are stalked by one, and stay while they are.
    if (!quarry.swims)
        addClaim(world, seeker.id, {.target = job.target});
    return true;
}

void finishHunt(const FinishedJob& done)
{
    World& world = done.world;
    const HerdId herd = done.job.target.as<Herd>();
    if (world.state.herds.contains(herd) && tryCatch(world, herd))
        done.make((*world.rules)[world.state.herds[herd].kind].carcass);
}

} // namespace

void registerHunt(Registry& registry)
{
    registry.work.add("hunt", {.worksOn = WorksOn::Wildlife, .find = seekHunting});
    registry.finishes.add("hunt", finishHunt);
}

} // namespace steading
