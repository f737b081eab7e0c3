#include "game/sim/orders/siting.h"
#include "game/sim/systems/people/housing.h"
#include "game/steward/advice.h"
#include "game/steward/advice/chain_advice.h"
#include "game/steward/advice/preparing.h"
#include "game/steward/land/food_limit.h"
#include "game/steward/land/plots.h"
#include "game/world/citizen_queries.h"
#include "game/world/stores.h"
#include "game/world/town/progress.h"

namespace steading::advice {
namespace {

/// Lists what the town wants built, the most pressing first.
class WantedBuildings {
public:
    WantedBuildings(const World& world, Strategy strategy)
        : m_world(world), m_strategy(strategy), m_rules(*world.rules), m_people(population(world)),
          m_sites(buildingsIn(world, BuildingRole::Site).size() + buildingsIn(world, BuildingRole::UrgentSite).size())
    {
        const int crews = 2 + m_people / 25;
        wantStore(Storage::Bulk);
        if (buildingsOf(world, m_rules.cart).empty())
            wantStore(Storage::Wares);
        wantFood(m_sites <= crews);
        wantHomes(m_sites < crews);
        if (m_sites <= crews) {
            wantFuel();
            wantStore(Storage::Wares);
        }
        if (m_sites < crews) {
            wantWares(Use::Tool);
            wantWares(Use::Coat);
            wantForTheChains();
        }
    }

    const std::vector<WantedBuilding>& all() const { return m_wanted; }

    /// A player may delay a store for longer than the steward would, and more food would then only lie in piles.
    void putAStoreBeforeMoreFood()
    {
        bool winning = false;
        for (const BuildingRule& rule : m_rules.buildings)
            if (producesFoodFromLand(m_rules, rule))
                forEachOf(rule, [&](BuildingId, const Building& building) { winning = winning || building.inUse(); });
        if (!winning)
            return;
        wantStore(Storage::Wares);
        std::ranges::stable_partition(m_wanted,
                                      [](const WantedBuilding& one) { return one.motive == Motive::NoStore; });
    }

private:
    template <class Visit>
    void forEachOf(const BuildingRule& rule, const Visit& visit) const
    {
        for (const BuildingId id : buildingsOf(m_world, m_rules.buildings.kindOf(rule)))
            if (const Building& building = m_world.state.buildings[id]; !building.condemned)
                visit(id, building);
    }

    int countOf(const BuildingRule& rule) const
    {
        int count = 0;
        forEachOf(rule, [&](BuildingId, const Building& building) { count += isCutOff(m_world, building) ? 0 : 1; });
        return count;
    }

    bool underWay(const BuildingRule& rule) const
    {
        bool found = false;
        forEachOf(rule, [&](BuildingId, const Building& building) { found = found || !building.inUse(); });
        return found;
    }

    /// Whether the town already has one that it leaves idle, or cannot supply.
    bool hasOneIdle(const BuildingRule& rule) const
    {
        bool found = false;
        forEachOf(rule, [&](BuildingId id, const Building& building) {
            const std::optional<Hindrance> hindrance = found ? std::nullopt : hindranceOf(m_world, building, {});
            const bool staffed = !tallyOf(m_world, id).staff.empty();
            found = found || building.stall == Reason::TargetMet ||
                    (hindrance && hindrance->obstacle != Obstacle::Unfinished && !isOfThePlace(*hindrance) &&
                     !(hindrance->obstacle == Obstacle::FewWorkers && staffed));
        });
        return found;
    }

    /// Whether it has several huts of a kind and half of them find nothing, or as many as the woods of a valley bear.
    bool hasThinnedTheLand(const BuildingRule& rule) const
    {
        int huts = 0;
        int emptyHanded = 0;
        forEachOf(rule, [&](BuildingId, const Building& hut) {
            ++huts;
            emptyHanded += hut.stall == Reason::NothingNear ? 1 : 0;
        });
        constexpr int mostInTheWoods = 4;
        const bool inTheWoods = rule.roams() && rule.siting == Siting::Anywhere;
        return (huts >= 3 && emptyHanded * 2 >= huts) || (inTheWoods && huts >= mostInTheWoods);
    }

    /// Whether an order would get more food from what the town already has.
    bool foodIsHeldBack() const
    {
        return std::ranges::any_of(hindrancesTo(m_world, sourcesOf(m_rules, Use::Food)), [&](const Hindrance& one) {
            return one.obstacle <= Obstacle::LowTarget && !toLift(m_world, one).empty();
        });
    }

    /// Whether the stores hold this percentage of its cost.
    bool affords(const BuildingRule& rule, int percent) const
    {
        return std::ranges::all_of(rule.cost, [&](const Goods& cost) {
            return m_world.derived.stored[cost.good] * 100 >= cost.amount * percent;
        });
    }

    /// Whether it would have anything to work with.
    bool hasMeans(const BuildingRule& rule) const
    {
        const Town& town = m_world.state.town;
        if (rule.worksOn == WorksOn::Crops)
            return std::ranges::any_of(m_rules.crops, [&](const CropRule& crop) {
                return crop.isTree() == rule.orchard && town.seeds[m_rules.crops.kindOf(crop)];
            });
        if (rule.worksOn == WorksOn::Livestock) {
            bool animals = std::ranges::any_of(town.spareAnimals.values, [](int spare) { return spare > 0; });
            forEachOf(rule, [&](BuildingId, const Building& pasture) {
                animals = animals || farmOf(m_world, pasture).animals >= 6;
            });
            return animals && !underWay(rule);
        }
        const auto obtainable = [&](const Goods& input) {
            return town.accounts[input.good].made > 0 || m_world.derived.stored[input.good] > 0;
        };
        return rule.recipes.empty() || std::ranges::any_of(rule.recipes, [&](RecipeKind recipe) {
                   return std::ranges::all_of(m_rules[recipe].inputs, obtainable);
               });
    }

    void want(const BuildingRule& rule, Motive motive, int figure = 0)
    {
        if (rule.buildable && isOpen(m_world, m_rules.buildings.kindOf(rule)))
            m_wanted.push_back({m_rules.buildings.kindOf(rule), motive, figure});
    }

    /// By weight, on the fullest shelf. Sites count as the empty stores that they will be.
    std::int64_t leastRoomFor(Storage storage) const
    {
        std::array<std::int64_t, enumSize<Shelf>> room{};
        for (const BuildingRule& rule : m_rules.buildings) {
            if (std::ranges::count(rule.stores, storage) == 0)
                continue;
            forEachOf(rule, [&](BuildingId id, const Building& store) {
                const ShelfWeights free = freeWeights(m_world, id);
                for (std::size_t shelf = 0; shelf < room.size(); ++shelf)
                    room[shelf] += store.isSite() || store.fire > 0 ? capacityOf(m_rules, store) : free[shelf];
            });
        }
        std::int64_t least = std::ranges::max(room);
        for (const GoodRule& good : m_rules.goods)
            if (good.storage == storage)
                least = std::min(least, room[indexOf(good.shelf)]);
        return least;
    }

    void wantStore(Storage storage)
    {
        std::int64_t capacity = 0;
        std::int64_t filled = 0;
        const BuildingRule* first = nullptr;
        for (const BuildingRule& rule : m_rules.buildings) {
            if (std::ranges::count(rule.stores, storage) == 0)
                continue;
            first = first ? first : &rule;
            forEachOf(rule, [&](BuildingId id, const Building& store) {
                capacity += capacityOf(m_rules, store);
                filled += tallyOf(m_world, id).weight;
            });
        }
        if (first && (filled * 4 >= capacity * 3 || leastRoomFor(storage) * 20 < capacity))
            want(*first, capacity == 0 ? Motive::NoStore : Motive::StoresFull,
                 static_cast<int>(filled * 100 / std::max<std::int64_t>(capacity, 1)));
    }

    /// More posts than the town's size calls for while the stores are low, and of whichever kind it has fewest.
    void wantFood(bool crewsFree)
    {
        const int months = monthsOfFoodInHand(m_world);
        int posts = 0;
        std::vector<std::pair<int, const BuildingRule*>> ranked;
        for (const BuildingRule& rule : m_rules.buildings) {
            if (!producesFoodFromLand(m_rules, rule))
                continue;
            int ownPosts = 0;
            forEachOf(rule, [&](BuildingId, const Building& building) {
                ownPosts += isCutOff(m_world, building) ? 0 : building.posts;
            });
            posts += ownPosts;
            const bool field = rule.worksOn == WorksOn::Crops && !rule.orchard;
            if (m_people >= rule.firstAt && hasMeans(rule) && (field || !underWay(rule)) && rule.onePer == 0)
                ranked.emplace_back(ownPosts * (field ? 1 : 2), &rule);
        }
        const int fedByEach = months < 4 ? 3 : months < 9 ? 4 : months < monthsOfPlenty ? 5 : 7;
        // A town that lives by trade adds to its fields only when buying falls short.
        constexpr int monthsToTrustTrade = 5;
        if ((m_strategy == Strategy::Craft || m_strategy == Strategy::Mining) && months >= monthsToTrustTrade &&
            anyoneServes(m_world, Facility::Trade))
            return;
        constexpr int largeTown = 100;
        if (posts * fedByEach >= m_people || (m_people > largeTown && months > monthsOfPlenty + 2) ||
            (!crewsFree && months >= 4) || foodIsHeldBack())
            return;
        std::ranges::stable_sort(ranked, {}, [](const auto& entry) { return entry.first; });
        for (const auto& [rank, rule] : ranked)
            if (!hasOneIdle(*rule) && !hasThinnedTheLand(*rule))
                want(*rule, Motive::Food, months);
    }

    /// For the homeless at once, and for young couples when there is food for their children.
    void wantHomes(bool crewsFree)
    {
        int homeless = 0;
        int couples = 0;
        for (const Citizen& citizen : m_world.state.citizens) {
            const bool wife = citizen.partner && citizen.name.sex == Sex::Female;
            homeless += !citizen.home;
            couples += wife && ageOf(citizen) < m_rules.life.lastChildAge && !hasOwnHome(m_world, citizen);
        }
        const BuildingRule* best = nullptr;
        int coming = buildingsIn(m_world, BuildingRole::VacantHome).size();
        for (const BuildingRule& rule : m_rules.buildings) {
            if (rule.beds == 0 || rule.shared || !rule.buildable)
                continue;
            forEachOf(rule, [&](BuildingId, const Building& home) { coming += !home.inUse(); });
            if (!best || (rule.comfort > best->comfort && affords(rule, 400)))
                best = &rule;
        }
        const bool needed = homeless > coming * 5 && coming < 2 + m_people / 50;
        const bool wanted = couples > coming && crewsFree && coming <= m_people / 50 && monthsOfFood(m_world) >= 6 &&
                            !m_world.state.town.fuelLow && hasRoomToGrow(m_world);
        if (best && (needed || (wanted && affords(*best, 50))))
            want(*best, needed ? Motive::Homeless : Motive::Couples, needed ? homeless : couples);
    }

    void wantFuel()
    {
        for (const BuildingRule& rule : m_rules.buildings) {
            const auto makesFuel = [&](RecipeKind recipe) {
                return m_rules[m_rules[recipe].outputs.front().good].use == Use::Fuel;
            };
            if (rule.firstAt == 1 && countOf(rule) == 0 && std::ranges::any_of(rule.recipes, makesFuel))
                want(rule, Motive::Fuel);
        }
    }

    /// Ahead of its turn, when the stores have none of what it would make.
    void wantWares(Use use)
    {
        const Sources sources = sourcesOf(m_rules, use);
        if (storedFor(m_world, use) > 0 || anyStands(m_world, sources))
            return;
        for (const BuildingKind kind : sources.kinds)
            if (hasMeans(m_rules[kind]) && affords(m_rules[kind], 40))
                want(m_rules[kind], Motive::Wares);
    }

    /// By the population at which the rules say that each is due.
    void wantTheRest()
    {
        std::vector<std::pair<int, const BuildingRule*>> ranked;
        for (const BuildingRule& rule : m_rules.buildings) {
            const int count = countOf(rule);
            const int dueAt = rule.firstAt + count * rule.onePer;
            if (rule.firstAt > 0 && !rule.hasStages() && (count == 0 || rule.onePer > 0) && m_people >= dueAt &&
                hasMeans(rule) && (rule.tiers > 1 ? affords(rule, 25) : canSupplySite(m_world, rule)) &&
                !hasOneIdle(rule) && (rule.plants || !hasThinnedTheLand(rule)))
                ranked.emplace_back(dueAt, &rule);
        }
        std::ranges::stable_sort(ranked, {}, [](const auto& entry) { return entry.first; });
        for (const auto& [rank, rule] : ranked)
            want(*rule, Motive::Growth, m_people);
    }

    void wantForTheChains()
    {
        const auto add = [&](const std::vector<WantedBuilding>& more) {
            m_wanted.insert(m_wanted.end(), more.begin(), more.end());
        };
        if (m_world.state.town.progress.rank == 1 || m_world.state.town.foodLow) {
            wantTheRest();
            return;
        }
        const Economy economy(m_world, m_strategy);
        add(wantedMakers(m_world, economy));
        add(wantedServices(m_world));
        wantTheRest();
        if (monthsOfFood(m_world) >= monthsOfPlenty / 2)
            add(untriedWorkshops(m_world, economy));
    }

    const World& m_world;
    Strategy m_strategy;
    const Rules& m_rules;
    int m_people;
    int m_sites;
    std::vector<WantedBuilding> m_wanted;
};

std::optional<orders::Build> plotFor(const World& world, const WantedBuilding& building)
{
    if (building.motive == Motive::Couples && !landCanFeed(world, (*world.rules)[building.kind].beds))
        return std::nullopt;
    if (const std::optional<Circle>& near = building.within) {
        const std::optional<orders::Build> plot = findPlot(world, building.kind, near->centre, near->radius);
        const bool serves =
            plot && squaredDistance(placementOf(*world.rules, *plot).door, near->centre) <= near->radius * near->radius;
        return serves ? plot : std::nullopt;
    }
    return findPlot(world, building.kind, world.state.town.centre, std::min(70 + population(world) / 4, furthestPlot));
}

/// Where a field would give way to it: near the homes that want it, or for the first of a kind, anywhere in town.
std::optional<Circle> roomToMakeFor(const World& world, const WantedBuilding& building)
{
    const BuildingRule& rule = (*world.rules)[building.kind];
    const bool isFirst =
        rule.rank && rule.siting == Siting::Anywhere && !rule.lode && buildingsOf(world, building.kind).empty();
    return isFirst && !building.within ? Circle{world.state.town.centre, furthestPlot} : building.within;
}

/// Whether finding its plot means going over much of the land: for a shore or a slope, or for a large town's fields.
bool takesLongToPlace(const World& world, const WantedBuilding& building)
{
    constexpr int largeTown = 300;
    return (*world.rules)[building.kind].siting != Siting::Anywhere || building.within ||
           (building.motive == Motive::Couples && population(world) >= largeTown);
}

} // namespace

Orders onBuilding(const World& world, Strategy strategy)
{
    // A search that fails is expensive and would fail again, so what must suit the land is looked for only now and
    // then.
    constexpr std::uint64_t oneTurnIn = 5;
    const bool looksFar = scramble(world.state.tick.value) % oneTurnIn == 0;
    const WantedBuildings wanted(world, strategy);
    for (const WantedBuilding& building : wanted.all()) {
        if (takesLongToPlace(world, building) && !looksFar)
            continue;
        if (const std::optional<orders::Build> plot = plotFor(world, building))
            return {*plot};
        const std::optional<Circle> room = roomToMakeFor(world, building);
        if (const auto demolition = room && looksFar ? fieldInTheWayOf(world, *room) : std::nullopt)
            return {*demolition};
    }
    return {};
}

std::vector<Suggestion> buildingSuggestions(const World& world)
{
    WantedBuildings wanted(world, Strategy::Mixed);
    wanted.putAStoreBeforeMoreFood();
    std::vector<Suggestion> suggestions;
    for (const WantedBuilding& building : wanted.all()) {
        const auto covers = [&](const Suggestion& other) {
            return other.motive == building.motive ||
                   std::get<orders::Build>(other.orders.front()).kind == building.kind;
        };
        if (std::ranges::any_of(suggestions, covers))
            continue;
        if (const std::optional<orders::Build> plot = plotFor(world, building))
            suggestions.push_back({building.motive, building.figure, {*plot}});
    }
    return suggestions;
}

} // namespace steading::advice
