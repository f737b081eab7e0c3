#include "game/history/files/journal.h"

#include <map>

namespace steading::history {
namespace {

/// Whether the branch passes through a place, or would if it were played on.
bool leadsTo(const Branch& branch, const Waypoint& place)
{
    const Position last = branch.last();
    const bool beyond =
        place.position.orders == last.orders && place.position > last && place.position.tick <= lastTick;
    return beyond ? branch.placeAt(last).lineage == place.lineage : branch.passesThrough(place);
}

/// Does a journal's entries again. The log that it makes may differ from the one that they were noted in, by the start
/// of an epoch, so it keeps track of where each of their orders now lies.
class Recovery {
public:
    explicit Recovery(History& history) : m_history(&history) {}

    /// A move of the playhead is repeated only if it made a branch longer, or is the last entry.
    void redo(const JournalEntry& entry, bool last)
    {
        const Waypoint place = presentPlaceOf(entry.place);
        const bool matters = entry.order || entry.retracts || last || !m_history->branch().passesThrough(place);
        if (!matters || !goTo(place))
            return;
        if (entry.order)
            give(*entry.order, entry.place.lineage);
        else if (entry.retracts && m_history->canRetract())
            std::ignore = m_history->retract();
    }

    /// For a save that has lost its past: the journal's places go on from its present.
    void startFrom(const Waypoint& noted) { m_moved[noted.lineage] = m_history->place(); }

private:
    Waypoint presentPlaceOf(const Waypoint& noted) const
    {
        const auto moved = m_moved.find(noted.lineage);
        if (moved == m_moved.end() || moved->second.position.tick > noted.position.tick)
            return noted;
        return {{noted.position.tick, moved->second.position.orders}, moved->second.lineage};
    }

    void leaveOlderEpoch(std::uint64_t notedLineage)
    {
        if (!m_history->inOlderEpoch())
            return;
        m_history->enterPresentEpoch();
        m_moved[notedLineage] = m_history->place();
    }

    void give(const Order& order, std::uint64_t lineageBefore)
    {
        if (!order.beginsEpoch())
            leaveOlderEpoch(lineageBefore);
        m_history->giveAgain(order);
        m_moved[order.lineage] = m_history->place();
    }

    void runTo(Tick tick)
    {
        while (m_history->now() < tick)
            m_history->runTick();
    }

    bool findBranch(const Waypoint& place)
    {
        if (leadsTo(m_history->branch(), place))
            return true;
        for (const BranchOutline& other : m_history->branches())
            if (other.last.orders >= place.position.orders && leadsTo(m_history->wholeBranch(other.id), place))
                return static_cast<bool>(m_history->switchBranch(other.id));
        return false;
    }

    bool goTo(const Waypoint& place)
    {
        if (!findBranch(place))
            return false;
        const Position target = std::min(place.position, m_history->branch().last());
        if (m_history->place() != m_history->branch().placeAt(target) && !m_history->beginSeek(target))
            return false;
        m_history->continueSeek(lastTick.value);
        if (m_history->inOlderEpoch() && m_history->position() < place.position)
            playAgainTo(place.position);
        runTo(place.position.tick);
        return true;
    }

    /// From a keyframe of an older epoch, with the orders that were given after it.
    void playAgainTo(Position target)
    {
        const std::vector<Order>& log = m_history->branch().orders;
        const std::uint32_t done = m_history->position().orders;
        const std::vector<Order> orders(log.begin() + done, log.begin() + std::max(done, target.orders));
        leaveOlderEpoch(m_history->place().lineage);
        for (const Order& order : orders) {
            runTo(order.tick);
            give(order, 0);
        }
    }

    History* m_history;
    std::map<std::uint64_t, Waypoint>
        m_moved; ///< By the lineage that an order was noted with, the place just after it.
};

} // namespace

Result<Recovered> recoverJournal(const std::filesystem::path& journal, std::size_t keyframeBytes)
{
    const auto read = readJournal(journal);
    auto file = read ? readGameFile(read->base, Damage::LeaveOut) : read.error();
    if (!file)
        return file.error();
    const bool pastIsLost = file->keyframes.empty();
    std::optional<LeftOut> leftOut = std::move(file->leftOut);
    Recovered recovered{History(*std::move(file), keyframeBytes), std::move(leftOut)};
    const std::span entries = std::span(read->entries).subspan(std::min(read->entriesInBase, read->entries.size()));
    Recovery recovery(recovered.history);
    if (pastIsLost && !entries.empty())
        recovery.startFrom(entries.front().place);
    for (const JournalEntry& entry : entries)
        recovery.redo(entry, &entry == &entries.back());
    return recovered;
}

} // namespace steading::history
