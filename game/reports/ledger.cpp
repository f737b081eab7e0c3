#include "game/reports/ledger.h"

#include "game/base/enum_keys.h"
#include "game/reports/catalogue.h"
#include "game/reports/world_report.h"
#include "game/rules/products.h"
#include "game/sim/systems/people/staffing.h"
#include "game/world/citizen_queries.h"
#include "game/world/people/skill.h"
#include "game/world/queries.h"
#include "game/world/town/valley.h"

namespace steading::reports {
namespace {

protocol::GoodRow goodRow(const World& world, GoodKind good)
{
    const Town& town = world.state.town;
    const Policy& policy = town.policies[good];
    const GoodRule& rule = (*world.rules)[good];
    return {.stored = world.derived.stored[good],
            .held = town.accounts[good].held(),
            .target = policy.target,
            .basis = policy.basis,
            .targetMet = targetMet(world, good),
            .value = rule.value,
            .use = std::string(enumKey(rule.use))};
}

void markKnownGoods(const World& world, std::vector<protocol::GoodRow>& rows)
{
    const Rules& rules = *world.rules;
    const Town& town = world.state.town;
    for (std::size_t good = 0; good < rows.size(); ++good) {
        rows[good].known = town.accounts.values[good].brought + town.accounts.values[good].made > 0;
    }
    for (const CropRule& crop : rules.crops) {
        if (crop.yield.good && town.seeds[rules.crops.kindOf(crop)]) {
            rows[crop.yield.good.index()].known = true;
        }
    }
    // What a farm could give depends on seed and animals, and not on the building.
    for (const BuildingRule& rule : rules.buildings) {
        if (const BuildingKind kind = rules.buildings.kindOf(rule);
            !rule.isFarm() && isOpen(world, kind) && valleyAllows(world, kind)) {
            for (const GoodKind good : productsOf(rules, rule)) {
                rows[good.index()].known = true;
            }
        }
    }
}

} // namespace

protocol::Ledger ledgerOf(const World& world)
{
    const Rules& rules = *world.rules;
    protocol::Ledger ledger{.disasters = world.state.town.disasters};
    ledger.pressure = world.state.town.hardships.pressure;
    for (const ProfessionRule& rule : rules.professions) {
        const ProfessionKind trade = rules.professions.kindOf(rule);
        ledger.trades.push_back({.workers = static_cast<int>(workersOf(world, trade).size()),
                                 .wanted = world.state.town.workers[trade],
                                 .posts = postsOf(world, trade),
                                 .adjustable = trade != rules.labourer,
                                 .needsPosts = trade != rules.labourer && trade != rules.builder});
    }
    for (const Building& building : world.state.buildings) {
        if (const ProfessionKind trade = rules[building.kind].profession; trade && building.inUse()) {
            ++ledger.trades[trade.index()].workplaces;
            ledger.trades[trade.index()].paused += building.paused ? 1 : 0;
            const BuildingId id = world.state.buildings.idOf(building);
            ledger.trades[trade.index()].unfilled += lacksPeopleOfStanding(world, id) ? 1 : 0;
            for (const CitizenId worker : tallyOf(world, id).staff) {
                ledger.trades[trade.index()].masters += isMaster(rules, world.state.citizens[worker]) ? 1 : 0;
            }
        }
    }
    for (const GoodRule& rule : rules.goods) {
        ledger.goods.push_back(goodRow(world, rules.goods.kindOf(rule)));
    }
    markKnownGoods(world, ledger.goods);
    return ledger;
}

} // namespace steading::reports

namespace steading::protocol {

ReportMaker<Ledger> Ledger::maker()
{
    return reports::fromWorld(reports::ledgerOf, {.interval = std::chrono::milliseconds(100), .afterEveryOrder = true});
}

} // namespace steading::protocol
