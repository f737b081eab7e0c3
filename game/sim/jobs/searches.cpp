#include "game/sim/jobs/searches.h"

#include "game/sim/matching/destinations.h"
#include "game/sim/matching/sources.h"

namespace steading {

bool seekPile(Seeker& seeker, Cell near, int reach)
{
    const IndexByGood<Feature>& piles = seeker.world.derived.piles;
    if (piles.posted().empty())
        return false;
    const Cell from = seeker.canWalkTo(near) ? near : seeker.citizen.cell;
    const FeatureId pile =
        WalkSearch(seeker.world, from, seeker.limits(reach, Spacing::Dense)).among<Feature>([&](const auto& visit) {
            for (const GoodKind good : piles.posted())
                if (piles[good].mayHaveIn(Area::around(from, reach)) && hasRoomFor(seeker, good))
                    visit(piles[good], everyOne);
        });
    return pile && seeker.workOn(pile, seeker.rules.task.clear);
}

bool isTooFar(const Seeker& seeker, Cell place)
{
    const Cell here = seeker.citizen.cell;
    const int longest = seeker.limits(seeker.reach).longest;
    return walkingDistance(here, place) > seeker.reach * 10 ||
           (longest < anyWalk && !walkBetween(seeker.world, here, place, longest));
}

bool isHandy(const Seeker& seeker, const Building& workplace, Cell place)
{
    constexpr int roundTheBack = 200;
    return walkBetween(seeker.world, workplace.door, place, 2 * walkingDistance(workplace.door, place) + roundTheBack)
        .has_value();
}

bool seekOneOf(Seeker& seeker, const std::vector<GoodKind>& goods, TaskKind task)
{
    GoodKind best;
    BuildingId store;
    for (const GoodKind good : goods) {
        if (best && seeker.rules[good].quality <= seeker.rules[best].quality)
            continue;
        if (const BuildingId found = findStoreWith(seeker, good)) {
            best = good;
            store = found;
        }
    }
    if (!store)
        return false;
    seeker.begin(task).source = store;
    seeker.claimGoods(store, {best, 1});
    return true;
}

TaskKind taskOf(const Rules& rules, const Building& workplace)
{
    return rules[rules[workplace.kind].work].task;
}

bool beginStint(Seeker& seeker, const Building& workplace, TaskKind task, Cell spot)
{
    const BuildingRule& rule = seeker.rules[workplace.kind];
    Job& job = seeker.begin(task);
    job.target = JobTarget::of(seeker.world.state.buildings.idOf(workplace));
    job.spot = spot;
    job.pose = rule.pose;
    job.duration = static_cast<std::uint16_t>(rule.stint);
    return true;
}

Job& beginMeeting(Seeker& seeker, const NeedRule& need, BuildingId building)
{
    Job& job = seeker.begin(need.task);
    job.need = seeker.rules.needs.kindOf(need);
    if (need.usesGoods)
        job.source = building;
    else
        job.target = JobTarget::of(building);
    return job;
}

Cell besideBuilding(const Seeker& seeker, const Building& building)
{
    RandomStream& random = seeker.world.state.random.jobs;
    const Area ring = building.area.grown(1);
    if (building.footprint.grown(1).covers(seeker.citizen.cell) && seeker.citizen.cell != building.door &&
        random.chance(2, 3))
        return seeker.citizen.cell;
    const int x = random.between(ring.min.x + 1, ring.max.x - 1);
    const int y = random.between(ring.min.y + 1, ring.max.y - 1);
    const std::array sides{Cell::at(x, ring.min.y), Cell::at(x, ring.max.y), Cell::at(ring.min.x, y),
                           Cell::at(ring.max.x, y)};
    constexpr std::array<Cell, 4> inwards{{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}};
    const auto side = static_cast<std::size_t>(random.below(sides.size()));
    Cell cell = sides[side];
    // The walls of a turned building lie further in.
    while (building.area.contains(cell + inwards[side]) && !building.footprint.covers(cell + inwards[side]))
        cell = cell + inwards[side];
    return seeker.canWalkTo(cell) ? cell : building.door;
}

int anyDistance(const Seeker& seeker)
{
    return 2 * seeker.rules.body.longestWalk;
}

} // namespace steading
