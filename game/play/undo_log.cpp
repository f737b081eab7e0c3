#include "game/play/undo_log.h"

#include <algorithm>

namespace steading::play {
namespace {

/// An older order is still known to be the last, but can no longer be undone.
constexpr std::size_t mostUndoRecords = 1000;

} // namespace

bool isBehindPlayhead(const history::Waypoint& place, const history::History& history)
{
    return place.position <= history.position() && history.branch().passesThrough(place);
}

void UndoLog::noteOrder(const history::History& history, std::optional<UndoRecord> record)
{
    const std::uint64_t lineage = history.place().lineage;
    Entry& entry = m_entries[lineage];
    entry.undoesAnother = false;
    if (!record || std::exchange(entry.record, std::move(record)))
        return;
    m_undoable.push_back(lineage);
    if (m_undoable.size() > mostUndoRecords) {
        m_entries[m_undoable.front()].record.reset();
        m_undoable.pop_front();
    }
}

bool UndoLog::isInForce(const Entry& entry, const history::History& history)
{
    return !entry.undoesAnother && std::ranges::none_of(entry.undoneAt, [&](const history::Waypoint& place) {
        return isBehindPlayhead(place, history);
    });
}

std::optional<std::size_t> UndoLog::lastOrder(const history::History& history, history::PlayerId player) const
{
    const std::vector<history::Order>& orders = history.branch().orders;
    for (std::size_t index = history.position().orders; index-- > 0;) {
        const history::Order& order = orders[index];
        if (order.beginsEpoch() || history.inOlderEpoch() || m_entries.empty())
            break;
        if (order.author == history::Author::Steward || order.player != player || order.refused)
            continue;
        const auto known = m_entries.find(order.lineage);
        if (known == m_entries.end())
            break;
        if (isInForce(known->second, history))
            return index;
    }
    return std::nullopt;
}

Result<std::vector<Command>, Refusal> UndoLog::ordersThatUndo(const history::History& history, std::size_t index) const
{
    const auto known = m_entries.find(history.branch().orders[index].lineage);
    if (known == m_entries.end() || !known->second.record)
        return Refusal{refusals::tooLateToUndo};
    return steading::ordersThatUndo(history.world(), *known->second.record);
}

void UndoLog::noteUndone(const history::History& history, std::size_t index, history::Position from)
{
    const std::vector<history::Order>& orders = history.branch().orders;
    for (std::size_t given = from.orders; given < history.position().orders; ++given)
        m_entries[orders[given].lineage].undoesAnother = true;
    Entry& undone = m_entries.at(orders[index].lineage);
    undone.undoneAt.push_back(history.place());
    for (const std::uint64_t lineage : m_undoable)
        if (Entry& other = m_entries.at(lineage); &other != &undone)
            followRestoredIds(*other.record, *undone.record, history.world());
}

} // namespace steading::play
