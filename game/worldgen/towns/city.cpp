#include "game/worldgen/towns/city.h"

#include "game/profile/zone.h"
#include "game/world/edit/people.h"
#include "game/world/people/skill.h"
#include "game/world/queries.h"
#include "game/worldgen/founding.h"
#include "game/worldgen/towns/district_builder.h"
#include "game/worldgen/towns/settling.h"
#include "game/worldgen/towns/streets.h"

#include <map>

namespace steading {
namespace {

/// In the order of the borough's districts.
using BuiltBorough = std::vector<BuiltDistrict>;

/// Highways between the centres of neighbouring boroughs, and from each centre to its other districts.
void layMainRoads(StreetLayer& streets, const CityPlan& plan, RoadKind road)
{
    for (const Borough& borough : plan.boroughs) {
        for (const District& district : borough.districts)
            streets.join(borough.centre(), district.middle, road);
        for (const Borough& other : plan.boroughs)
            if (other.slot < borough.slot && squaredDistance(other.slot, borough.slot) == 1)
                streets.join(borough.centre(), other.centre(), road);
    }
}

/// Between districts that lie side by side, so that nobody need go round by the centre.
void layCrossRoads(StreetLayer& streets, const Borough& borough, RoadKind road)
{
    constexpr int furthest = 8;
    for (const District& district : borough.districts)
        for (const District& other : borough.districts)
            if (other.middle < district.middle && walkingDistance(other.middle, district.middle) <= furthest * 10)
                streets.join(district.middle, other.middle, road);
}

BuiltBorough buildBorough(World& world, const StreetGrid& grid, const Borough& borough, StreetLayer& streets,
                          RandomStream& random)
{
    const RoadKind lane = world.rules->roads.find("dirt_road");
    layCrossRoads(streets, borough, lane);
    BuiltBorough built;
    for (const District& district : borough.districts) {
        built.push_back(buildDistrict(world, grid, district, random));
        for (const BuildingId id : built.back().buildings)
            streets.joinDoor(world.state.buildings[id].door, district.middle, lane);
    }
    return built;
}

/// A door that is on no street may lie on an island, or across a stream from the rest.
void bridgeStrandedDoors(World& world, const StreetGrid& grid, const Borough& borough, const BuiltBorough& built,
                         StreetLayer& streets)
{
    const RoadKind lane = world.rules->roads.find("dirt_road");
    for (const BuiltDistrict& district : built) {
        for (const BuildingId id : district.buildings) {
            const Cell door = world.state.buildings[id].door;
            const Cell block = grid.blockAt(door);
            for (const Cell crossing : Area{block, block + Cell{1, 1}}) {
                if (connected(world, door, world.state.town.centre))
                    break;
                pave(world, door, grid.cellOf(crossing), lane);
                streets.join(crossing, borough.centre(), lane);
            }
        }
    }
}

std::vector<BuildingId> homesOf(const BuiltBorough& built)
{
    std::vector<BuildingId> homes;
    for (const BuiltDistrict& district : built)
        homes.insert(homes.end(), district.homes.begin(), district.homes.end());
    return homes;
}

/// Whoever lives nearest of those whom the trade suits, or else of those who may follow it. False if nobody may.
bool hireNearest(World& world, BuildingId post, std::vector<CitizenId>& unemployed)
{
    Building& workplace = world.state.buildings[post];
    const ProfessionKind trade = (*world.rules)[workplace.kind].profession;
    const auto nearest = std::ranges::min_element(unemployed, {}, [&](CitizenId id) {
        const Citizen& citizen = world.state.citizens[id];
        return std::tuple(!qualifiesFor(world, citizen, trade), shuns(world, citizen, trade),
                          walkingDistance(citizen.cell, workplace.door));
    });
    if (nearest == unemployed.end() || !qualifiesFor(world, world.state.citizens[*nearest], trade))
        return false;
    changeTies(world, *nearest, [&](Citizen& citizen) {
        citizen.profession = trade;
        citizen.workplace = post;
    });
    workplace.posts = static_cast<std::uint16_t>(tallyOf(world, post).staff.size());
    unemployed.erase(nearest);
    return true;
}

/// The trades that ask the highest standing first, and one at a time for each workplace, so that none is left empty
/// while another is full.
void employ(World& world, const BuiltBorough& built, std::vector<CitizenId> unemployed)
{
    std::map<int, std::vector<Workplace>, std::greater<>> byStanding;
    for (const BuiltDistrict& district : built)
        for (const Workplace& workplace : district.workplaces)
            byStanding[levelAskedBy(*world.rules,
                                    (*world.rules)[world.state.buildings[workplace.building].kind].profession)]
                .push_back(workplace);
    for (const auto& [level, workplaces] : byStanding) {
        for (int hired = 0, wanting = 1; wanting > 0; ++hired) {
            wanting = 0;
            for (const auto& [id, staff] : workplaces)
                wanting += hired < staff && hireNearest(world, id, unemployed) ? 1 : 0;
        }
    }
}

/// The lodes are drawn once the city stands, so that they lie on land that it has left free.
void buildCapital(World& world, const CityPlan& plan, BuiltBorough& built, RandomStream& random)
{
    endowValley(world, world.rules->starts.find(usualStart));
    const std::vector<District>& districts = plan.boroughs.front().districts;
    const auto workshops = std::ranges::find(districts, DistrictKind::Workshops, &District::kind);
    buildCapitalWorks(world, plan.grid, *workshops, random,
                      built[static_cast<std::size_t>(workshops - districts.begin())]);
}

Result<> settleBorough(World& world, const StreetGrid& grid, const Borough& borough, const BuiltBorough& built,
                       const Commerce& commerce, int people, RandomStream& random)
{
    const std::vector<BuildingId> homes = homesOf(built);
    if (homes.empty())
        return Error{"the land has no room for a ready-made town"};
    const std::uint32_t firstSlot = world.state.citizens.slotCount();
    for (std::size_t i = 0; i < built.size(); ++i) {
        const District& district = borough.districts[i];
        const DistrictRule& rule = ruleOf(district.kind);
        raiseHouseholds(world, built[i].homes, rule.households);
        settleFamilies(world, built[i].homes.empty() ? homes : built[i].homes, rule.people, random);
        layFires(world, built[i].buildings);
        fillStores(world, commerce, grid.cellOf(district.middle), rule.provision, people);
    }
    std::vector<CitizenId> adults;
    for (std::uint32_t slot = firstSlot; slot < world.state.citizens.slotCount(); ++slot)
        if (const CitizenId id = world.state.citizens.idAt(slot); world.state.citizens[id].profession)
            adults.push_back(id);
    employ(world, built, std::move(adults));
    return {};
}

} // namespace

Result<> buildCity(World& world, const CityPlan& plan, RandomStream& random,
                   const std::function<Result<>(int)>& onProgress)
{
    STEADING_ZONE("build town");
    constexpr int crewsPerBorough = 4;
    const int boroughs = static_cast<int>(plan.boroughs.size());
    const int people = boroughs * boroughPeople;
    grantRank(world, "city");
    world.state.town.workers[world.rules->builder] = world.rules->town.builders * crewsPerBorough * boroughs;
    StreetLayer streets(world, plan.grid);
    layMainRoads(streets, plan, world.rules->roads.find("stone_road"));

    // All is built before anything asks what is connected, since that joins the regions of the whole map again.
    int steps = 0;
    std::vector<BuiltBorough> built;
    for (const Borough& borough : plan.boroughs) {
        built.push_back(buildBorough(world, plan.grid, borough, streets, random));
        if (Result<> wanted = onProgress(++steps * 50 / boroughs); !wanted)
            return wanted;
    }
    buildCapital(world, plan, built.front(), random);
    setPolicies(world, people);
    const Commerce commerce = commerceOf(world);
    for (std::size_t i = 0; i < built.size(); ++i) {
        bridgeStrandedDoors(world, plan.grid, plan.boroughs[i], built[i], streets);
        if (Result<> settled = settleBorough(world, plan.grid, plan.boroughs[i], built[i], commerce, people, random);
            !settled)
            return settled;
        if (Result<> wanted = onProgress(++steps * 50 / boroughs); !wanted)
            return wanted;
    }
    openTrade(world, commerce);
    settleProgress(world, random);
    return {};
}

} // namespace steading
