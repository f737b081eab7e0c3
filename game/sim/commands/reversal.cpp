#include "game/sim/commands/reversal.h"

#include "game/base/overloaded.h"
#include "game/sim/commands/undo/land_changes.h"
#include "game/sim/commands/undo/land_reversal.h"
#include "game/sim/commands/undo/setting_reversal.h"

namespace steading {
namespace {

using Change = decltype(PendingReversal::noted);

template <class Order, class... Listed>
concept OneOf = (std::same_as<Order, Listed> || ...);

template <class Order>
Change changeBy(const World& before, const Order& order, const OrderPlan& plan)
{
    using namespace orders;
    if constexpr (OneOf<Order, Build, LayRoad, CancelRoad, Clear, Spare, Demolish, Reprieve, Prioritise>) {
        return LandBefore{plan.area, before.state.buildings, before.state.features, before.state.roadworks};
    } else if constexpr (OneOf<Order, Upgrade>) {
        return Refusal{RefusalKind::PulledDown, order.building};
    } else if constexpr (OneOf<Order, BuyGoods, BuySeed, BuyAnimals>) {
        return Refusal{RefusalKind::AlreadyBought};
    } else if constexpr (OneOf<Order, AnswerNewcomers>) {
        return Refusal{RefusalKind::AlreadyAnswered};
    } else if constexpr (OneOf<Order, AddCitizens, GrantGoods, FinishBuilding, StartDisaster, CallMerchant,
                               SetWeather>) {
        return Refusal{RefusalKind::Staged};
    } else {
        static_assert(std::constructible_from<SettingOrder, Order>, "Say how this order is undone");
        const Result<SettingChange, Refusal> setting = settingChangeBy(before, order);
        return setting ? Change(*setting) : Change(setting.error());
    }
}

} // namespace

PendingReversal beginReversal(const World& before, const Command& command, const OrderPlan& plan)
{
    return {command, std::visit([&](const auto& order) { return changeBy(before, order, plan); }, command)};
}

Reversal finishReversal(const PendingReversal& pending, const World& after)
{
    return std::visit(Overloaded{[&](const LandBefore& land) { return Reversal{pending.order, changeOf(land, after)}; },
                                 [&](const auto& known) { return Reversal{pending.order, known}; }},
                      pending.noted);
}

Result<std::vector<Command>, Refusal> ordersThatReverse(const World& now, const Reversal& reversal)
{
    using Reversed = Result<std::vector<Command>, Refusal>;
    return std::visit(Overloaded{[](const Refusal& refusal) -> Reversed { return refusal; },
                                 [&](const SettingChange& set) { return reverseSetting(now, reversal.order, set); },
                                 [&](const LandChange& land) { return reverseLand(now, reversal.order, land); }},
                      reversal.change);
}

void followRestored(Reversal& earlier, const Reversal& undone, const World& now)
{
    const auto* restored = std::get_if<LandChange>(&undone.change);
    if (!restored)
        return;
    const Renewals renewals = renewalsOf(*restored, now);
    if (auto* setting = std::get_if<SettingChange>(&earlier.change))
        renew(*setting, renewals);
    else if (auto* land = std::get_if<LandChange>(&earlier.change))
        renew(*land, renewals);
}

} // namespace steading
