#include "game/history/branches/branch.h"

#include "game/reflect/hash.h"
#include "game/reflect/type_of.h"

#include <algorithm>

namespace steading::history {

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

bool Branch::passesThrough(const Waypoint& place) const
{
    return passesThrough(place.position) && placeAt(place.position) == place;
}

Waypoint Branch::placeAt(Position position) const
{
    return {position, position.orders == 0 ? 0 : orders[position.orders - 1].lineage};
}

std::vector<EpochStart> Branch::epochs(Tick first) const
{
    std::vector<EpochStart> starts{{{}, {first, 0}}};
    for (std::uint32_t index = 0; index < orders.size(); ++index)
        if (const auto* begun = std::get_if<NewEpoch>(&orders[index].action))
            starts.push_back({begun->epoch, {orders[index].tick, index + 1}});
    return starts;
}

Position Branch::insert(Order order)
{
    const Position before = afterOrdersOf(order.tick);
    orders.insert(orders.begin() + before.orders, std::move(order));
    for (std::size_t index = before.orders; index < orders.size(); ++index) {
        Order& each = orders[index];
        const std::uint64_t lineage = index == 0 ? 0 : orders[index - 1].lineage;
        each.lineage = reflect::hash(reflect::valueOf(each.action), scramble(lineage + each.tick.value + 1));
    }
    return before;
}

void Branch::endAt(Position position)
{
    end = position.tick;
    played = std::min(played, position);
    orders.resize(position.orders);
    checkpoints.erase(std::ranges::upper_bound(checkpoints, position, {}, &Checkpoint::at), checkpoints.end());
    cutAfter(chronicle, position);
}

Branch branchAt(Tick first, Chronicle chronicle)
{
    const Position start{first, 0};
    for (ChronicleEntry& entry : chronicle.events)
        entry.at.orders = 0;
    for (GivenName& name : chronicle.names)
        name.at.orders = 0;
    return {.fork = start, .end = first, .played = start, .chronicle = std::move(chronicle)};
}

std::uint32_t sharedOrders(const Branch& a, const Branch& b)
{
    const auto first = std::ranges::mismatch(a.orders, b.orders, {}, &Order::lineage, &Order::lineage).in1;
    return static_cast<std::uint32_t>(first - a.orders.begin());
}

std::optional<Tick> partingOf(const Branch& a, const Branch& b)
{
    const std::uint32_t shared = sharedOrders(a, b);
    std::optional<Tick> first;
    for (const Branch* branch : {&a, &b})
        if (shared < branch->orders.size())
            first = std::min(first.value_or(lastTick), branch->orders[shared].tick);
    return first;
}

EpochStart epochAt(const std::vector<EpochStart>& epochs, Position position)
{
    const auto next = std::ranges::upper_bound(epochs, position, {}, &EpochStart::at);
    return next == epochs.begin() ? epochs.front() : *std::prev(next);
}

} // namespace steading::history
