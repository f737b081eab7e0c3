// The standings of households, and what each wants. docs/modding.md explains each key.
#pragma once

#include "game/rules/content.h"
#include "game/rules/registry.h"

namespace steading {

/// So that a household's are the bits of one number.
constexpr std::size_t mostWants = 32;

struct WantSet {
    std::uint32_t bits = 0;

    void set(WantKind want, bool in) { bits = (bits & ~(1U << want.index())) | (in ? 1U << want.index() : 0); }
    bool has(WantKind want) const { return (bits >> want.index() & 1U) != 0; }
    bool empty() const { return bits == 0; }
    WantSet operator&(WantSet other) const { return {bits & other.bits}; }
};
STEADING_DESCRIBE_ROW(WantSet, bits);

struct WantRule : Entry {
    WantMechanism mechanism;
    std::vector<GoodKind> goods; ///< Any of them will do.
    int perYear = 0;             ///< Of those, for a household.
    ServiceKind service;
    int reach = 0; ///< In cells; zero for the building's own radius.
    int least = 0;
};

struct StandingRule : Entry {
    int level = 0; ///< From 1, with no gaps.
    RankKind rank; ///< That the town must have before anyone rises to it.
    std::vector<WantKind> wants;
    WantSet allWants; ///< With those of the standings below.
    int renown = 0;   ///< A year, from a hundred households.
    bool shunsRoughWork = false;
    int cares = 0; ///< The percentage of beauty less nuisance that counts as happiness.
};

struct HouseholdTuning {
    int monthsToRise = 0;
    int monthsToFall = 0;
    int monthsToLeave = 0;
    std::vector<RecipeKind> crafts; ///< What anyone with nothing else to do makes at home.
    TaskKind craftTask;
};

void readStandings(RuleSection& root, Rules& rules);

} // namespace steading
