// The orders that stage a situation for a test, and mark the town as staged.
#pragma once

#include "game/base/cell.h"
#include "game/orders/names.h"

#include <variant>

namespace steading::orders {

struct AddCitizens {
    std::int32_t count = 1;
};
STEADING_DESCRIBE(AddCitizens, count);

struct GrantGoods {
    GoodKind good;
    std::int32_t amount = 0;
};
STEADING_DESCRIBE(GrantGoods, good, amount);

/// With all that it opens.
struct GrantRank {
    std::int32_t level = 1;
};
STEADING_DESCRIBE(GrantRank, level);

/// Rebuilds the home too, if it is not fit for it.
struct GrantStanding {
    Cell building;
    StandingKind standing;
};
STEADING_DESCRIBE(GrantStanding, building, standing);

struct FinishBuilding {
    Cell building;
};
STEADING_DESCRIBE(FinishBuilding, building);

/// Strikes whatever it can harm that is nearest to the cell.
struct StartDisaster {
    Disaster disaster = Disaster::Fire;
    Cell near;
};
STEADING_DESCRIBE(StartDisaster, disaster, near);

/// Whatever its conditions say.
struct RaiseDilemma {
    DilemmaKind dilemma;
};
STEADING_DESCRIBE(RaiseDilemma, dilemma);

/// In place of any that is foretold or under way.
struct StartHardship {
    HardshipKind hardship;
    std::int32_t months = 0; ///< Of warning.
};
STEADING_DESCRIBE(StartHardship, hardship, months);

/// To the dock nearest to the cell.
struct CallMerchant {
    Cell near;
};
STEADING_DESCRIBE(CallMerchant, near);

/// It holds until this spell of weather ends, within a third of a month.
struct SetWeather {
    std::int32_t degrees = 0;
    std::int32_t rain = 0; ///< Percent, like `wind`.
    std::int32_t wind = 0;
};
STEADING_DESCRIBE(SetWeather, degrees, rain, wind);

using OfStaging = std::variant<RaiseDilemma, AddCitizens, GrantGoods, GrantRank, GrantStanding, FinishBuilding,
                               StartDisaster, CallMerchant, SetWeather, StartHardship>;

} // namespace steading::orders
