#include "game/world/figures/flows.h"

#include "game/world/figures/time_sheet.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace steading {
namespace {

void addToFlow(std::vector<GoodsFlow>& lines, FlowKey key, std::uint64_t amount)
{
    if (amount == 0)
        return;
    auto line = std::ranges::lower_bound(lines, key, {}, &GoodsFlow::key);
    if (line == lines.end() || line->key != key)
        line = lines.insert(line, {.key = key});
    line->total += amount;
}

void addToYear(WorkYear& year, WorkSide side, Goods goods)
{
    auto* const count = std::ranges::find_if(year.goods, [&](const GoodsCount& other) {
        return !other.good || (other.good == goods.good && other.side == side);
    });
    if (count != year.goods.end())
        *count = {count->amount + static_cast<std::uint32_t>(goods.amount), goods.good, side};
}

void noteWork(World& world, BuildingId where, WorkSide side, Goods goods)
{
    if (goods.amount <= 0)
        return;
    const bool made = side == WorkSide::Made;
    FlowKey key{.good = goods.good, .type = made ? FlowType::HomeMade : FlowType::HomeInput};
    if (WorkLog* log = world.state.buildingParts.work.find(where)) {
        addToYear(log->thisYear, side, goods);
        key = {goods.good, world.state.buildings[where].kind, made ? FlowType::Made : FlowType::Input};
    }
    addToFlow(world.state.town.flows.lines, key, static_cast<std::uint64_t>(goods.amount));
}

/// The column of an account that a flow is part of, named by the flow that takes what is left over of it.
FlowType columnOf(FlowType type)
{
    if (type == FlowType::Brought || type == FlowType::Sold || type == FlowType::Lost)
        return type;
    return isSource(type) ? FlowType::OtherSource : FlowType::OtherUse;
}

void matchAccounts(std::vector<GoodsFlow>& lines, const PerGood<Account>& accounts)
{
    using enum FlowType;
    for (std::size_t index = 0; index < accounts.values.size(); ++index) {
        const GoodKind good = GoodKind::of(index);
        std::array<std::uint64_t, enumSize<FlowType>> counted{};
        for (const GoodsFlow& line :
             std::ranges::equal_range(lines, good, {}, [](const GoodsFlow& f) { return f.key.good; }))
            counted[indexOf(columnOf(line.key.type))] += line.total;
        const Account& account = accounts[good];
        for (const auto& [column, amount] :
             {std::pair(Brought, account.brought), std::pair(OtherSource, account.made), std::pair(Sold, account.sold),
              std::pair(Lost, account.lost), std::pair(OtherUse, account.used)}) {
            const auto entered = static_cast<std::uint64_t>(amount);
            addToFlow(lines, {.good = good, .type = column}, entered - std::min(entered, counted[indexOf(column)]));
        }
    }
}

/// What the town began with, or had done before there were figures, belongs to no month.
void beginCounting(State& state)
{
    GoodsFlows& flows = state.town.flows;
    matchAccounts(flows.lines, state.town.accounts);
    for (GoodsFlow& line : flows.lines)
        if (line.key.type == columnOf(line.key.type))
            line.closed = line.total;
    flows.since = state.tick - ticksPerSecond;
    flows.begun = true;
}

void closeMonth(State& state)
{
    constexpr std::uint64_t most = std::numeric_limits<std::uint32_t>::max();
    const auto month = static_cast<std::size_t>(monthOf(state.tick - 1) - 1);
    matchAccounts(state.town.flows.lines, state.town.accounts);
    for (GoodsFlow& line : state.town.flows.lines)
        line.months[month] =
            static_cast<std::uint32_t>(std::min(line.total - std::exchange(line.closed, line.total), most));
    for (WorkLog& log : state.buildingParts.work.parts)
        fadeTime(log.lately);
}

void closeYear(BuildingParts& parts)
{
    for (std::size_t index = 0; index < parts.work.owners.size(); ++index)
        if (WorkYear* last = parts.lastYear.find(parts.work.owners[index]))
            *last = std::exchange(parts.work.parts[index].thisYear, {});
}

} // namespace

void noteMade(World& world, BuildingId where, Goods goods)
{
    if (where)
        noteWork(world, where, WorkSide::Made, goods);
    else
        addToFlow(world.state.town.flows.lines, {.good = goods.good, .type = FlowType::Cleared},
                  static_cast<std::uint64_t>(goods.amount));
}

void noteUsed(World& world, FlowType type, Goods goods, BuildingId where)
{
    if (type == FlowType::Input)
        noteWork(world, where, WorkSide::Used, goods);
    else if (type != FlowType::OtherUse)
        addToFlow(world.state.town.flows.lines, {.good = goods.good, .type = type},
                  static_cast<std::uint64_t>(goods.amount));
}

void keepFigures(World& world)
{
    State& state = world.state;
    if (!state.town.flows.begun)
        beginCounting(state);
    if (state.tick.value % ticksPerMonth == 0)
        closeMonth(state);
    if (state.tick.value % ticksPerYear == 0)
        closeYear(state.buildingParts);
}

std::vector<GoodsFlow> flowsToDate(const State& state)
{
    std::vector<GoodsFlow> lines = state.town.flows.lines;
    matchAccounts(lines, state.town.accounts);
    return lines;
}

} // namespace steading
