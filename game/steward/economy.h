// The town's chains as the steward sees them: what it could make, and how much of each good it needs in a year.
#pragma once

#include "game/steward/strategy.h"
#include "game/world/world.h"

namespace steading::advice {

/// How much of its target the stores hold, in percent. It is low for anything that a great work is waiting for.
int fillOf(const World& world, GoodKind good);

/// Worked out afresh for each decision, at a cost that grows with the rules and not with the town.
class Economy {
public:
    Economy(const World& world, Strategy strategy);

    /// From the land upwards, with the buildings that are open to it, or from what is in store.
    bool canMake(GoodKind good) const { return m_ways[good].known; }
    bool canHave(Goods goods) const
    {
        return canMake(goods.good) || m_world.derived.stored[goods.good] >= goods.amount;
    }
    bool canRun(const RecipeRule& recipe) const;
    /// The workshop of its simplest recipe; none for what the land gives.
    BuildingKind makerOf(GoodKind good) const { return m_ways[good].maker; }

    /// For households, building and export, and for the workshops that serve those. Food and fuel are judged elsewhere.
    int yearlyNeed(GoodKind good) const { return m_needs[good]; }
    bool isForExport(GoodKind good) const { return std::ranges::count(m_exports, good) > 0; }

private:
    struct Way {
        bool known = false;
        BuildingKind maker;
        RecipeKind recipe;
    };

    void findWaysFromTheLand();
    bool findWaysInWorkshops(bool fromStores);
    void need(GoodKind good, int amount, int depth = 0);
    void needForHouseholds();
    void needForBuilding();
    void needForExport(Strategy strategy);

    const World& m_world;
    const Rules& m_rules;
    PerGood<Way> m_ways;
    PerGood<int> m_needs;
    std::vector<GoodKind> m_exports;
};

} // namespace steading::advice
