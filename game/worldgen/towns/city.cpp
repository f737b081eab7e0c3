#include "game/worldgen/towns/city.h"

#include "game/profile/zone.h"
#include "game/sim/orders/orders.h"
#include "game/steward/advice/district_advice.h"
#include "game/world/edit/people.h"
#include "game/world/people/skill.h"
#include "game/world/queries.h"
#include "game/worldgen/founding.h"
#include "game/worldgen/towns/district_builder.h"
#include "game/worldgen/towns/settling.h"
#include "game/worldgen/towns/streets.h"

#include <map>
#include <tuple>

namespace steading {
namespace {

/// Between the streets of neighbouring boroughs. It gives the cells at which they reach each borough.
std::vector<std::vector<Cell>> layHighways(World& world, const CityPlan& plan)
{
    std::vector<std::vector<Cell>> gates(plan.boroughs.size());
    for (std::size_t one = 0; one < gates.size(); ++one) {
        for (std::size_t other = 0; other < one; ++other) {
            if (squaredDistance(plan.boroughs[one].slot, plan.boroughs[other].slot) != 1)
                continue;
            const auto [from, to] = layHighway(world, plan.boroughs[one].streets, plan.boroughs[other].streets);
            gates[one].push_back(from);
            gates[other].push_back(to);
        }
    }
    return gates;
}

void layStreetsOf(World& world, const Borough& borough, const BuiltBorough& built, std::span<const Cell> gates)
{
    // So that a highway goes on in stone to the centre.
    constexpr std::size_t doorsOfAGate = 30;
    std::vector<Cell> doors;
    for (const Cell gate : gates)
        doors.insert(doors.end(), doorsOfAGate, gate);
    for (const BuiltDistrict& district : built)
        for (const BuildingId id : district.buildings)
            doors.push_back(world.state.buildings[id].door);
    layStreets(world, borough.streets, doors, world.rules->roads.find("stone_road"));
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

Result<> settleBorough(World& world, const Borough& borough, const BuiltBorough& built, const Commerce& commerce,
                       int people, RandomStream& random)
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
        fillStores(world, commerce, district.middle, rule.provision, people);
    }
    std::vector<CitizenId> adults;
    for (std::uint32_t slot = firstSlot; slot < world.state.citizens.slotCount(); ++slot)
        if (const CitizenId id = world.state.citizens.idAt(slot); world.state.citizens[id].profession)
            adults.push_back(id);
    employ(world, built, std::move(adults));
    return {};
}

/// Names the districts, and gives the carters their routes.
void organise(World& world, const CityPlan& plan)
{
    constexpr int reach = 70;
    std::vector<Cell> middles;
    for (const Borough& borough : plan.boroughs)
        for (const District& district : borough.districts)
            middles.push_back(district.middle);
    for (const advice::Orders& orders : {advice::toMarkDistricts(world, middles, reach), advice::toLayRoutes(world)})
        for (const Command& order : orders)
            std::ignore = giveOrder(world, order);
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
    const std::vector<std::vector<Cell>> gates = layHighways(world, plan);

    auto step = [&, steps = 0]() mutable { return onProgress(++steps * 100 / (3 * boroughs)); };

    // All is built before anything asks what is connected, since that joins the regions of the whole map again.
    std::vector<BuiltBorough> built;
    for (const Borough& borough : plan.boroughs) {
        built.push_back(buildBorough(world, borough, random));
        if (borough.crowded)
            layStreetsOf(world, borough, built.back(), gates[built.size() - 1]);
        if (Result<> wanted = step(); !wanted)
            return wanted;
    }
    for (std::size_t i = 0; i < built.size(); ++i) {
        addFields(world, plan.boroughs[i], random, built[i]);
        if (Result<> wanted = step(); !wanted)
            return wanted;
    }
    // The lodes are drawn once the city stands, so that they lie on land that it has left free.
    endowValley(world, world.rules->starts.find(usualStart));
    buildCapitalWorks(world, plan.boroughs.front(), random, built.front());
    for (std::size_t i = 0; i < built.size(); ++i)
        layStreetsOf(world, plan.boroughs[i], built[i], gates[i]);
    setPolicies(world, people);
    const Commerce commerce = commerceOf(world);
    for (std::size_t i = 0; i < built.size(); ++i) {
        if (Result<> settled = settleBorough(world, plan.boroughs[i], built[i], commerce, people, random); !settled)
            return settled;
        if (Result<> wanted = step(); !wanted)
            return wanted;
    }
    openTrade(world, commerce);
    settleProgress(world, random);
    organise(world, plan);
    return {};
}

} // namespace steading
