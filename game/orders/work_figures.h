// The terms in which the town's production is counted: what workers' time goes on, and the ways in which goods come
// and go.
#pragma once

#include "game/base/containers/per_enum.h"
#include "game/base/time.h"
#include "game/orders/names.h"

#include <array>
#include <compare>

namespace steading {

STEADING_ENUM(TimeUse, Working,
              Walking,  // to where the work is
              Fetching, // inputs or supplies
              Storing,  // what has been made
              Living,   // meals, warmth, sickness and the home
              Waiting,  // idle or labouring, since the workplace has nothing for them
              Vacant);  // a post that nobody holds

/// A workplace looks at what each of its posts is doing this often. Each look counts for so long.
constexpr Ticks ticksPerLook = 5 * ticksPerSecond;
constexpr Ticks looksPerYear = ticksPerYear / ticksPerLook;

/// Time that was lost for one reason.
struct LostTime {
    std::uint32_t looks = 0;
    GoodKind good;
    Reason reason = Reason::None;
    TimeUse use = TimeUse::Waiting; ///< Or `Vacant`.
};
STEADING_DESCRIBE_ROW(LostTime, looks, good, reason, use);

struct TimeSheet {
    PerEnum<TimeUse, std::uint32_t> looks{};
    /// The chief reasons for what is `Waiting` or `Vacant`. A new one takes the place of the least.
    std::array<LostTime, 6> lost{};
};
STEADING_DESCRIBE_ROW(TimeSheet, looks, lost);

/// Those that bring goods into the town come first.
STEADING_ENUM_OF(std::uint32_t, FlowType,
                 Made,        // by a kind of workplace
                 HomeMade,    // in spare time
                 Cleared,     // from the land, by labourers
                 Brought,     // by founders, merchants, convoys and gifts
                 OtherSource, // such as what is saved of a building that is pulled down
                 Input,       // of a kind of workplace
                 HomeInput,   // of what is made in spare time
                 Eaten,       //
                 Burnt,       // in hearths
                 Worn,        // as tools and coats
                 Household,   // for other needs and wants
                 Built,       // into buildings, roads and vessels, or their mending
                 Sold,        //
                 Lost,        // to rot, fire and the like
                 OtherUse);

constexpr bool isSource(FlowType type)
{
    return type < FlowType::Input;
}

/// One way in which one good comes or goes.
struct FlowKey {
    GoodKind good;
    BuildingKind kind; ///< Only for `Made` and `Input`.
    FlowType type = FlowType::Made;

    auto operator<=>(const FlowKey&) const = default;
};
STEADING_DESCRIBE_ROW(FlowKey, good, kind, type);

} // namespace steading
