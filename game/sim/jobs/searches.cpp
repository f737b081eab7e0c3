#include "game/sim/jobs/searches.h"

namespace steading {

bool seekPile(Seeker& seeker, Cell near, int reach)
{
    const FeatureId pile = seeker.world.derived.piles.nearest(near, reach, [&](FeatureId id) {
        const Feature& feature = seeker.world.state.features[id];
        return seeker.hasRoomFor(feature.pile.good) && seeker.canWalkTo(feature.cell);
    });
    return pile && seeker.workOn(pile, seeker.rules.task.clear);
}

bool seekOneOf(Seeker& seeker, const std::vector<GoodKind>& goods, TaskKind task)
{
    GoodKind best;
    BuildingId store;
    for (const GoodKind good : goods) {
        if (best && seeker.rules[good].quality <= seeker.rules[best].quality)
            continue;
        if (const BuildingId found = seeker.findGoods(good, seeker.citizen.cell)) {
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
    job.target = JobTarget::of(seeker.citizen.workplace);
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
    if (ring.contains(seeker.citizen.cell) && seeker.citizen.cell != building.door && random.chance(2, 3))
        return seeker.citizen.cell;
    const int x = random.between(ring.min.x + 1, ring.max.x - 1);
    const int y = random.between(ring.min.y + 1, ring.max.y - 1);
    const std::array sides{Cell::at(x, ring.min.y), Cell::at(x, ring.max.y), Cell::at(ring.min.x, y),
                           Cell::at(ring.max.x, y)};
    const Cell cell = sides[static_cast<std::size_t>(random.below(sides.size()))];
    return seeker.canWalkTo(cell) ? cell : building.door;
}

int anyDistance(const Seeker& seeker)
{
    return 2 * seeker.rules.body.longestWalk;
}

} // namespace steading
