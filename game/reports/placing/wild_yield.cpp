#include "game/reports/placing/wild_yield.h"

#include "game/sim/systems/nature/wildlife.h"
#include "game/world/queries.h"

#include <algorithm>

namespace steading::reports {
namespace {

constexpr double growingMonthsInAYear = 7.5;
/// Plants that are not there yet seed themselves, and ripen in time.
constexpr double gainFromSeeding = 1.15;

/// The buildings that take the same from the land, and whose reach meets this one's.
class Rivals {
public:
    explicit Rivals(const WorkingYear& year)
    {
        const Rules& rules = *year.world.rules;
        for (const BuildingRule& rule : rules.buildings) {
            if (rule.worksOn != year.rule.worksOn || rule.gathers != year.rule.gathers || rule.hunts != year.rule.hunts)
                continue;
            const int apart = rule.radius + year.rule.radius;
            for (const BuildingId id : buildingsOf(year.world, rules.buildings.kindOf(rule)))
                if (const Cell middle = year.world.state.buildings[id].footprint.middleCell();
                    squaredDistance(middle, year.footprint.middleCell()) < apart * apart)
                    m_reaches.emplace_back(middle, rule.radius);
        }
    }

    double shareLeftAt(Cell cell) const
    {
        const auto reaches = [&](const std::pair<Cell, int>& one) {
            return squaredDistance(one.first, cell) <= one.second * one.second;
        };
        return 1 / (1 + static_cast<double>(std::ranges::count_if(m_reaches, reaches)));
    }

private:
    std::vector<std::pair<Cell, int>> m_reaches;
};

/// One plant or rock, over the years foreseen.
struct Picking {
    Goods yield;
    double times = 0;
    double seconds = 0; ///< Each time.
};

double timesRipe(const Feature& feature, const FeatureRule& rule)
{
    if (rule.growMonths == 0)
        return 1;
    const double grown = static_cast<double>(feature.growth) / fullGrowth;
    if (rule.type == FeatureClass::Tree)
        return (1 - grown) * rule.growMonths < (yearsForeseen - 0.5) * monthsPerYear ? gainFromSeeding : 0;
    // It waits a while between ripening and being picked.
    return gainFromSeeding * (grown / 2 + yearsForeseen * growingMonthsInAYear / (rule.growMonths + 1));
}

std::vector<Picking> pickingsOf(const WorkingYear& year)
{
    const World& world = year.world;
    const Cell middle = year.footprint.middleCell();
    const int radius = year.rule.radius;
    const Rivals rivals(year);
    std::optional<Cell> store;
    std::vector<Picking> pickings;
    for (const Cell cell : Area::around(middle, radius).within(mapArea(world))) {
        const Feature* feature = world.state.features.find(occupantsOf(world, cell).feature);
        if (!feature || squaredDistance(middle, cell) > radius * radius)
            continue;
        const FeatureRule& rule = (*world.rules)[feature->kind];
        if (rule.type != year.rule.gathers || !rule.yield.good || year.footprint.covers(cell) ||
            !connected(world, year.footprint.door(), cell))
            continue;
        if (!store)
            store = year.storeFor(rule.yield.good);
        double seconds = year.toWork(rule.work) + 2 * year.toWalk(cell, *store);
        if (year.rule.plants)
            seconds += year.toWork((*world.rules)[world.rules->task.plant].duration) +
                       year.toWalk({}, Cell::at(radius * 2 / 3, 0));
        pickings.push_back({rule.yield, timesRipe(*feature, rule) * rivals.shareLeftAt(cell), seconds});
    }
    return pickings;
}

struct Quarry {
    double animals = 0;
    double share = 1;
    double walk = 0; ///< From where it is caught to the store.
};

std::vector<Quarry> quarryOf(const WorkingYear& year)
{
    const World& world = year.world;
    const WildlifeRule& rule = (*world.rules)[year.rule.hunts];
    const Cell middle = year.footprint.middleCell();
    const Cell store = year.storeFor(rule.carcass.front().good);
    const Rivals rivals(year);
    std::vector<Quarry> herds;
    world.derived.herds.forEachIn(Area::around(middle, year.rule.radius), [&](HerdId id) {
        const Herd& herd = world.state.herds[id];
        if (herd.kind == year.rule.hunts && !isCrowdedOut(world, herd) &&
            (rule.swims || connected(world, year.footprint.door(), herd.cell)) &&
            squaredDistance(middle, herd.range) <= year.rule.radius * year.rule.radius)
            herds.push_back({static_cast<double>(herd.animals), rivals.shareLeftAt(herd.range),
                             year.toWalk(rule.swims ? middle : herd.range, store)});
    });
    return herds;
}

/// As the hunters do: always the largest herd, with less luck as it thins.
double catchOfAMonth(const WorkingYear& year, const WildlifeRule& rule, std::vector<Quarry>& herds)
{
    constexpr int turnsInAMonth = 4;
    const double seconds = year.seconds() / monthsPerYear / turnsInAMonth;
    double caught = 0;
    for (int turn = 0; turn < turnsInAMonth; ++turn) {
        Quarry& herd = *std::ranges::max_element(herds, {}, &Quarry::animals);
        const double luck = std::min(1.0, 1.5 * herd.animals / rule.herdSize);
        // Each part of a carcass is a trip of its own, and after a miss they move on to another herd.
        const double walks = 2 * luck * static_cast<double>(rule.carcass.size()) + (rule.swims ? 0 : 1 - luck);
        const double tries = seconds / (year.toWork(year.rule.stint) + herd.walk * walks);
        const double taken = std::min(tries * luck / herd.share, herd.animals);
        herd.animals -= taken;
        caught += taken * herd.share;
    }
    for (Quarry& herd : herds)
        if (herd.animals >= 2)
            herd.animals += herd.animals * (1 - herd.animals / rule.herdSize) * rule.breeding / 100 / monthsPerYear;
    return caught;
}

} // namespace

Output gatheredIn(const WorkingYear& year)
{
    std::vector<Picking> pickings = pickingsOf(year);
    std::ranges::stable_sort(pickings, {}, &Picking::seconds);
    Output output = year.nothing();
    double seconds = year.seconds() * yearsForeseen;
    for (const Picking& picking : pickings) {
        const double times = std::min(picking.times, seconds / picking.seconds);
        seconds -= times * picking.seconds;
        addTo(output, picking.yield, times / yearsForeseen);
    }
    return output;
}

Output huntedIn(const WorkingYear& year)
{
    const WildlifeRule& rule = (*year.world.rules)[year.rule.hunts];
    std::vector<Quarry> herds = quarryOf(year);
    double caught = 0;
    for (int month = 0; month < yearsForeseen * monthsPerYear && !herds.empty(); ++month)
        caught += catchOfAMonth(year, rule, herds);
    Output output = year.nothing();
    for (const Goods& part : rule.carcass)
        addTo(output, part, caught / yearsForeseen);
    return output;
}

} // namespace steading::reports
