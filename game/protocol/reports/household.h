// How a household is faring, and what keeps it from rising.
#pragma once

#include "game/orders/ascent.h"
#include "game/protocol/catalogue.h"

namespace steading::protocol {

/// Why a want is not met.
enum class Unmet : std::uint8_t {
    None,
    Personal,      ///< Of food, fuel and the like: the want's own text says what helps.
    NoneInStore,   ///< Of goods, like the next three.
    KeptInReserve, ///< For those who have the standing already.
    NotYetSought,  ///< They fetch nothing while another want cannot be met.
    BeingFetched,
    NoneNear,   ///< Of a service, like the next.
    Unstaffed,  ///< One is near, and nobody works there.
    Unpleasant, ///< Of the surroundings.
};

struct WantRow {
    WantKind want;
    bool ofNext = false; ///< It belongs to the standing above theirs.
    Unmet lack = Unmet::None;
    int stored = 0;                   ///< Of its goods, in the town's stores.
    int needed = 0;                   ///< There, before this household may take any.
    std::vector<std::string> uneaten; ///< If their diet is too narrow: the keys of the groups that they go without.
    int shortBy = 0;                  ///< Points of beauty.
};

struct Rebuild {
    BuildingKind kind;
    std::optional<int> progress; ///< Percent, once the materials are there.
};

struct HouseholdCard {
    StandingKind standing; ///< None while the home is empty.
    StandingKind next;
    Ascent ascent = Ascent::Rising;
    bool held = false;
    std::vector<WantRow> wants;
    int monthsMet = 0;
    int monthsToRise = 0; ///< In all.
    // Left, as things stand.
    std::optional<int> monthsToFall;
    std::optional<int> monthsToLeave;
    std::optional<Rebuild> rebuild;
};

} // namespace steading::protocol
