#include "game/worldgen/towns/village.h"

#include "game/profile/zone.h"
#include "game/sim/orders/siting.h"
#include "game/sim/systems/buildings/construction.h"
#include "game/sim/systems/nature/plants.h"
#include "game/sim/systems/people/staffing.h"
#include "game/steward/land/plots.h"
#include "game/world/queries.h"
#include "game/worldgen/founding.h"
#include "game/worldgen/towns/commerce.h"
#include "game/worldgen/towns/settling.h"
#include "game/worldgen/towns/standing.h"
#include "game/worldgen/towns/streets.h"

namespace steading {
namespace {

/// How many of a building a village of thirty has, and one of over a hundred; in the order in which they get their
/// pick of the land.
struct Quota {
    std::string_view key;
    int small;
    int full;
    int staff = 0; ///< Of each in the larger, if not the usual number.
};
constexpr auto heart = std::to_array<Quota>({
    {"town_hall", 0, 1},
    {"market", 0, 1},
    {"well", 1, 2},
    {"chapel", 0, 1},
    {"garden", 0, 1},
    {"tavern", 0, 1},
    {"school", 0, 1},
    {"barn", 1, 2},
    {"stockpile", 1, 1},
});
/// Children are born only to a spare bed, so these decide how far it grows when it is left alone.
constexpr std::array cottages{Quota{"cottage", 8, 22}};
constexpr auto trades = std::to_array<Quota>({
    {"infirmary", 0, 1},     {"bakery", 0, 1},        {"tailor", 1, 1},      {"smithy", 1, 2, 2},
    {"woodcutter", 1, 2},    {"brewery", 0, 1},       {"smokehouse", 0, 1},  {"granary", 0, 2},
    {"stockpile", 1, 5},     {"barn", 0, 2},          {"well", 0, 2},        {"potter", 0, 1, 4},
    {"weaver", 0, 1, 4},     {"joiner", 0, 1, 2},     {"chandler", 0, 1, 2}, {"soap_boiler", 0, 1, 2},
    {"brickworks", 0, 1, 1}, {"lodging_house", 0, 1}, {"graveyard", 0, 1},   {"green", 0, 1},
    {"mill", 0, 1},          {"quarry", 0, 1, 2},     {"mine", 0, 1, 4},     {"clay_pit", 0, 1, 2},
    {"field", 2, 11},        {"orchard", 1, 2},       {"pasture", 1, 3},     {"trading_dock", 0, 1, 2},
    {"sawmill", 0, 1, 1},    {"fisher", 1, 1},        {"gatherer", 1, 2},    {"forester", 1, 3},
    {"hunter", 0, 1},        {"herbalist", 0, 1},     {"shelter", 0, 1},
});
/// Of the larger, from its centre outwards.
constexpr auto households =
    std::to_array<Households>({{"townsfolk", 5}, {"villagers", 4}, {"villagers", 9, true}, {"settlers", 4, true}});

struct Village {
    bool full = false;
    std::vector<BuildingId> buildings;
};

void raise(World& world, Village& village, const Quota& quota, RandomStream& random)
{
    const BuildingKind kind = world.rules->buildings.find(quota.key);
    std::optional<orders::Build> plot;
    // Water and woods may leave no room nearby for the last farms.
    for (const int reach : {72, 110})
        if (kind && !plot)
            plot = findPlot(world, kind, world.state.town.centre, reach);
    if (!plot)
        return;
    const Placement place = placementOf(*world.rules, *plot);
    const BuildingId id = placeSite(world, kind, place);
    completeSite(world, id);
    stockFarm(world, id, random);
    if (Building& building = world.state.buildings[id]; village.full && quota.staff > 0 && building.posts > 0)
        building.posts = static_cast<std::uint16_t>(std::min(quota.staff, mostPosts(*world.rules, building)));
    village.buildings.push_back(id);
}

void raiseAll(World& world, Village& village, std::span<const Quota> quotas, RandomStream& random)
{
    for (const Quota& quota : quotas)
        for (int left = village.full ? quota.full : quota.small; left > 0; --left)
            raise(world, village, quota, random);
}

void layVillageStreets(World& world, const Village& village)
{
    std::vector<Cell> doors;
    doors.reserve(village.buildings.size());
    for (const BuildingId id : village.buildings)
        doors.push_back(world.state.buildings[id].door);
    layStreets(world, streetPlanOf(world), doors, world.rules->roads.find(village.full ? "stone_road" : "dirt_road"));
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

/// Food before the rest, and one at a time for each workplace. The posts that stay open are for those who grow up.
void employEveryone(World& world, const Village& village)
{
    const auto labourers = [&] { return std::ssize(workersOf(world, world.rules->labourer)); };
    const auto spare = labourers() / 7;
    for (const bool foodOnly : {true, false}) {
        for (std::ptrdiff_t before = 0; before != labourers();) {
            before = labourers();
            for (const BuildingId id : village.buildings) {
                const bool feeds = (*world.rules)[world.state.buildings[id].kind].group == BuildingGroup::Food;
                if ((feeds || !foodOnly) && labourers() > spare)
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
    Village village{.full = people >= leastForAll};
    endowValley(world, world.rules->starts.find(usualStart));
    grantRank(world, village.full ? "village" : "camp");
    setPolicies(world, people);
    raiseAll(world, village, heart, random);
    const auto firstHome = std::ssize(village.buildings);
    raiseAll(world, village, cottages, random);
    const std::vector<BuildingId> homes(village.buildings.begin() + firstHome, village.buildings.end());
    if (homes.empty())
        return Error{"the land has no room for a ready-made town"};
    raiseAll(world, village, trades, random);
    layVillageStreets(world, village);
    tidy(world, village, random);
    if (village.full)
        raiseHouseholds(world, homes, households);
    settleFamilies(world, homes, people, random);
    layFires(world, village.buildings);
    const Commerce commerce = commerceOf(world);
    fillStores(world, commerce, world.state.town.centre, {people, people}, people);
    employEveryone(world, village);
    openTrade(world, commerce);
    settleProgress(world, random);
    driveOffHerds(world);
    return {};
}

} // namespace steading
