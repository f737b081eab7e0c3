#include "game/worldgen/towns/village.h"

#include "game/profile/zone.h"
#include "game/sim/orders/siting.h"
#include "game/sim/systems/buildings/construction.h"
#include "game/sim/systems/nature/plants.h"
#include "game/sim/systems/people/staffing.h"
#include "game/steward/plots.h"
#include "game/world/queries.h"
#include "game/worldgen/towns/settling.h"
#include "game/worldgen/towns/streets.h"

namespace steading {
namespace {

/// How many of a building a village of thirty has, and one of over a hundred; in the order in which they get their
/// pick of the land.
struct Quota {
    std::string_view key;
    int small;
    int full;
};
constexpr std::array heart{Quota{"town_hall", 0, 1}, Quota{"market", 0, 1},   Quota{"well", 1, 2},
                           Quota{"chapel", 0, 1},    Quota{"tavern", 0, 1},   Quota{"school", 0, 1},
                           Quota{"barn", 1, 2},      Quota{"stockpile", 1, 1}};
constexpr std::array trades{
    Quota{"infirmary", 0, 1},    Quota{"bakery", 0, 1},   Quota{"tailor", 1, 1},     Quota{"smithy", 1, 1},
    Quota{"woodcutter", 1, 2},   Quota{"brewery", 0, 1},  Quota{"smokehouse", 0, 1}, Quota{"granary", 0, 2},
    Quota{"stockpile", 1, 5},    Quota{"barn", 0, 2},     Quota{"well", 0, 1},       Quota{"lodging_house", 0, 1},
    Quota{"graveyard", 0, 1},    Quota{"mill", 0, 1},     Quota{"quarry", 0, 1},     Quota{"mine", 0, 1},
    Quota{"field", 2, 7},        Quota{"orchard", 1, 2},  Quota{"pasture", 1, 3},    Quota{"fisher", 1, 1},
    Quota{"trading_dock", 0, 1}, Quota{"gatherer", 1, 2}, Quota{"forester", 1, 3},   Quota{"hunter", 0, 1},
    Quota{"herbalist", 0, 1},    Quota{"shelter", 0, 1}};

struct Village {
    bool full = false;
    std::vector<BuildingId> buildings;
};

void raise(World& world, Village& village, std::string_view key, RandomStream& random)
{
    constexpr int reach = 6 * blockPitch;
    const BuildingKind kind = world.rules->buildings.find(key);
    const std::optional<orders::Build> plot =
        kind ? findPlot(world, kind, world.state.town.centre, reach) : std::nullopt;
    if (!plot)
        return;
    const Footprint place = footprintOf(*world.rules, *plot);
    const BuildingId id = placeSite(world, kind, place.area, place.door, plot->facing);
    completeSite(world, id);
    stockFarm(world, id, random);
    village.buildings.push_back(id);
}

void raiseAll(World& world, Village& village, std::span<const Quota> quotas, RandomStream& random)
{
    for (const Quota& quota : quotas)
        for (int left = village.full ? quota.full : quota.small; left > 0; --left)
            raise(world, village, quota.key, random);
}

void layStreets(World& world, const Village& village)
{
    constexpr int pavedReach = 2 * blockPitch;
    const Cell centre = world.state.town.centre;
    if (village.full)
        for (const Cell arm : {Cell{pavedReach, 0}, Cell{0, pavedReach}})
            pave(world, centre - arm, centre + arm, world.rules->roads.find("stone_road"));
    for (const BuildingId id : village.buildings) {
        const std::vector<Cell> turns = streetsTo(world, world.state.buildings[id].door, centre);
        for (std::size_t i = 1; i < turns.size(); ++i)
            pave(world, turns[i - 1], turns[i], world.rules->roads.find("dirt_road"));
    }
}

/// Fells all but a few shade trees between the buildings, but not round the huts that live off the woods.
void tidy(World& world, const Village& village, RandomStream& random)
{
    constexpr int margin = 3;
    for (const BuildingId id : village.buildings) {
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

void employEveryone(World& world, const Village& village)
{
    // First the usual number everywhere, food before the rest; then more, while a sixth are left to labour.
    const auto labourers = [&] { return std::ssize(workersOf(world, world.rules->labourer)); };
    const auto spare = labourers() / 7;
    for (const int round : {0, 1, 2}) {
        for (const BuildingId id : village.buildings) {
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

} // namespace

Result<> buildVillage(World& world, int people, RandomStream& random)
{
    STEADING_ZONE("build town");
    constexpr int leastForAll = 64;
    constexpr int familySize = 4;
    const int families = (people + familySize - 1) / familySize;
    Village village{.full = people >= leastForAll};
    setPolicies(world, people);
    raiseAll(world, village, heart, random);
    const auto firstHome = std::ssize(village.buildings);
    for (int home = 0; home < families + families / 10; ++home)
        raise(world, village, village.full && home * 4 < families ? "stone_house" : "cottage", random);
    const std::vector<BuildingId> homes(village.buildings.begin() + firstHome, village.buildings.end());
    if (homes.empty())
        return Error{"the land has no room for a ready-made town"};
    raiseAll(world, village, trades, random);
    layStreets(world, village);
    tidy(world, village, random);
    settleFamilies(world, homes, people, familySize, random);
    layFires(world, village.buildings);
    fillStores(world, world.state.town.centre, {people, people});
    employEveryone(world, village);
    driveOffHerds(world);
    return {};
}

} // namespace steading
