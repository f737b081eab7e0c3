#include "game/runtime/undo_log.h"

#include <algorithm>

namespace steading::runtime {
namespace {

/// An older order is still known to be the last, but can no longer be undone.
constexpr std::size_t mostReversals = 1000;

} // namespace

bool isBehindPlayhead(const history::Place& place, const history::History& history)
{
    return place.position <= history.position() && history.branch().passesThrough(place);
}

void UndoLog::noteOrder(const history::History& history, std::optional<Reversal> reversal)
{
    const std::uint64_t lineage = history.place().lineage;
    Entry& entry = m_entries[lineage];
    entry.undoesAnother = false;
    if (!reversal || std::exchange(entry.reversal, std::move(reversal)))
        return;
    m_reversible.push_back(lineage);
    if (m_reversible.size() > mostReversals) {
        m_entries[m_reversible.front()].reversal.reset();
        m_reversible.pop_front();
    }
}

bool UndoLog::stands(const Entry& entry, const history::History& history)
{
    return !entry.undoesAnother && std::ranges::none_of(entry.undoneAt, [&](const history::Place& place) {
        return isBehindPlayhead(place, history);
    });
}

std::optional<std::size_t> UndoLog::lastOrder(const history::History& history) const
{
    const std::vector<history::Order>& orders = history.branch().orders;
    for (std::size_t index = history.position().orders; index-- > 0;) {
        const history::Order& order = orders[index];
        if (order.beginsEpoch() || history.inOlderEpoch() || m_entries.empty())
            break;
        if (order.author == history::Author::Steward || order.refused)
            continue;
        const auto known = m_entries.find(order.lineage);
        if (known == m_entries.end())
            break;
        if (stands(known->second, history))
            return index;
    }
    return std::nullopt;
}

Result<std::vector<Command>, Refusal> UndoLog::ordersThatUndo(const history::History& history, std::size_t index) const
{
    const auto known = m_entries.find(history.branch().orders[index].lineage);
    if (known == m_entries.end() || !known->second.reversal)
        return Refusal{RefusalKind::TooLateToUndo};
    return ordersThatReverse(history.world(), *known->second.reversal);
}

void UndoLog::noteUndone(const history::History& history, std::size_t index, history::Position from)
{
    const std::vector<history::Order>& orders = history.branch().orders;
    for (std::size_t given = from.orders; given < history.position().orders; ++given)
        m_entries[orders[given].lineage].undoesAnother = true;
    Entry& undone = m_entries.at(orders[index].lineage);
    undone.undoneAt.push_back(history.place());
    for (const std::uint64_t lineage : m_reversible)
        if (Entry& other = m_entries.at(lineage); &other != &undone)
            followRestored(*other.reversal, *undone.reversal, history.world());
}

} // namespace steading::runtime
