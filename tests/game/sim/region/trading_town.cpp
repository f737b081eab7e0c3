#include "tests/game/sim/region/trading_town.h"

#include "game/sim/systems/region/voyages.h"
#include "game/sim/systems/town/ranks.h"

#include <stdexcept>

namespace steading {
namespace {

std::string rulesOfTestham()
{
    static const std::string text = [] {
        std::string mod = R"(
            region.contract_months = 1200
            vessels.barge.voyages = 1000
            [neighbours.testham]
            name = "Testham"
            x = 60
            y = 40
            river_weeks = 4
            road_weeks = 4
            spares = { wheat = 16000, iron = 600 }
            wants = { pottery = 600, linen = 200 }
        )";
        const TinyWorld plain;
        for (const TroubleRule& trouble : plain.rules().troubles)
            mod += "[troubles." + trouble.key + "]\nyears = 0\n";
        return mod;
    }();
    return text;
}

} // namespace

TradingTown::TradingTown(const std::string& mod)
    : TinyWorld({.map = {"..........~~~."}, .month = 4, .mod = rulesOfTestham() + mod}),
      testham(rules().neighbours.find("testham"))
{
    provide();
    setRank(world, rules()[rules().ranks.find("village")].level);
    for (Neighbour& other : town().region.neighbours.values)
        if (&other != &neighbour())
            other.acquaintance = Acquaintance::Absent;
}

BuildingId TradingTown::staffed(std::string_view key, int y)
{
    person(20, y);
    person(21, y);
    const BuildingId id = built(key, 13, y, Facing::East);
    order(orders::SetPosts{cellOf(id), 2});
    if (!runUntil([&] { return tallyOf(world, id).staff.size() == 2; }, months(1)))
        throw std::runtime_error("nobody took the posts");
    return id;
}

BuildingId TradingTown::dock()
{
    return staffed("trading_dock", 20);
}

BuildingId TradingTown::boatyard(int barges)
{
    const BuildingId yard = staffed("boatyard", 28);
    convoyAt(world, yard).vessels = static_cast<std::uint8_t>(barges);
    return yard;
}

void TradingTown::moor(BuildingId at)
{
    runUntil([&] { return town().merchant.voyage != Voyage::Leaving; }, months(1));
    if (town().merchant.voyage == Voyage::Away)
        order(orders::CallMerchant{cellOf(at)});
    if (!runUntil([&] { return town().merchant.voyage == Voyage::Moored; }, months(1)))
        throw std::runtime_error("no boat came");
}

Contract& TradingTown::offerContract(int pottery)
{
    return neighbour().contract = {.kind = rules().contracts.find("order"),
                                   .asked = lot("pottery", pottery),
                                   .payment = lot("wheat", pottery * rules()[good("pottery")].value),
                                   .answerBy = world.state.tick + months(2),
                                   .due = world.state.tick + months(12)};
}

} // namespace steading
