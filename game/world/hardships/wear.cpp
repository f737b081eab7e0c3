#include "game/world/hardships/wear.h"

#include "game/world/hardships/pressure.h"
#include "game/world/town/levers.h"

namespace steading {
namespace {

/// From nothing when it is first called worn, to all of `atWorst` as it falls.
int shareOf(const World& world, BuildingId id, int atWorst)
{
    const int wornAt = world.rules->upkeep.wornAt;
    return atWorst == 0 ? 0 : atWorst * std::max(wearOf(world, id) - wornAt, 0) / (100 - wornAt);
}

} // namespace

int wearPace(const World& world)
{
    return isPastGrace(world) ? pressureOf(world)->wear * percentOf(world, Lever::Wear) / 100 : 0;
}

int slowingOf(const World& world, BuildingId id)
{
    return shareOf(world, id, world.rules->upkeep.slowing);
}

int leakingOf(const World& world, BuildingId id)
{
    return shareOf(world, id, world.rules->upkeep.leaking);
}

Goods nextMaterialOf(const World& world, BuildingId id)
{
    const Rules& rules = *world.rules;
    const std::vector<Goods>& cost = rules[world.state.buildings[id].kind].cost;
    if (cost.empty())
        return {};
    // Nails and glass are too few to be missed.
    const int most = std::ranges::max(cost, {}, &Goods::amount).amount;
    const auto isMain = [&](const Goods& material) { return material.amount * 4 >= most; };
    const auto mains = static_cast<int>(std::ranges::count_if(cost, isMain));
    int turn = world.state.buildingParts.upkeep.valueOf(id).visits % mains;
    const Goods next = *std::ranges::find_if(cost, [&](const Goods& one) { return isMain(one) && turn-- == 0; });

    const std::int64_t share = std::int64_t{next.amount} * mains * rules.upkeep.perVisit * rules.upkeep.materials;
    const int armful = std::max(rules.body.carryWeight / rules[next.good].weight, 1);
    return {next.good, static_cast<int>(std::clamp<std::int64_t>((share + 5000) / 10'000, 1, armful))};
}

Goods mendingDue(const World& world, BuildingId id)
{
    const Building& building = world.state.buildings[id];
    const bool due = (*world.rules)[building.kind].lifeYears > 0 && !building.isSite() &&
                     wearOf(world, id) >= world.rules->upkeep.mendAt;
    return due ? nextMaterialOf(world, id) : Goods{};
}

} // namespace steading
