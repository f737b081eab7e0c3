#include "game/world/hardships/readiness.h"

#include "game/world/hardships/defences.h"
#include "game/world/hardships/pressure.h"
#include "game/world/queries.h"
#include "game/world/town/progress.h"

namespace steading {
namespace {

/// Twice the strength calls for half as much again.
int scaledToHardship(const World& world, std::int64_t usual)
{
    const Hardship& hardship = world.state.town.hardships.present;
    const Ticks whole = std::max<Ticks>(hardship.ends - hardship.begins, 1);
    const std::int64_t percentLeft = std::clamp<Ticks>(100 * (hardship.ends - world.state.tick) / whole, 0, 100);
    constexpr int unit = 200 * 100;
    return static_cast<int>((usual * (100 + hardship.strength) * percentLeft + unit / 2) / unit);
}

Precaution precautionOf(const World& world, const Defence& defence, const std::vector<BuildingId>& atRisk)
{
    Precaution precaution{.building = defence.kind, .open = isOpen(world, defence.kind)};
    if (!defence.isLocal()) {
        precaution.what = Preparation::Buildings;
        precaution.have = countAtWork(world, defence.kind);
        precaution.need = countNeeded(world, defence);
        return precaution;
    }
    precaution.what = Preparation::Guarded;
    precaution.have = static_cast<int>(std::ranges::count_if(
        atRisk, [&](BuildingId id) { return isGuarded(world, defence, world.state.buildings[id].area.centre()); }));
    precaution.need = static_cast<int>(atRisk.size());
    return precaution;
}

} // namespace

int monthlyFuel(const World& world)
{
    std::int64_t hearths = 0;
    for (const BuildingRule& rule : world.rules->buildings)
        if (rule.beds > 0)
            hearths += rule.fuelUse * std::ssize(buildingsOf(world, world.rules->buildings.kindOf(rule)));
    return static_cast<int>(std::clamp<std::int64_t>(hearths * world.rules->town.fuelPerMonth / 100, 1, 1'000'000));
}

int monthsOfFuel(const World& world)
{
    std::int64_t heat = 0;
    for (const GoodKind fuel : world.rules->goodsFor(Use::Fuel))
        heat += std::int64_t{world.derived.stored[fuel]} * (*world.rules)[fuel].quality / 100;
    return static_cast<int>(std::min<std::int64_t>(heat / monthlyFuel(world), 1200));
}

std::vector<Precaution> stocksWanted(const World& world)
{
    const HardshipRule* rule = hardshipOf(world);
    if (!rule)
        return {};
    std::vector<Precaution> stocks{{Preparation::Food, monthsOfFood(world), scaledToHardship(world, rule->foodMonths)},
                                   {Preparation::Fuel, monthsOfFuel(world), scaledToHardship(world, rule->fuelMonths)}};
    for (const auto& [good, amount] : rule->supplies)
        stocks.push_back({Preparation::Supplies, world.derived.stored[good],
                          scaledToHardship(world, std::int64_t{amount} * population(world) / 100), good});
    std::erase_if(stocks, [](const Precaution& stock) { return stock.need == 0; });
    return stocks;
}

bool isAtRisk(const World& world, BuildingId id)
{
    const HardshipRule* rule = hardshipOf(world);
    const int strength = world.state.town.hardships.present.strength;
    return rule && std::ranges::any_of(rule->blows, [&](const Blow& blow) {
               return blow.mechanism.threatens && blow.mechanism.threatens(world, id, blow.amount, strength);
           });
}

std::vector<BuildingId> buildingsAtRisk(const World& world)
{
    std::vector<BuildingId> atRisk;
    for (const Building& building : world.state.buildings)
        if (const BuildingId id = world.state.buildings.idOf(building); building.inUse() && isAtRisk(world, id))
            atRisk.push_back(id);
    return atRisk;
}

std::vector<Precaution> precautionsOf(const World& world)
{
    std::vector<Precaution> precautions = stocksWanted(world);
    if (const HardshipRule* rule = hardshipOf(world)) {
        const std::vector<BuildingId> atRisk = buildingsAtRisk(world);
        for (const Defence& defence : rule->defences)
            precautions.push_back(precautionOf(world, defence, atRisk));
    }
    return precautions;
}

int readinessOf(std::span<const Precaution> precautions)
{
    int sum = 0;
    int count = 0;
    for (const Precaution& precaution : precautions) {
        sum += precaution.open ? precaution.percent() : 0;
        count += precaution.open ? 1 : 0;
    }
    return count > 0 ? sum / count : 100;
}

} // namespace steading
