#include "game/sim/orders/undo/undo_setting.h"

#include "game/sim/orders/checks.h"
#include "game/sim/orders/order_definition.h"
#include "game/world/queries.h"

namespace steading {
namespace {

const SettingAccess& accessTo(const Command& setting)
{
    return std::get<SettingAccess>(definitionOf(setting).undo);
}

} // namespace

Result<SettingChange, Refusal> settingChangeBy(const World& before, const Command& order)
{
    const SettingAccess& setting = accessTo(order);
    const std::optional<Cell> cell = definitionOf(order).buildingOf(order);
    if (const std::optional<Message> loss = setting.lossBy(before, order))
        return Refusal{*loss, cell.value_or(Cell{})};
    return SettingChange{setting.current(before, order),
                         cell ? occupantsOf(before, cellNamedBy(before, *cell)).building : BuildingId{},
                         setting.citizenOf(before, order)};
}

Result<std::vector<Command>, Refusal> undoSetting(const World& now, const Command& order, const SettingChange& change)
{
    const SettingAccess& setting = accessTo(order);
    if (setting.equal(order, change.earlier))
        return std::vector<Command>{};
    const std::optional<Cell> named = definitionOf(order).buildingOf(order);
    const Cell cell = named.value_or(Cell{});
    if ((named && occupantsOf(now, cellNamedBy(now, cell)).building != change.building) ||
        (change.citizen && !now.state.citizens.contains(change.citizen)))
        return Refusal{refusals::gone, cell};

    if (isInEffect(now, change.earlier))
        return std::vector<Command>{};
    if (!isInEffect(now, order))
        return Refusal{refusals::changedSince, cell};
    // Going back would destroy what has come of the order, such as a crop in the ground.
    if (setting.lossBy(now, change.earlier))
        return Refusal{refusals::alreadyDone, cell};
    const CheckedOrder plan = check(now, change.earlier);
    if (plan)
        return std::vector{change.earlier};
    // A site has settings that the finished building lacks: a house can be halted only while it is being built.
    return plan.error().reason == refusals::wrongBuilding ? Refusal{refusals::alreadyBuilt, cell} : plan.error();
}

bool isInEffect(const World& world, const Command& setting)
{
    const SettingAccess& access = accessTo(setting);
    return access.equal(access.current(world, setting), setting);
}

std::vector<Command> settingsOfBuilding(const World& world, Cell cell)
{
    std::vector<Command> settings;
    for (const OrderDefinition* definition : orderDefinitions())
        if (const auto* setting = std::get_if<SettingAccess>(&definition->undo))
            if (const std::optional<Command> order = setting->forBuilding(cell); order && check(world, *order))
                settings.push_back(setting->current(world, *order));
    return settings;
}

} // namespace steading
