#include "game/steward/advice/great_work_advice.h"

#include "game/sim/orders/siting.h"
#include "game/steward/land/plots.h"
#include "game/world/town/great_works.h"

namespace steading::advice {
namespace {

constexpr int handsForEach = 16;
constexpr int peopleForEach = 150;
constexpr int leastMonthsOfFood = 5;
/// More would share the same masons, and none would be finished. One more may be begun while all of them wait.
constexpr int mostAtOnce = 1;

bool hasRoomForAnother(const World& world)
{
    int unfinished = 0;
    int rising = 0;
    forEachGreatWork(world, [&](const Building& work) {
        unfinished += work.isSite() ? 1 : 0;
        rising += work.isSite() && work.stage != Stage::Waiting ? 1 : 0;
    });
    return unfinished < mostAtOnce + (rising == 0 ? 1 : 0) &&
           population(world) >= (rising > 0 ? rising + 1 : 0) * peopleForEach &&
           spareHands(world) >= (rising + 1) * handsForEach && monthsOfFood(world) >= leastMonthsOfFood &&
           !world.state.town.fuelLow && world.derived.homeless * 10 <= population(world);
}

/// The percentage of its materials' worth that is in goods that the town has ever made or bought.
std::int64_t familiarityOf(const World& world, const BuildingRule& work)
{
    std::int64_t whole = 1;
    std::int64_t familiar = 0;
    for (const StageRule& stage : work.stages) {
        for (const auto& [good, amount] : stage.cost) {
            const Account& account = world.state.town.accounts[good];
            const std::int64_t worth = std::int64_t{amount} * (*world.rules)[good].value;
            whole += worth;
            familiar += account.made + account.brought > 0 ? worth : 0;
        }
    }
    return familiar * 100 / whole;
}

std::vector<orders::Build> placesOverTheRiver(const World& world, BuildingKind kind)
{
    std::vector<orders::Build> places;
    for (const Cell cell : world.rules->ground.river) {
        if (walkingDistance(cell, world.state.town.centre) > furthestPlot * 10)
            continue;
        for (std::size_t turn = 0; turn < enumSize<Facing>; ++turn) {
            orders::Build order{kind, {}, static_cast<Facing>(turn)};
            order.corner = cell - placementOf(*world.rules, order).area.centre();
            places.push_back(order);
        }
    }
    return places;
}

/// Legal, within a walk, and with room all round for its builders.
bool suitsASpan(const World& world, const orders::Build& order, Cell from)
{
    const Placement place = placementOf(*world.rules, order);
    const Area yard = place.area.grown(1);
    if (yard.within(mapArea(world)) != yard || !connected(world, from, place.door) || !checkSite(world, order))
        return false;
    for (const Cell cell : yard)
        if (occupantsOf(world, cell).building)
            return false;
    return true;
}

std::optional<orders::Build> placeFor(const World& world, BuildingKind kind)
{
    const Cell centre = world.state.town.centre;
    if ((*world.rules)[kind].siting != Siting::Span)
        return findPlot(world, kind, centre, furthestPlot);
    const Cell from = nearestPassable(world, centre, furthestPlot).value_or(centre);
    std::vector<orders::Build> places = placesOverTheRiver(world, kind);
    std::ranges::stable_sort(places, {}, [&](const orders::Build& order) {
        return squaredDistance(centre, placementOf(*world.rules, order).door);
    });
    const auto found =
        std::ranges::find_if(places, [&](const orders::Build& order) { return suitsASpan(world, order, from); });
    return found != places.end() ? std::optional(*found) : std::nullopt;
}

} // namespace

Orders onGreatWorks(const World& world)
{
    if (!hasRoomForAnother(world))
        return {};
    std::vector<BuildingKind> due;
    for (const BuildingRule& rule : world.rules->buildings)
        if (const BuildingKind kind = world.rules->buildings.kindOf(rule);
            rule.hasStages() && rule.firstAt > 0 && population(world) >= rule.firstAt &&
            buildingsOf(world, kind).empty() && !faultOfKind(world, kind))
            due.push_back(kind);
    std::ranges::stable_sort(due, std::greater{},
                             [&](BuildingKind kind) { return familiarityOf(world, (*world.rules)[kind]); });
    for (const BuildingKind kind : due)
        if (const std::optional<orders::Build> place = placeFor(world, kind))
            return {*place};
    return {};
}

int spareHands(const World& world)
{
    return static_cast<int>(workersOf(world, world.rules->labourer).size());
}

} // namespace steading::advice
