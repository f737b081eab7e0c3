// The few figures that are always on screen. Every frame has them, so they come from running totals.
#pragma once

#include "game/base/time.h"
#include "game/orders/names.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace steading::protocol {

/// One material of the buildings that are open from the founding, or all goods of one use together.
struct StockLevel {
    std::string key; ///< The good's key, or the use: "food", "fuel", "tool" or "coat".
    GoodKind good;   ///< None for a use.
    std::int64_t amount = 0;
    bool low = false;
    std::optional<Ticks> lasts; ///< For food and fuel, if no more came in. None if nothing uses it up.

    bool operator==(const StockLevel&) const = default;
};

/// Whether the town may order a kind of building.
enum class Access : std::uint8_t { Open, NotEarned, NotInThisValley };

struct HudReport {
    int tenthsOfADegree = 0;
    bool raining = false;
    int population = 0;
    int adults = 0;
    int labourers = 0;
    int homeless = 0;
    std::vector<StockLevel> stocks;
    std::vector<std::int64_t> stored; ///< Of each good.
    std::vector<int> buildings;       ///< Of each kind, sites included.
    std::vector<Access> access;       ///< To each kind.
    RankKind rank;                    ///< None if the rules have no ranks.
    DilemmaKind dilemma;              ///< That waits for an answer.
    Tick dilemmaLapses;
    bool charterOffered = false;
    int newcomersWaiting = 0;
    HardshipKind hardship; ///< That is foretold, under way or lately over.

    bool operator==(const HudReport&) const = default;
};

} // namespace steading::protocol
