#include "game/steward/advice.h"

namespace steading::advice {
namespace {

/// What the town should not leave a building idle for, the most vital first.
std::vector<Sources> shortages(const World& world)
{
    const Rules& rules = *world.rules;
    const int people = population(world);
    std::vector<Sources> all;
    const auto add = [&](bool isShort, auto what) {
        if (isShort)
            all.push_back(sourcesOf(rules, what));
    };
    add(monthsOfFood(world) < monthsOfPlenty, Use::Food);
    add(storedFor(world, Use::Fuel) < 6 * people, Use::Fuel);
    bool homeless = false;
    for (const Citizen& citizen : world.state.citizens)
        homeless = homeless || !citizen.home;
    if (homeless)
        all.push_back(sourcesOfBeds(rules));
    add(storedFor(world, Use::Tool) * 3 < people, Use::Tool);
    add(storedFor(world, Use::Coat) * 4 < people, Use::Coat);
    for (const GoodKind good : scarceMaterials(world))
        add(true, good);
    return all;
}

/// As many as the steward would give the trade, so that this and its advice on workers never undo each other.
Orders toStaff(const World& world, ProfessionKind trade)
{
    const Orders shared = onWorkers(world);
    const auto present = static_cast<int>(workersOf(world, trade).size());
    const auto raise = std::ranges::find_if(shared, [&](const Command& order) {
        const auto& set = std::get<orders::SetWorkers>(order);
        return set.profession == trade && (set.count == everyPost || set.count > present);
    });
    if (raise == shared.end())
        return {};
    return workersOf(world, world.rules->labourer).empty() ? shared : Orders{*raise};
}

/// A site for food or fuel goes first once that has run low.
Orders toHurry(const World& world, const Building& site)
{
    const Town& town = world.state.town;
    const auto supplies = [&](Use use) {
        return std::ranges::count(sourcesOf(*world.rules, use).kinds, site.kind) > 0;
    };
    const bool pressing = (town.foodLow && supplies(Use::Food)) || (town.fuelLow && supplies(Use::Fuel));
    if (!pressing || site.priority == Priority::Urgent || buildingsIn(world, BuildingRole::Site).size() < 2)
        return {};
    return {orders::Prioritise{Area::around(site.footprint.middleCell(), 0)}};
}

} // namespace

Orders toLift(const World& world, const Hindrance& hindrance)
{
    const Rules& rules = *world.rules;
    const Cell place = hindrance.area.centre();
    switch (hindrance.obstacle) {
    case Obstacle::Paused:
        return {orders::SetPaused{place, false}};
    case Obstacle::FewPosts:
        return {orders::SetPosts{place, rules[hindrance.kind].posts}};
    case Obstacle::FewWorkers:
        return toStaff(world, hindrance.trade);
    case Obstacle::LowTarget:
        return {orders::SetTarget{hindrance.good, rules[hindrance.good].target, rules[hindrance.good].basis}};
    case Obstacle::FixedRecipe:
        return {orders::SetRecipe{place}};
    case Obstacle::NoHands:
        return onWorkers(world);
    case Obstacle::Unfinished:
        return toHurry(world, *buildingAt(world, place));
    case Obstacle::Stalled:
        break;
    }
    return {};
}

std::vector<Hindrance> pressingHindrances(const World& world)
{
    std::vector<Hindrance> all;
    for (const Sources& sources : shortages(world)) {
        for (const Hindrance& found : hindrancesTo(world, sources)) {
            const auto alike = [&](const Hindrance& other) {
                const bool ofTrade = found.obstacle == Obstacle::FewWorkers;
                return other.obstacle == found.obstacle &&
                       (ofTrade ? other.trade == found.trade : other.area == found.area);
            };
            if (std::ranges::none_of(all, alike))
                all.push_back(found);
        }
    }
    return all;
}

Orders onHindrances(const World& world)
{
    for (const Hindrance& hindrance : pressingHindrances(world))
        if (Orders orders = toLift(world, hindrance); !orders.empty())
            return orders;
    return {};
}

} // namespace steading::advice
