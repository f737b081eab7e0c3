#include "game/world/edit/fit_to_rules.h"

#include "game/world/edit/survey.h"
#include "game/world/edit/worked_land.h"
#include "game/world/logistics/store_limits.h"
#include "game/world/region/fit_region.h"

#include <algorithm>

namespace steading {
namespace {

/// What a building's parts depend on, besides its kind.
struct Fitting {
    Percent soil = 0;
    std::uint32_t dug = 0;
    bool hasStandings = false;
    bool hasLongBatches = false;
};

/// So long that hunger or cold will often call a worker away before the end.
bool hasLongBatches(const Rules& rules, const BuildingRule& rule)
{
    constexpr Ticks longBatch = 240 * ticksPerSecond;
    return std::ranges::any_of(rule.recipes, [&](RecipeKind recipe) { return rules[recipe].work >= longBatch; });
}

/// The one list of which buildings have which parts: `visit(table, hasPart, freshPart)`. With no rule, none has any.
template <class Visit>
void forEachPart(BuildingParts& parts, const BuildingRule* rule, Fitting fitting, const Visit& visit)
{
    visit(parts.farm, rule && rule->isFarm(), Farm{.soil = fitting.soil});
    visit(parts.graves, rule && rule->provides == Facility::Burial, std::uint16_t{0});
    visit(parts.batches, rule && rule->deposit > 0, fitting.dug);
    visit(parts.halfMade, fitting.hasLongBatches, std::uint32_t{0});
    visit(parts.masonry, rule && rule->hasStages(), Masonry{});
    visit(parts.embers, rule && rule->fuelUse > 0, std::uint16_t{0});
    visit(parts.upkeep, rule && rule->lifeYears > 0, Upkeep{});
    visit(parts.household, rule && rule->isFamilyHome() && fitting.hasStandings, Household{});
    visit(parts.aspect, rule && rule->isFamilyHome() && fitting.hasStandings, Aspect{});
    visit(parts.work, rule && rule->profession, WorkLog{});
    visit(parts.lastYear, rule && rule->profession, WorkYear{});
    visit(parts.store, rule && takesLimits(*rule), StoreSettings{});
}

void fitParts(BuildingParts& parts, BuildingId id, const BuildingRule* rule, Fitting fitting)
{
    forEachPart(parts, rule, fitting,
                [&](auto& table, bool has, const auto& fresh) { table.setPresent(id, has, fresh); });
}

template <class Row>
void fitColumns(Columns<Row>& columns, const std::vector<ColumnRule>& rules, const Pool<Row>& pool)
{
    std::vector<DeclaredColumn> fitted;
    for (const ColumnRule& rule : rules) {
        const auto kept = std::ranges::find(columns.declared, rule.name, &DeclaredColumn::name);
        DeclaredColumn& column = fitted.emplace_back(DeclaredColumn{rule.name, {}});
        if (kept != columns.declared.end())
            column.values = std::move(kept->values);
        for (auto slot = static_cast<std::uint32_t>(column.values.size()); slot < pool.slotCount(); ++slot)
            column.values.push_back(pool.idAt(slot) ? rule.initial : 0);
        column.values.resize(pool.slotCount());
    }
    columns.declared = std::move(fitted);
}

template <class Row>
void addToColumns(Columns<Row>& columns, const std::vector<ColumnRule>& rules, const Pool<Row>& pool, Id<Row> id)
{
    for (std::size_t index = 0; index < rules.size(); ++index) {
        std::vector<std::int32_t>& values = columns.declared[index].values;
        values.resize(pool.slotCount());
        values[id.index()] = rules[index].initial;
    }
}

template <class Row>
void removeFromColumns(Columns<Row>& columns, Id<Row> id)
{
    for (DeclaredColumn& column : columns.declared)
        column.values[id.index()] = 0;
}

void fitTown(Town& town, const Rules& rules)
{
    for (std::size_t index = town.policies.values.size(); index < rules.goods.size(); ++index) {
        const GoodRule& good = rules.goods.entries[index];
        town.policies.values.push_back({.target = good.target, .basis = good.basis});
    }
    town.policies.values.resize(rules.goods.size());
    town.accounts.values.resize(rules.goods.size());
    town.merchant.wares.values.resize(rules.goods.size());
    town.workers.values.resize(rules.professions.size(), everyPost);
    town.council.dilemmas.values.resize(rules.dilemmas.size());
    town.council.charters.values.resize(rules.ranks.size());
    town.council.customs.values.resize(rules.customs.size());
    town.council.festivals.values.resize(rules.festivals.size());
    town.progress.opened.values.resize(rules.buildings.size());
    town.seeds.values.resize(rules.crops.size());
    town.spareAnimals.values.resize(rules.livestock.size());
}

/// A town that has had no pressure takes the one that is nearest to how it has been played, and its grace begins.
void fitHardships(State& state, const Rules& rules)
{
    Hardships& hardships = state.town.hardships;
    hardships.begun.values.resize(rules.hardships.size());
    if (hardships.pressure)
        return;
    const bool hasDisasters = std::ranges::count(state.town.disasters, true) > 0;
    hardships.pressure = rules.pressures.find(hasDisasters ? usualPressure : gentlestPressure);
    if (hardships.pressure)
        hardships.since = state.tick;
}

/// Whether its tables can be walked. One that cannot is left for the check to refuse.
bool isWalkable(State& state)
{
    bool whole = state.citizens.generations.size() == state.citizens.rows.size() &&
                 state.buildings.generations.size() == state.buildings.rows.size() && state.soil.isWellFormed() &&
                 state.dug.isWellFormed();
    whole = whole && state.buildingParts.move.owners.size() == state.buildingParts.move.parts.size();
    forEachPart(state.buildingParts, nullptr, {}, [&](const auto& table, bool, const auto&) {
        whole = whole && table.owners.size() == table.parts.size();
    });
    return whole;
}

} // namespace

void fitParts(State& state, const Rules& rules, BuildingId id)
{
    const Building& building = state.buildings[id];
    const BuildingRule* rule = rules.buildings.contains(building.kind) ? &rules[building.kind] : nullptr;
    const Footprint& place = building.footprint;
    const bool worksTheLand = rule && (rule->isFarm() || rule->deposit > 0) && place.isWellFormed() &&
                              place.bounds().within(rules.ground.cells.area()) == place.bounds();
    fitParts(state.buildingParts, id, rule,
             {worksTheLand ? meanSoil(rules, state, place) : Percent{}, worksTheLand ? meanDug(state, place) : 0,
              !rules.standingLadder.empty(), rule && hasLongBatches(rules, *rule)});
    if (worksTheLand)
        writeLand(rules, state, id);
}

void fitToRules(State& state, const Rules& rules)
{
    if (!isWalkable(state))
        return;
    fitTown(state.town, rules);
    state.valley.suitability.values.resize(rules.crops.size(), usualSuitability);
    if (!state.valley.surveyed)
        surveyValley(state, rules);
    fitHardships(state, rules);
    fitRegion(state.town.region, rules, state.seed);
    fitColumns(state.citizenParts.columns, rules.citizenColumns, state.citizens);
    fitColumns(state.buildingParts.columns, rules.buildingColumns, state.buildings);
    state.buildingParts.stock.resize(state.buildings.slotCount());
    // From the end, so that dropping most of a long table moves little.
    for (std::uint32_t slot = state.buildings.slotCount(); slot-- > 0;)
        if (const BuildingId id = state.buildings.idAt(slot); state.buildings.contains(id))
            fitParts(state, rules, id);
}

void addParts(State& state, const Rules& rules, BuildingId id)
{
    state.buildingParts.stock.resize(state.buildings.slotCount());
    fitParts(state, rules, id);
    addToColumns(state.buildingParts.columns, rules.buildingColumns, state.buildings, id);
}

void addParts(State& state, const Rules& rules, CitizenId id)
{
    state.routes.resize(state.citizens.slotCount());
    addToColumns(state.citizenParts.columns, rules.citizenColumns, state.citizens, id);
}

void removeParts(State& state, BuildingId id)
{
    fitParts(state.buildingParts, id, nullptr, {});
    removeFromColumns(state.buildingParts.columns, id);
}

void removeParts(State& state, CitizenId id)
{
    state.routes[id.index()] = {};
    removeFromColumns(state.citizenParts.columns, id);
}

} // namespace steading
