#include "game/history/record.h"

#include "game/history/state_reader.h"
#include "game/reflect/hash.h"
#include "game/reflect/type_of.h"

#include <algorithm>

namespace steading::history {
namespace {

void renewLineages(std::vector<Order>& orders, std::size_t from)
{
    for (std::size_t index = from; index < orders.size(); ++index) {
        Order& order = orders[index];
        const std::uint64_t before = index == 0 ? 0 : orders[index - 1].lineage;
        order.lineage = reflect::hash(reflect::valueOf(order.action), scramble(before + order.tick.value + 1));
    }
}

bool inOrder(const Branch& branch, const Record& record)
{
    const auto reached = [&](Position position) {
        return position.tick >= record.first && branch.passesThrough(position);
    };
    const auto whole = [&](const Checkpoint& checkpoint) {
        return reached(checkpoint.at) && checkpoint.hashes.size() == record.tables.size();
    };
    return std::ranges::is_sorted(branch.orders, {}, &Order::tick) && branch.end <= lastTick &&
           (branch.orders.empty() || branch.orders.front().tick >= record.first) && reached(branch.last()) &&
           reached(branch.played) && std::ranges::all_of(branch.checkpoints, whole) &&
           std::ranges::is_sorted(branch.checkpoints, {}, &Checkpoint::at) &&
           std::ranges::is_sorted(branch.chronicle.events, {}, &ChronicleEntry::at) &&
           std::ranges::is_sorted(branch.chronicle.samples, {}, &Sample::tick);
}

} // namespace

Position Branch::startOf(Tick tick) const
{
    return {tick,
            static_cast<std::uint32_t>(std::ranges::lower_bound(orders, tick, {}, &Order::tick) - orders.begin())};
}

Position Branch::afterOrdersOf(Tick tick) const
{
    return {tick,
            static_cast<std::uint32_t>(std::ranges::upper_bound(orders, tick, {}, &Order::tick) - orders.begin())};
}

bool Branch::passesThrough(Position position) const
{
    const std::size_t done = position.orders;
    return position.tick <= end && done <= orders.size() && (done == 0 || orders[done - 1].tick <= position.tick) &&
           (done == orders.size() || orders[done].tick >= position.tick);
}

bool Branch::passesThrough(const Place& place) const
{
    return passesThrough(place.position) && placeAt(place.position) == place;
}

Place Branch::placeAt(Position position) const
{
    return {position, position.orders == 0 ? 0 : orders[position.orders - 1].lineage};
}

Position Branch::insert(Order order)
{
    const Position before = afterOrdersOf(order.tick);
    orders.insert(orders.begin() + before.orders, std::move(order));
    renewLineages(orders, before.orders);
    return before;
}

void Branch::erase(std::size_t index)
{
    orders.erase(orders.begin() + static_cast<std::ptrdiff_t>(index));
    renewLineages(orders, index);
}

Record recordFrom(Tick first, Chronicle chronicle, Terms terms)
{
    const Position start{first, 0};
    for (ChronicleEntry& entry : chronicle.events)
        entry.at.orders = 0;
    for (GivenName& name : chronicle.names)
        name.at.orders = 0;
    Record record{.tables = tableNames(), .first = first, .playhead = start, .terms = std::move(terms)};
    record.branches.push_back({.fork = start, .end = first, .played = start, .chronicle = std::move(chronicle)});
    return record;
}

bool madeByThisSimulation(const Record& record)
{
    return record.simulation == simulationVersion && record.tables == tableNames();
}

Result<> checkRecord(const Record& record)
{
    if (!std::ranges::all_of(record.branches, [&](const Branch& branch) { return inOrder(branch, record); }))
        return Error{"the log of a branch is out of order"};
    if (record.current >= record.branches.size() || record.playhead.tick < record.first ||
        !record.branches[record.current].passesThrough(record.playhead) ||
        record.playhead > record.branches[record.current].played)
        return Error{"it was left at a place that is not in its history"};
    return {};
}

} // namespace steading::history
