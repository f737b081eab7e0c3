#include "game/sim/commands/handlers.h"
#include "game/sim/systems/buildings/construction.h"
#include "game/sim/systems/nature/weather.h"
#include "game/sim/systems/town/hazards.h"
#include "game/sim/systems/town/merchants.h"
#include "game/sim/systems/town/newcomers.h"
#include "game/world/edit/goods.h"
#include "game/world/queries.h"

namespace steading::handlers {
namespace {

using enum RefusalKind;

BuildingId nearestDock(const World& world, Cell near)
{
    return buildingsIn(world, Role::Service).nearest(near, acrossTheMap(world), [&](BuildingId id) {
        return (*world.rules)[world.state.buildings[id].kind].service == Service::Trade;
    });
}

} // namespace

Checked plan(const World& world, const orders::AddCitizens& order)
{
    constexpr int mostAtOnce = 1000;
    constexpr int mostInAll = 100'000;
    if (order.count < 1 || order.count > mostAtOnce || population(world) + order.count > mostInAll)
        return Refusal{BadAmount};
    return OrderPlan{};
}

void carryOut(World& world, const orders::AddCitizens& order, const OrderPlan&)
{
    world.state.town.staged = true;
    admit(world, order.count);
}

Checked plan(const World&, const orders::GrantGoods& order)
{
    constexpr int mostAtOnce = 100'000;
    return planSetting(order.good, order.amount, 1, mostAtOnce);
}

void carryOut(World& world, const orders::GrantGoods& order, const OrderPlan&)
{
    world.state.town.staged = true;
    bringGoods(world, world.state.town.centre, {order.good, order.amount});
}

Checked plan(const World& world, const orders::FinishBuilding& order)
{
    const Building* site = buildingAt(world, order.building);
    if (!site || site->stage == Stage::Finished || site->condemned)
        return Refusal{site ? NothingThere : NoBuilding, order.building};
    return OrderPlan{site->area};
}

void carryOut(World& world, const orders::FinishBuilding& order, const OrderPlan&)
{
    world.state.town.staged = true;
    completeSite(world, occupantsOf(world, order.building).building);
}

Checked plan(const World& world, const orders::StartDisaster& order)
{
    if (!onMap(world, order.near) || !canStrike(world, order.disaster, order.near))
        return Refusal{onMap(world, order.near) ? NothingThere : OffMap, order.near};
    return OrderPlan{};
}

void carryOut(World& world, const orders::StartDisaster& order, const OrderPlan&)
{
    world.state.town.staged = true;
    strike(world, order.disaster, order.near);
}

Checked plan(const World& world, const orders::CallMerchant& order)
{
    if (!onMap(world, order.near) || !nearestDock(world, order.near))
        return Refusal{onMap(world, order.near) ? NoBuilding : OffMap, order.near};
    if (world.state.town.merchant.voyage != Voyage::Away)
        return Refusal{NoRoom, order.near};
    return OrderPlan{};
}

void carryOut(World& world, const orders::CallMerchant& order, const OrderPlan&)
{
    world.state.town.staged = true;
    sendMerchant(world, nearestDock(world, order.near));
}

Checked plan(const World&, const orders::SetWeather& order)
{
    constexpr int extreme = 50;
    if (order.degrees < -extreme || order.degrees > extreme || std::min(order.rain, order.wind) < 0 ||
        std::max(order.rain, order.wind) > 100)
        return Refusal{BadAmount};
    return OrderPlan{};
}

void carryOut(World& world, const orders::SetWeather& order, const OrderPlan&)
{
    world.state.town.staged = true;
    Weather& weather = world.state.weather;
    const int usual =
        seasonalTemperature(world.rules->climates[indexOf(weather.climate)], world.state.tick) + weather.yearShift;
    weather.temperature = static_cast<std::int16_t>(order.degrees * 10);
    weather.spellShift = static_cast<std::int16_t>(weather.temperature - usual);
    weather.rain = weather.spellRain = static_cast<Percent>(order.rain);
    weather.wind = weather.spellWind = static_cast<Percent>(order.wind);
}

} // namespace steading::handlers
