#include "game/steward/advice/chain_advice.h"

#include "game/steward/advice.h"
#include "game/steward/diagnosis.h"
#include "game/world/queries.h"
#include "game/world/town/progress.h"
#include "game/world/town/valley.h"

namespace steading::advice {
namespace {

bool canOrder(const World& world, BuildingKind kind)
{
    const BuildingRule& rule = (*world.rules)[kind];
    return rule.buildable && rule.tiers == 1 && isOpen(world, kind) && valleyAllows(world, kind) &&
           canSupplySite(world, rule);
}

bool isShortOf(const World& world, const Economy& economy, GoodKind good)
{
    constexpr int low = 40;
    constexpr int lowForExport = 90;
    const Use use = (*world.rules)[good].use;
    if (use == Use::Tool || use == Use::Coat)
        return storedFor(world, use) * 4 < population(world);
    if (use == Use::Fuel && world.derived.stored[good] > economy.yearlyNeed(good))
        return false;
    return economy.yearlyNeed(good) > 0 && fillOf(world, good) < (economy.isForExport(good) ? lowForExport : low);
}

/// The nearest store with what a workshop waits for, if the town has plenty and all of it lies beyond the longest walk
/// or near to that.
std::optional<Cell> storeBeyondReachOf(const World& world, const Building& workshop)
{
    constexpr int plenty = 50;
    if (workshop.stall != Reason::NoMaterials || !workshop.stallGood || fillOf(world, workshop.stallGood) < plenty)
        return std::nullopt;
    const BuildingId nearest = boardOf(world, Board::InStores)[workshop.stallGood].nearest(
        workshop.door, acrossTheMap(world), [](BuildingId) { return true; });
    const Building* store = world.state.buildings.find(nearest);
    return store && walkingDistance(store->door, workshop.door) > world.rules->body.longestWalk * 8
               ? std::optional(store->door)
               : std::nullopt;
}

/// Whether more hands would do it no good, so that only another one elsewhere would.
bool isSpent(const World& world, const Building& workshop)
{
    return workshop.stall == Reason::Exhausted || storeBeyondReachOf(world, workshop);
}

/// Whether every one that stands is fully staffed and at work, so that only more of them would make more.
bool isAtFullStretch(const World& world, BuildingKind kind)
{
    return std::ranges::all_of(buildingsOf(world, kind), [&](BuildingId id) {
        const Building& building = world.state.buildings[id];
        return building.condemned || isSpent(world, building) || isCutOff(world, building) ||
               (building.inUse() && building.stall == Reason::None &&
                std::ssize(tallyOf(world, id).staff) >= building.posts);
    });
}

std::optional<Circle> nearStrandedInputs(const World& world, BuildingKind kind)
{
    for (const BuildingId id : buildingsOf(world, kind))
        if (const std::optional<Cell> store = storeBeyondReachOf(world, world.state.buildings[id]))
            return Circle{*store, world.rules->body.longestWalk / 2};
    return std::nullopt;
}

/// The makers of what is short, by how short it is.
std::vector<std::pair<int, BuildingKind>> makersBehind(const World& world, const Economy& economy)
{
    std::vector<std::pair<int, BuildingKind>> behind;
    for (const GoodRule& rule : world.rules->goods) {
        const GoodKind good = world.rules->goods.kindOf(rule);
        if (const BuildingKind maker = economy.makerOf(good);
            maker && isShortOf(world, economy, good) && isAtFullStretch(world, maker))
            behind.emplace_back(fillOf(world, good), maker);
    }
    std::ranges::sort(behind);
    return behind;
}

/// Most of a home's neighbours lack what it lacks, so the home of the highest standing speaks for them.
struct Lack {
    int households = 0;
    std::pair<int, std::uint64_t> precedence;
    Cell door;
};

std::array<Lack, mostWants> lacksOf(const World& world)
{
    std::array<Lack, mostWants> lacks{};
    const auto& households = world.state.buildingParts.household;
    for (std::size_t index = 0; index < households.owners.size(); ++index) {
        const Household& household = households.parts[index];
        const BuildingId home = households.owners[index];
        // Another home's turn each time, so that one with no room near it does not hold up the rest.
        const std::pair precedence(int{household.level}, scramble(home.value + std::uint64_t{world.state.tick.value}));
        for (const WantRule& want : world.rules->wants) {
            const WantKind kind = world.rules->wants.kindOf(want);
            if (!want.service || !household.unmet.has(kind))
                continue;
            Lack& lack = lacks[kind.index()];
            if (++lack.households == 1 || precedence > lack.precedence)
                lack = {lack.households, precedence, world.state.buildings[home].door};
        }
    }
    return lacks;
}

/// Whether one is on its way, or stands idle, or is too new for the households to have noticed it.
bool isSeenTo(const World& world, BuildingKind kind, Circle near)
{
    return std::ranges::any_of(buildingsOf(world, kind), [&](BuildingId id) {
        const Building& building = world.state.buildings[id];
        return building.isSite() || squaredDistance(building.door, near.centre) <= near.radius * near.radius;
    });
}

} // namespace

bool canSupplySite(const World& world, const BuildingRule& rule)
{
    constexpr int percentInHand = 40;
    return std::ranges::all_of(rule.cost, [&](const Goods& cost) {
        const int stored = world.derived.stored[cost.good];
        return stored >= cost.amount ||
               (stored * 100 >= cost.amount * percentInHand && world.state.town.accounts[cost.good].made > 0);
    });
}

bool hasRoomToGrow(const World& world)
{
    const Rules& rules = *world.rules;
    const int rank = world.state.town.progress.rank;
    const RankRule* next = rankAt(rules, rank + 1);
    if (rank == 1 || !rankOf(world))
        return true;
    // Children fill whatever beds there are.
    std::int64_t beds = 0;
    for (const BuildingRule& rule : rules.buildings)
        beds += rule.isFamilyHome() ? rule.beds * std::ssize(buildingsOf(world, rules.buildings.kindOf(rule))) : 0;
    const Conditions& needs = (next ? next : rankOf(world))->needs;
    const auto people =
        std::ranges::find_if(needs, [](const Condition& need) { return need.figure.name == "population"; });
    return people == needs.end() || !people->least ||
           std::min<std::int64_t>(beds, population(world) * 5 / 4) * 100 <
               (std::int64_t{*people->least} + 50) * (next ? 100 : 110);
}

std::vector<WantedBuilding> wantedServices(const World& world)
{
    const Rules& rules = *world.rules;
    const std::array<Lack, mostWants> lacks = lacksOf(world);
    std::vector<WantedBuilding> wanted;
    for (const WantRule& want : rules.wants) {
        const Lack& lack = lacks[rules.wants.kindOf(want).index()];
        for (const BuildingRule& rule : rules.buildings) {
            const BuildingKind kind = rules.buildings.kindOf(rule);
            if (lack.households == 0 || rule.service != want.service || rule.unique)
                continue;
            // A costly one is built only for many.
            const int worthIt = buildingsOf(world, kind).empty() ? 1 : rule.profession ? 6 + 3 * rule.posts : 3;
            const Circle near{lack.door, want.reach > 0 ? want.reach : rule.radius};
            if (lack.households >= worthIt && canOrder(world, kind) && !isSeenTo(world, kind, near))
                wanted.push_back({kind, Motive::Wanted, lack.households, near});
        }
    }
    return wanted;
}

std::optional<orders::Demolish> fieldInTheWayOf(const World& world, Circle near)
{
    const auto isField = [&](const Building& farm) {
        const BuildingRule& rule = (*world.rules)[farm.kind];
        return rule.worksOn == WorksOn::Crops && !rule.orchard;
    };
    const PlaceIndex<Building>& farms = buildingsIn(world, BuildingRole::Farm);
    const BuildingId nearest = farms.nearest(near.centre, near.radius * 4 / 5,
                                             [&](BuildingId id) { return isField(world.state.buildings[id]); });
    const Building* field = world.state.buildings.find(nearest);
    if (!field || field->condemned || farmOf(world, *field).sown > 0 || monthsOfFood(world) < monthsPerYear / 2)
        return std::nullopt;
    return orders::Demolish{Area::around(field->footprint.middleCell(), 0)};
}

std::vector<WantedBuilding> wantedMakers(const World& world, const Economy& economy)
{
    constexpr int nearlyGone = 20; // and so worth the hands of other trades
    const bool spare = hasHandsToSpare(world);
    std::vector<WantedBuilding> wanted;
    for (const auto& [fill, kind] : makersBehind(world, economy)) {
        const auto isEnlarged = [&](BuildingId id) {
            const Building& building = world.state.buildings[id];
            return isSpent(world, building) || building.posts >= mostPosts(*world.rules, building);
        };
        const auto isOfNoUse = [&](BuildingId id) { return isSpent(world, world.state.buildings[id]); };
        const std::vector<BuildingId>& standing = buildingsOf(world, kind);
        if (canOrder(world, kind) && (spare || fill < nearlyGone || std::ranges::all_of(standing, isOfNoUse)) &&
            std::ranges::all_of(standing, isEnlarged))
            wanted.push_back({kind, Motive::Supply, fill, nearStrandedInputs(world, kind)});
    }
    return wanted;
}

std::vector<WantedBuilding> untriedWorkshops(const World& world, const Economy& economy)
{
    const Rules& rules = *world.rules;
    const auto isInStore = [&](const Goods& input) { return world.derived.stored[input.good] >= input.amount; };
    const auto isWorthTrying = [&](RecipeKind kind) {
        return economy.canRun(rules[kind]) && std::ranges::all_of(rules[kind].inputs, isInStore) &&
               !targetMet(world, rules[kind].outputs.front().good);
    };
    std::vector<WantedBuilding> wanted;
    for (const BuildingRule& rule : rules.buildings)
        if (const BuildingKind kind = rules.buildings.kindOf(rule); rule.rank && buildingsOf(world, kind).empty() &&
                                                                    std::ranges::any_of(rule.recipes, isWorthTrying) &&
                                                                    canOrder(world, kind))
            wanted.push_back({kind, Motive::Growth, population(world)});
    return wanted;
}

std::vector<Command> onPosts(const World& world, const Economy& economy)
{
    if (world.state.town.progress.rank == 1)
        return {};
    for (const auto& [fill, kind] : makersBehind(world, economy))
        for (const BuildingId id : buildingsOf(world, kind))
            if (const Building& building = world.state.buildings[id];
                !building.isSite() && !isSpent(world, building) && building.posts > 0 &&
                building.posts < mostPosts(*world.rules, building))
                return {orders::SetPosts{building.footprint.middleCell(), building.posts + 1}};
    return {};
}

} // namespace steading::advice
