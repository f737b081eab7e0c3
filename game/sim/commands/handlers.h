// A `plan` and a `carryOut` for each order, which `check` and `apply` dispatch to. They are defined by topic in the
// files named below. Every kind that an order names is in the rules or none by the time that they are called.
#pragma once

#include "game/orders/commands.h"
#include "game/sim/commands/commands.h"

namespace steading::handlers {

using Checked = Result<OrderPlan, Refusal>;

#define STEADING_HANDLES(Order)                                                                                        \
    Checked plan(const World& world, const orders::Order& order);                                                      \
    void carryOut(World& world, const orders::Order& order, const OrderPlan& planned)

// land_orders.cpp
STEADING_HANDLES(Build);
STEADING_HANDLES(Clear);
STEADING_HANDLES(Spare);
STEADING_HANDLES(Demolish);
STEADING_HANDLES(Reprieve);
STEADING_HANDLES(Prioritise);

// road_orders.cpp
STEADING_HANDLES(LayRoad);
STEADING_HANDLES(CancelRoad);

// building_orders.cpp
STEADING_HANDLES(SetPosts);
STEADING_HANDLES(SetPaused);
STEADING_HANDLES(SetRecipe);
STEADING_HANDLES(SetCrop);
STEADING_HANDLES(SetLivestock);
STEADING_HANDLES(Upgrade);

// town_orders.cpp
STEADING_HANDLES(SetWorkers);
STEADING_HANDLES(SetTarget);
STEADING_HANDLES(AnswerNewcomers);
STEADING_HANDLES(AllowDisaster);
STEADING_HANDLES(NameTown);
STEADING_HANDLES(NameCitizen);

// trade_orders.cpp
STEADING_HANDLES(SetOffer);
STEADING_HANDLES(SetStandingOrder);
STEADING_HANDLES(BuyGoods);
STEADING_HANDLES(BuySeed);
STEADING_HANDLES(BuyAnimals);

// staging_orders.cpp
STEADING_HANDLES(AddCitizens);
STEADING_HANDLES(GrantGoods);
STEADING_HANDLES(FinishBuilding);
STEADING_HANDLES(StartDisaster);
STEADING_HANDLES(CallMerchant);
STEADING_HANDLES(SetWeather);

#undef STEADING_HANDLES

/// For an order that sets a number: the kind must be one, and the number from `least` to `most`.
template <class Rule>
Checked planSetting(Kind<Rule> kind, std::int32_t number, std::int32_t least, std::int32_t most)
{
    if (!kind)
        return Refusal{RefusalKind::UnknownKind};
    if (number < least || number > most)
        return Refusal{RefusalKind::BadAmount};
    return OrderPlan{};
}

} // namespace steading::handlers
