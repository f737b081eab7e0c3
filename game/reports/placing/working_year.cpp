#include "game/reports/placing/working_year.h"

#include "game/sim/jobs/job.h"
#include "game/world/citizen_queries.h"
#include "game/world/queries.h"

#include <algorithm>

namespace steading::reports {
namespace {

// These are fitted to played years, and prospect_test holds them to those.
constexpr double shareOfTimeFree = 0.92;
constexpr double gainFromPractice = 1.2;
constexpr double walksHomeInAYear = 14;

/// A few adults stand for all, so that a city costs no more than a camp.
double usualPaceIn(const World& world)
{
    constexpr int sample = 32;
    int adults = 0;
    double sum = 0;
    for (const Citizen& citizen : world.state.citizens) {
        if (citizen.stage != LifeStage::Adult)
            continue;
        sum += paceOf(world, citizen);
        if (++adults == sample)
            break;
    }
    return adults > 0 ? sum / adults / 100 : 1;
}

int usualWorkers(const BuildingRule& rule, const Footprint& footprint)
{
    const int usualCells = rule.size.x * rule.size.y;
    return rule.posts * std::max(1, (footprint.cellCount() + usualCells / 2) / usualCells);
}

} // namespace

void addTo(Output& output, Goods goods, double times)
{
    if (goods.good)
        output[goods.good.index()] += goods.amount * times;
}

WorkingYear::WorkingYear(const World& town, const BuildingRule& kind, const Footprint& place)
    : world(town), rule(kind), footprint(place), m_workers(usualWorkers(kind, place)),
      m_pace(usualPaceIn(town) * gainFromPractice)
{
    const Cell door = footprint.door();
    const BuildingId home =
        buildingsIn(world, BuildingRole::Home).nearest(door, acrossTheMap(world), [](BuildingId) { return true; });
    const double walk = toWalk(door, home ? world.state.buildings[home].door : world.state.town.centre);
    m_seconds = m_workers * secondsInAYear * shareOfTimeFree / (1 + walksHomeInAYear * 2 * walk / secondsInAYear);
}

double WorkingYear::toWork(Ticks usualLength) const
{
    return static_cast<double>(std::max<Ticks>(usualLength, 1)) / ticksPerSecond / m_pace;
}

double WorkingYear::toWalk(Cell from, Cell to) const
{
    return static_cast<double>(walkingDistance(from, to)) * world.rules->body.ticksPerStepCost / ticksPerSecond;
}

Cell WorkingYear::storeFor(GoodKind good) const
{
    const Storage storage = (*world.rules)[good].storage;
    const auto takesIt = [&](BuildingId id) {
        return std::ranges::count((*world.rules)[world.state.buildings[id].kind].stores, storage) > 0;
    };
    const BuildingId store =
        buildingsIn(world, BuildingRole::Store).nearest(footprint.door(), world.rules->body.longestWalk, takesIt);
    return store ? world.state.buildings[store].door : footprint.door();
}

double WorkingYear::loadsOf(Goods goods) const
{
    return static_cast<double>(goods.amount) / armful(*world.rules, goods.good);
}

} // namespace steading::reports
