#include "game/session/testing/branch_comparison.h"

#include "game/script/script.h"
#include "game/session/testing/compared_figures.h"

#include <algorithm>

namespace steading::session {
namespace {

using history::Branch;
using history::Order;
using protocol::BranchComparison;
using protocol::ComparedOrder;
using protocol::OrderFate;

/// A branch's orders from the parting on, and how to play them.
struct ComparedSide {
    std::vector<Order> orders;
    history::Excerpt excerpt;
};

OrderFate fateOf(const Order& order)
{
    return order.refused ? OrderFate::Refused : OrderFate::CarriedOut;
}

/// An order of the other branch shares a row with the first like it in its tick that has no partner yet.
std::vector<ComparedOrder> pairOrders(const Rules& rules, std::span<const Order> here, std::span<const Order> there)
{
    std::vector<ComparedOrder> rows;
    for (const Order& order : here)
        if (!order.beginsEpoch())
            rows.push_back({order.tick, script::formatAction(rules, order.action), fateOf(order)});
    std::vector<ComparedOrder> onlyThere;
    for (const Order& order : there) {
        std::string text = script::formatAction(rules, order.action);
        const auto [first, last] = std::ranges::equal_range(rows, order.tick, {}, &ComparedOrder::tick);
        const auto partner = std::find_if(first, last, [&](const ComparedOrder& row) {
            return row.there == OrderFate::NotGiven && row.text == text;
        });
        if (partner != last)
            partner->there = fateOf(order);
        else if (!order.beginsEpoch())
            onlyThere.push_back({order.tick, std::move(text), OrderFate::NotGiven, fateOf(order)});
    }
    std::ranges::move(onlyThere, std::back_inserter(rows));
    std::ranges::stable_sort(rows, {}, &ComparedOrder::tick);
    return rows;
}

Tick tickOfFigures(const Branch& here, const Branch& there, std::optional<Tick> wanted, Tick first)
{
    // What the orders of a tick did shows only at the start of the next.
    const std::optional<Tick> parting = partingOf(here, there);
    const Tick latest = std::max({here.end, there.end, parting ? *parting + 1 : first});
    const Tick common = std::min(here.end, there.end);
    return std::clamp(wanted.value_or(parting >= common ? latest : common), first, latest);
}

/// Orders that were moved or kept are known to be refused only once they have been played, so it starts before them.
Result<ComparedSide> sideOf(const history::History& history, const Branch& branch, std::uint32_t shared, Tick at)
{
    const bool allPlayed = branch.played.orders >= branch.orders.size();
    auto excerpt = history.excerptOf(branch.id, allPlayed ? at : std::min(at, branch.played.tick));
    if (!excerpt)
        return excerpt.error();
    return ComparedSide{{branch.orders.begin() + shared, branch.orders.end()}, *std::move(excerpt)};
}

void noteRefusals(ComparedSide& side, const history::Playback& played, std::uint32_t shared)
{
    std::uint32_t index = side.excerpt.start.place.position.orders;
    for (const Order& order : played.playedOrders())
        if (++index > shared)
            side.orders[index - 1 - shared].refused = order.refused;
}

Result<BranchComparison> compareSides(BranchComparison answer, ComparedSide here, ComparedSide there,
                                      const Reply& reply)
{
    const Rules& rules = *here.excerpt.rules;
    answer.orders = pairOrders(rules, here.orders, there.orders);
    reply.post(answer);
    const auto played = playEachTo({{here.excerpt, answer.at}, {there.excerpt, answer.at}}, reply);
    if (!played)
        return played.error();
    noteRefusals(here, played->front(), answer.ordersBefore);
    noteRefusals(there, played->back(), answer.ordersBefore);
    answer.orders = pairOrders(rules, here.orders, there.orders);
    answer.figures = comparedFigures(played->front().world(), played->back().world());
    return answer;
}

} // namespace

TesterWork<BranchComparison> prepare(const play::Game& game, const protocol::CompareBranches& request)
{
    const history::History& history = game.history();
    if (std::ranges::count(history.branches(), request.other, &history::BranchOutline::id) == 0)
        return Error{"there is no branch %1", request.other};
    const Branch& current = history.branch();
    const Branch other = history.wholeBranch(request.other);
    const BranchComparison outline{.parting = partingOf(current, other),
                                   .ordersBefore = sharedOrders(current, other),
                                   .at = tickOfFigures(current, other, request.at, history.record().first)};
    auto here = sideOf(history, current, outline.ordersBefore, outline.at);
    auto there = sideOf(history, other, outline.ordersBefore, outline.at);
    if (!here || !there)
        return (here ? there : here).error();
    return {[outline, here = *std::move(here), there = *std::move(there)](const Reply& reply) {
        return compareSides(outline, here, there, reply);
    }};
}

} // namespace steading::session
