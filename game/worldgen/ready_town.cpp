#include "game/worldgen/ready_town.h"

#include "game/profile/zone.h"
#include "game/sim/orders/siting.h"
#include "game/sim/systems/buildings/construction.h"
#include "game/sim/systems/nature/plants.h"
#include "game/sim/systems/nature/wildlife.h"
#include "game/sim/systems/people/housing.h"
#include "game/sim/systems/people/life.h"
#include "game/sim/systems/people/staffing.h"
#include "game/steward/plots.h"
#include "game/world/citizen_queries.h"
#include "game/world/edit/goods.h"
#include "game/world/edit/people.h"
#include "game/world/edit/places.h"
#include "game/world/queries.h"

#include <span>

namespace steading {
namespace {

constexpr int districtPeople = 128;
constexpr int districtReach = 6 * blockPitch;
constexpr int peoplePerHome = 4;

/// How many of a building a village of thirty has, and a full district; in the order in which they get their pick of
/// the land. A `spacing` of 2 puts one in every second district.
struct Quota {
    std::string_view key;
    int village;
    int district;
    int spacing = 1;
};
constexpr std::array heart{Quota{"town_hall", 0, 1}, Quota{"market", 0, 1},   Quota{"well", 1, 2},
                           Quota{"chapel", 0, 1},    Quota{"tavern", 0, 1},   Quota{"school", 0, 1},
                           Quota{"barn", 1, 2},      Quota{"stockpile", 1, 1}};
constexpr std::array trades{Quota{"infirmary", 0, 1},  Quota{"bakery", 0, 1},     Quota{"tailor", 1, 1},
                            Quota{"smithy", 1, 1},     Quota{"woodcutter", 1, 2}, Quota{"brewery", 0, 1},
                            Quota{"smokehouse", 0, 1}, Quota{"granary", 0, 2},    Quota{"stockpile", 1, 5},
                            Quota{"barn", 0, 2},       Quota{"well", 0, 1},       Quota{"lodging_house", 0, 1, 2},
                            Quota{"graveyard", 0, 1},  Quota{"mill", 0, 1},       Quota{"quarry", 0, 1},
                            Quota{"mine", 0, 1},       Quota{"field", 2, 7},      Quota{"orchard", 1, 2},
                            Quota{"pasture", 1, 3},    Quota{"fisher", 1, 1},     Quota{"trading_dock", 0, 1, 1000},
                            Quota{"gatherer", 1, 2},   Quota{"forester", 1, 3},   Quota{"hunter", 0, 1},
                            Quota{"herbalist", 0, 1},  Quota{"shelter", 0, 1, 2}};

struct District {
    Cell middle;
    int number = 0;
    int people = 0;
    std::vector<BuildingId> buildings;
};

/// Crossings of the street grid with dry, gentle land round them, nearest to the centre first.
std::vector<Cell> districtMiddles(const World& world, int wanted)
{
    constexpr int core = 2 * blockPitch;
    // With woods between them, as far as the map allows.
    const int districtPitch = (wanted > 40 ? 7 : 8) * blockPitch;
    const Cell centre = world.state.town.centre;
    std::vector<std::pair<int, Cell>> ranked;
    for (const Cell step : Area::around({}, mapArea(world).width() / districtPitch)) {
        const Cell nominal = centre + Cell::at(step.x * districtPitch, step.y * districtPitch);
        std::pair best(0, nominal);
        for (const Cell shift : Area::around({}, step == Cell{} ? 0 : 1)) {
            const Cell middle = nominal + Cell::at(shift.x * blockPitch, shift.y * blockPitch);
            if (!mapArea(world).grown(-core - blockPitch / 2).contains(middle) || !passable(world, middle))
                continue;
            int grass = shift == Cell{} ? 60 : 0;
            for (const Cell cell : Area::around(middle, core))
                grass += world.rules->ground.cells[cell].terrain == Terrain::Grass;
            best = std::max(best, std::pair(grass, middle));
        }
        if (best.first * 100 > Area::around({}, core).cellCount() * 80 || step == Cell{})
            ranked.emplace_back(squaredDistance(centre, nominal), best.second);
    }
    std::ranges::sort(ranked);
    std::vector<Cell> middles;
    middles.reserve(static_cast<std::size_t>(wanted));
    for (std::size_t i = 0; std::ssize(middles) < wanted; ++i)
        middles.push_back(ranked[i % ranked.size()].second);
    return middles;
}

/// Bridges what water it crosses.
void pave(World& world, Cell from, Cell to, RoadKind road)
{
    const RoadKind bridge = world.rules->roads.find("bridge");
    for (const Cell cell : roadLine(from, to)) {
        const Terrain terrain = world.rules->ground.cells[cell].terrain;
        if (occupantsOf(world, cell).building || world.state.surface[cell].road || terrain == Terrain::Cliff)
            continue;
        if (const FeatureId feature = occupantsOf(world, cell).feature)
            uproot(world, feature);
        setRoad(world, cell, isWater(terrain) ? bridge : road);
    }
}

void plantFarm(World& world, Building& building, RandomStream& random)
{
    const Rules& rules = *world.rules;
    const BuildingRule& rule = rules[building.kind];
    if (!rule.isFarm())
        return;
    Farm& farm = world.state.buildingParts.farm[world.state.buildings.idOf(building)];
    if (rule.worksOn == WorksOn::Livestock && rules.livestock.size() > 0) {
        farm.livestock = LivestockKind::of(buildingsOf(world, building.kind).size() % rules.livestock.size());
        farm.animals = static_cast<std::uint16_t>(grazingLimit(world, building));
        farm.growth = static_cast<std::uint16_t>(random.below(fullGrowth));
    }
    int trees = 0;
    for (const CropRule& crop : rules.crops) {
        if (rule.orchard && crop.isTree() && random.chance(1, ++trees)) {
            farm.crop = rules.crops.kindOf(crop);
            farm.sown = static_cast<std::uint16_t>(building.area.cellCount());
            farm.treeMonths = 200;
        }
    }
}

void raise(World& world, District& district, BuildingKind kind, RandomStream& random)
{
    const std::optional<orders::Build> plot =
        kind ? findPlot(world, kind, district.middle, districtReach) : std::nullopt;
    if (!plot)
        return;
    const Footprint place = footprintOf(*world.rules, *plot);
    const BuildingId id = placeSite(world, kind, place.area, place.door, plot->facing);
    completeSite(world, id);
    plantFarm(world, world.state.buildings[id], random);
    district.buildings.push_back(id);
}

void raiseAll(World& world, District& district, std::span<const Quota> quotas, RandomStream& random)
{
    for (const Quota& quota : quotas) {
        const int count = district.people * 2 < districtPeople   ? quota.village
                          : district.number % quota.spacing == 0 ? quota.district
                                                                 : 0;
        for (int i = 0; i < count; ++i)
            raise(world, district, world.rules->buildings.find(quota.key), random);
    }
}

void layStreets(World& world, const District& district)
{
    constexpr int pavedReach = 2 * blockPitch;
    const RoadKind dirt = world.rules->roads.find("dirt_road");
    if (district.people * 2 >= districtPeople)
        for (const Cell arm : {Cell{pavedReach, 0}, Cell{0, pavedReach}})
            pave(world, district.middle - arm, district.middle + arm, world.rules->roads.find("stone_road"));
    for (const BuildingId id : district.buildings) {
        const std::vector<Cell> turns = streetsTo(world, world.state.buildings[id].door, district.middle);
        for (std::size_t i = 1; i < turns.size(); ++i)
            pave(world, turns[i - 1], turns[i], dirt);
    }
}

/// Fells all but a few shade trees between the buildings, but not round the huts that live off the woods.
void tidy(World& world, const District& district, RandomStream& random)
{
    constexpr int margin = 3;
    for (const BuildingId id : district.buildings) {
        const Building& building = world.state.buildings[id];
        if ((*world.rules)[building.kind].roams())
            continue;
        for (const Cell cell : building.area.grown(margin).within(mapArea(world))) {
            const Feature* feature = world.state.features.find(occupantsOf(world, cell).feature);
            const bool shade = feature && (*world.rules)[feature->kind].type == FeatureClass::Tree &&
                               !building.area.grown(1).contains(cell);
            if (feature && !(shade && random.chance(1, 2)))
                uproot(world, occupantsOf(world, cell).feature);
        }
    }
}

/// A couple of any age, with children of theirs or, if they are older, grown ones. If a mod has left the house no beds,
/// they start at its door and look for a home like anyone else.
void settleFamily(World& world, BuildingId home, int people, RandomStream& random)
{
    const Rules& rules = *world.rules;
    const bool hasBeds = rules[world.state.buildings[home].kind].beds > 0;
    const int older = random.between(0, 30);
    const std::vector<CitizenId> family =
        addFamilies(world, world.state.buildings[home].door, std::min(people, 2), std::max(people - 2, 0));
    for (std::size_t place = 0; place < family.size(); ++place) {
        if (hasBeds)
            moveTo(world, family[place], home);
        changeTies(world, family[place], [&](Citizen& citizen) {
            citizen.ageMonths = static_cast<std::uint16_t>(
                citizen.ageMonths + (place < 2 ? older : std::max(older - 12, 0)) * monthsPerYear);
            citizen.lifespan = static_cast<std::uint8_t>(std::max<int>(citizen.lifespan, ageOf(citizen) + 2));
            citizen.memories.diet.fill(4);
            citizen.memories.childbirth = static_cast<std::uint8_t>(random.below(rules.life.monthsBetweenBirths));
            if (ageOf(citizen) < rules.life.workAge)
                return;
            citizen.stage = LifeStage::Adult;
            citizen.profession = rules.labourer;
            for (const Use use : {Use::Tool, Use::Coat})
                if (!rules.goodsFor(use).empty())
                    (use == Use::Tool ? citizen.tool : citizen.coat) =
                        Worn{rules.goodsFor(use).front(), static_cast<Percent>(random.between(20, 100))};
        });
        // Not all on the first tick.
        wakeAt(world, family[place], Tick::of(random.between(1, 8 * ticksPerSecond)));
    }
    if (hasBeds && !world.state.buildings[home].owner)
        world.state.buildings[home].owner = family.front();
    reindex(world, home);
}

/// Most of a year's food, and a share of everything else; with targets high enough to keep the trades busy.
void fillStores(World& world, const District& district)
{
    const Rules& rules = *world.rules;
    for (const BuildingId id : district.buildings) {
        if (rules[world.state.buildings[id].kind].fuelUse > 0 && !rules.goodsFor(Use::Fuel).empty()) {
            accountOf(world, rules.goodsFor(Use::Fuel).front()).brought += rules.town.fuelPerHome;
            changeStock(world, id, rules.goodsFor(Use::Fuel).front(), rules.town.fuelPerHome);
        }
    }
    for (const GoodRule& rule : rules.goods) {
        const int foods = static_cast<int>(rules.goodsFor(Use::Food).size());
        const int amount = rule.use == Use::Food           ? district.people * rules.body.foodPerYear * 2 / (3 * foods)
                           : rule.use == Use::Fuel         ? district.people * 3
                           : rule.storage == Storage::Bulk ? 30 + district.people / 2
                                                           : district.people / 4;
        bringGoods(world, district.middle, {rules.goods.kindOf(rule), amount});
    }
}

void employEveryone(World& world, const District& district)
{
    // First the usual number everywhere, food before the rest; then more, while a sixth are left to labour.
    const auto labourers = [&] { return std::ssize(workersOf(world, world.rules->labourer)); };
    const auto spare = labourers() / 7;
    for (const int round : {0, 1, 2}) {
        for (const BuildingId id : district.buildings) {
            Building& building = world.state.buildings[id];
            const BuildingRule& rule = (*world.rules)[building.kind];
            const bool takesMore = rule.worksOn == WorksOn::Features || rule.worksOn == WorksOn::Recipes ||
                                   rule.worksOn == WorksOn::Supplies;
            if (round == 0 ? rule.group != BuildingGroup::Food : round == 2 && !takesMore)
                continue;
            const int wanted = round == 2 ? mostPosts(*world.rules, building) : rule.posts;
            for (int hire = static_cast<int>(tallyOf(world, id).staff.size()); hire < wanted && labourers() > spare;
                 ++hire) {
                building.posts = static_cast<std::uint8_t>(std::max<int>(building.posts, hire + 1));
                fillPost(world, id);
            }
        }
    }
}

Result<> buildDistrict(World& world, District& district, RandomStream& random)
{
    raiseAll(world, district, heart, random);
    const std::size_t firstHome = district.buildings.size();
    const int homes = (district.people + peoplePerHome - 1) / peoplePerHome;
    for (int i = 0; i < homes + homes / 10; ++i)
        raise(world, district, world.rules->buildings.find(i * 4 < homes && homes > 10 ? "stone_house" : "cottage"),
              random);
    const std::size_t built = district.buildings.size() - firstHome;
    if (built == 0)
        return Error{"the land has no room for a ready-made town"};
    raiseAll(world, district, trades, random);
    layStreets(world, district);
    tidy(world, district, random);
    for (int left = district.people, family = 0; left > 0; ++family) {
        const int people = std::min(left, peoplePerHome + family % 3 - 1);
        settleFamily(world, district.buildings[firstHome + static_cast<std::size_t>(family) % built], people, random);
        left -= people;
    }
    fillStores(world, district);
    employEveryone(world, district);
    return {};
}

} // namespace

Result<> buildTown(World& world, int people, RandomStream& random, const std::function<Result<>(int)>& onDistrict)
{
    STEADING_ZONE("build town");
    const Rules& rules = *world.rules;
    Town& town = world.state.town;
    const int districts = std::max(people / districtPeople, 1);
    const std::vector<Cell> middles = districtMiddles(world, districts);
    for (const CropRule& crop : rules.crops)
        town.seeds[rules.crops.kindOf(crop)] = {true};
    for (const GoodRule& good : rules.goods) {
        Policy& policy = town.policies[rules.goods.kindOf(good)];
        // Bulk goods must together fit the stockpiles, or stone would leave no room for logs.
        if (good.basis == TargetBasis::Total)
            policy.target = std::max(good.target, people * std::max(good.target / 36, 3));
        else if (good.storage != Storage::Bulk)
            policy.target = 2 * good.target;
    }
    town.workers[rules.builder] = rules.town.builders * districts;

    for (int number = 0; number < districts; ++number) {
        District district{middles[static_cast<std::size_t>(number)], number,
                          people / districts + (number < people % districts)};
        if (Result<> built = buildDistrict(world, district, random); !built)
            return built;
        if (Result<> wanted = onDistrict((number + 1) * 100 / districts); !wanted)
            return wanted;
    }
    for (Herd& herd : world.state.herds)
        herd.animals = isCrowdedOut(world, herd) ? 0 : herd.animals;
    // A highway from each district to the nearest of those before it.
    for (std::size_t i = 1; i < middles.size(); ++i) {
        const Cell to = std::ranges::min(std::span(middles).first(i), {},
                                         [&](Cell other) { return squaredDistance(other, middles[i]); });
        const std::vector<Cell> turns = streetsTo(world, middles[i], to);
        for (std::size_t turn = 1; turn < turns.size(); ++turn)
            pave(world, turns[turn - 1], turns[turn], rules.roads.find("dirt_road"));
    }
    return {};
}

} // namespace steading
