#include "game/rules/waterways.h"
#include "game/world/audit/audit.h"
#include "game/world/region/region_faults.h"

#include <fmt/format.h>

namespace steading {
namespace {

template <class Row>
void auditColumns(Audit& audit, std::string_view table, const Columns<Row>& columns,
                  const std::vector<ColumnRule>& rules)
{
    for (std::size_t index = 0; index < rules.size(); ++index) {
        const std::vector<std::int32_t>& values = columns.declared[index].values;
        const ColumnRule& rule = rules[index];
        const auto stray =
            std::ranges::find_if(values, [&](std::int32_t value) { return value < rule.least || value > rule.most; });
        if (stray != values.end())
            audit.fault = fmt::format("{}[{}].{} is not from {} to {}", table, stray - values.begin(), rule.name,
                                      rule.least, rule.most);
    }
}

} // namespace

void auditParts(Audit& audit)
{
    auditColumns(audit, "citizens", audit.state.citizenParts.columns, audit.rules.citizenColumns);
    auditColumns(audit, "buildings", audit.state.buildingParts.columns, audit.rules.buildingColumns);
    for (const Upkeep& upkeep : audit.state.buildingParts.upkeep.parts)
        if (upkeep.wear > 100)
            audit.fault = "buildings has one whose wear is above 100";
    for (const Household& household : audit.state.buildingParts.household.parts)
        if (household.level < 1 || household.level > audit.rules.standingLadder.size())
            audit.fault = "buildings has a household whose level is that of no standing";
    for (std::uint32_t slot = 0; slot < audit.state.buildings.slotCount(); ++slot)
        if (!audit.state.buildings.idAt(slot) && !audit.state.buildingParts.stock[slot].empty())
            audit.fault = fmt::format("buildings[{}] is gone, but has a stock", slot);
}

void auditRegion(Audit& audit)
{
    audit.fault = faultOfRegion(audit.rules, audit.state);
    for (const Convoy& convoy : audit.state.town.region.convoys)
        for (const auto& [good, amount] : convoy.cargo)
            if (good)
                audit.held[good] += amount;
}

void auditTown(Audit& audit)
{
    constexpr std::int64_t mostEver = std::int64_t{1} << 60;
    for (const GoodRule& rule : audit.rules.goods) {
        const GoodKind good = audit.rules.goods.kindOf(rule);
        const Account& account = audit.state.town.accounts[good];
        const auto [least, most] =
            std::minmax({account.brought, account.made, account.used, account.sold, account.lost});
        if (least < 0 || most > mostEver || account.held() != audit.held[good])
            audit.fault =
                fmt::format("town.accounts: {} is not conserved: the town holds {}", rule.key, audit.held[good]);
        if (audit.strict && audit.state.town.policies[good].target < 0)
            audit.fault = fmt::format("town.policies.{}.target is negative", rule.key);
    }
    if (const int rank = audit.state.town.progress.rank;
        rank < 1 || (rank > 1 && rank > std::ssize(audit.rules.rankLadder)))
        audit.fault = "town.progress.rank is no rank's level";
    if (const Hardship& hardship = audit.state.town.hardships.present;
        std::max(hardship.strength, hardship.force) > greatestStrength)
        audit.fault = "town.hardships.present is stronger than any hardship";
    if (!audit.state.weather.climate)
        audit.fault = "weather.climate is none";
    const Merchant& merchant = audit.state.town.merchant;
    if (merchant.voyage != Voyage::Away && !isBerth(audit.rules.ground, merchant.berth))
        audit.fault = "town.merchant.berth is not on the river";
    if (const Building* dock = audit.state.buildings.find(merchant.dock);
        audit.strict && dock && audit.rules[dock->kind].provides != Facility::Trade)
        audit.fault = "town.merchant.dock is no dock";
}

} // namespace steading
