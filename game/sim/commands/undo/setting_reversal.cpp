#include "game/sim/commands/undo/setting_reversal.h"

#include "game/base/fields.h"
#include "game/base/overloaded.h"
#include "game/sim/systems/buildings/crops.h"
#include "game/sim/systems/buildings/pastures.h"
#include "game/world/citizen_queries.h"
#include "game/world/queries.h"

namespace steading {
namespace {

SettingOrder asSetting(const Command& command)
{
    return std::visit(
        []<class Order>(const Order& order) -> SettingOrder {
            if constexpr (std::constructible_from<SettingOrder, Order>)
                return order;
            else
                return {};
        },
        command);
}

Command asCommand(const SettingOrder& setting)
{
    return std::visit([](const auto& order) { return Command(order); }, setting);
}

/// They must be of one type.
bool setTheSame(const SettingOrder& one, const SettingOrder& other)
{
    return std::visit(
        [&]<class Order>(const Order& order) {
            bool same = true;
            boost::mp11::mp_for_each<FieldsOf<Order>>(
                [&](auto field) { same = same && order.*field.pointer == std::get<Order>(other).*field.pointer; });
            return same;
        },
        one);
}

/// The same order with the value that the world has. What it names must be there.
SettingOrder asItStands(const World& world, const SettingOrder& setting)
{
    using namespace orders;
    using Set = SettingOrder;
    const Town& town = world.state.town;
    const auto at = [&](Cell cell) -> const Building& { return *buildingAt(world, cell); };
    const auto nameAt = [&](std::int32_t slot) {
        return nameOf(world, world.state.citizens.rows[static_cast<std::size_t>(slot)]);
    };
    return std::visit(
        Overloaded{
            [&](const SetWorkers& o) -> Set { return SetWorkers{o.profession, town.workers[o.profession]}; },
            [&](const SetPosts& o) -> Set { return SetPosts{o.building, at(o.building).posts}; },
            [&](const SetPaused& o) -> Set { return SetPaused{o.building, at(o.building).paused}; },
            [&](const SetRecipe& o) -> Set { return SetRecipe{o.building, at(o.building).recipe}; },
            [&](const SetCrop& o) -> Set { return SetCrop{o.building, at(o.building).farm.chosenCrop}; },
            [&](const SetLivestock& o) -> Set { return SetLivestock{o.building, at(o.building).farm.chosenLivestock}; },
            [&](const SetTarget& o) -> Set {
                return SetTarget{o.good, town.policies[o.good].target, town.policies[o.good].basis};
            },
            [&](const SetOffer& o) -> Set { return SetOffer{o.good, town.policies[o.good].offer}; },
            [&](const SetStandingOrder& o) -> Set { return SetStandingOrder{o.good, town.policies[o.good].buyUpTo}; },
            [&](const AllowDisaster& o) -> Set {
                return AllowDisaster{o.disaster, town.disasters[indexOf(o.disaster)]};
            },
            [&](const NameTown&) -> Set { return NameTown{world.state.names.front()}; },
            [&](const NameCitizen& o) -> Set { return NameCitizen{o.citizen, nameAt(o.citizen)}; }},
        setting);
}

std::optional<Cell> buildingNamedBy(const SettingOrder& setting)
{
    return std::visit(
        [](const auto& order) -> std::optional<Cell> {
            if constexpr (requires { order.building; })
                return order.building;
            else
                return std::nullopt;
        },
        setting);
}

/// What the order would destroy.
std::optional<RefusalKind> lossBy(const World& world, const SettingOrder& setting)
{
    if (const auto* order = std::get_if<orders::SetCrop>(&setting)) {
        const Building& building = *buildingAt(world, order->building);
        if (building.farm.sown > 0 && needsPloughing(*world.rules, building, order->crop))
            return RefusalKind::PloughedUnder;
    }
    if (const auto* order = std::get_if<orders::SetLivestock>(&setting)) {
        const Building& pasture = *buildingAt(world, order->building);
        if (pasture.farm.animals > 0 && needsEmptying(pasture, order->livestock))
            return RefusalKind::TurnedOut;
    }
    return std::nullopt;
}

} // namespace

Result<SettingChange, Refusal> settingChangeBy(const World& before, const SettingOrder& order)
{
    const std::optional<Cell> cell = buildingNamedBy(order);
    if (const std::optional<RefusalKind> loss = lossBy(before, order))
        return Refusal{*loss, cell.value_or(Cell{})};
    SettingChange change{asCommand(asItStands(before, order))};
    if (cell)
        change.building = occupantsOf(before, *cell).building;
    if (const auto* naming = std::get_if<orders::NameCitizen>(&order))
        change.citizen = before.state.citizens.idAt(static_cast<std::uint32_t>(naming->citizen));
    return change;
}

Result<std::vector<Command>, Refusal> reverseSetting(const World& now, const Command& order,
                                                     const SettingChange& change)
{
    const SettingOrder given = asSetting(order);
    const SettingOrder earlier = asSetting(change.earlier);
    if (setTheSame(given, earlier))
        return std::vector<Command>{};
    const std::optional<Cell> named = buildingNamedBy(given);
    const Cell cell = named.value_or(Cell{});
    if ((named && occupantsOf(now, cell).building != change.building) ||
        (change.citizen && !now.state.citizens.contains(change.citizen)))
        return Refusal{RefusalKind::Gone, cell};

    const SettingOrder present = asItStands(now, given);
    if (setTheSame(present, earlier))
        return std::vector<Command>{};
    if (!setTheSame(present, given))
        return Refusal{RefusalKind::ChangedSince, cell};
    // The new crop is in the ground, or the new animals have come.
    if (lossBy(now, earlier))
        return Refusal{RefusalKind::AlreadyDone, cell};
    const Result<OrderPlan, Refusal> plan = check(now, change.earlier);
    if (plan)
        return std::vector{change.earlier};
    // A site can be halted, where the house that it has become cannot.
    return plan.error().kind == RefusalKind::WrongBuilding ? Refusal{RefusalKind::AlreadyBuilt, cell} : plan.error();
}

std::vector<Command> settingsToCopy(const Building& from, const Building& to)
{
    const Cell cell = to.area.min;
    std::vector<Command> settings;
    if (from.posts != to.posts)
        settings.emplace_back(orders::SetPosts{cell, from.posts});
    if (from.paused != to.paused)
        settings.emplace_back(orders::SetPaused{cell, from.paused});
    if (from.recipe != to.recipe)
        settings.emplace_back(orders::SetRecipe{cell, from.recipe});
    if (from.farm.chosenCrop != to.farm.chosenCrop)
        settings.emplace_back(orders::SetCrop{cell, from.farm.chosenCrop});
    if (from.farm.chosenLivestock != to.farm.chosenLivestock)
        settings.emplace_back(orders::SetLivestock{cell, from.farm.chosenLivestock});
    return settings;
}

} // namespace steading
