#include "game/reports/ledger.h"

#include "game/base/enum_keys.h"
#include "game/reports/catalogue.h"
#include "game/reports/world_report.h"
#include "game/sim/systems/people/staffing.h"
#include "game/sim/systems/town/merchants.h"
#include "game/world/citizen_queries.h"
#include "game/world/queries.h"
#include "game/world/skill.h"
#include "game/world/valley.h"

namespace steading::reports {
namespace {

std::vector<const Building*> docksOf(const World& world)
{
    std::vector<const Building*> docks;
    for (const BuildingRule& rule : world.rules->buildings) {
        if (rule.provides != Facility::Trade) {
            continue;
        }
        for (const BuildingId id : buildingsOf(world, world.rules->buildings.kindOf(rule))) {
            if (world.state.buildings[id].inUse()) {
                docks.push_back(&world.state.buildings[id]);
            }
        }
    }
    return docks;
}

protocol::GoodRow goodRow(const World& world, GoodKind good, const std::vector<const Building*>& docks)
{
    const Town& town = world.state.town;
    const Policy& policy = town.policies[good];
    const GoodRule& rule = (*world.rules)[good];
    protocol::GoodRow row{.stored = world.derived.stored[good],
                          .held = town.accounts[good].held(),
                          .target = policy.target,
                          .basis = policy.basis,
                          .targetMet = targetMet(world, good),
                          .offer = policy.offer,
                          .buyUpTo = policy.buyUpTo,
                          .forSale = town.merchant.voyage == Voyage::Moored ? town.merchant.wares[good] : 0,
                          .priceOfAHundred = static_cast<int>(merchantsPrice(world, {good, 100})),
                          .value = rule.value,
                          .use = std::string(enumKey(rule.use))};
    if (const BuildingId berth = merchantsDock(world)) {
        row.atDock = available(world, berth, good);
        return row;
    }
    for (const Building* dock : docks) {
        row.atDock += stockOf(world, *dock)[good];
    }
    return row;
}

protocol::MerchantReport merchantOf(const World& world, bool hasDock)
{
    const Merchant& merchant = world.state.town.merchant;
    protocol::MerchantReport report{.voyage = std::string(enumKey(merchant.voyage)),
                                    .ticksLeft = merchant.until - world.state.tick,
                                    .hasDock = hasDock};
    if (merchant.voyage == Voyage::Moored) {
        report.seed = merchant.seed;
        report.seedPrice = merchant.seed ? (*world.rules)[merchant.seed].price : 0;
        report.animals = merchant.animals;
        report.animalsPrice = merchant.animals ? (*world.rules)[merchant.animals].price : 0;
    }
    return report;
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
            for (const GoodKind good : yieldsOf(rules, rule)) {
                rows[good.index()].known = true;
            }
        }
    }
}

} // namespace

protocol::Ledger ledgerOf(const World& world)
{
    const Rules& rules = *world.rules;
    const std::vector<const Building*> docks = docksOf(world);
    protocol::Ledger ledger{.merchant = merchantOf(world, !docks.empty()), .disasters = world.state.town.disasters};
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
        ledger.goods.push_back(goodRow(world, rules.goods.kindOf(rule), docks));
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
