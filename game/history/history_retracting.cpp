// Taking an order back in its own tick, by going back to the state before it.
#include "game/history/history.h"

namespace steading::history {

bool History::holdsStateBefore(Position target) const
{
    const Waypoint& held = m_stateBeforeOrders.place;
    return m_stateBeforeOrders.snapshot && m_stateBeforeOrders.epoch == m_record.present() &&
           held.position.tick == target.tick && held.position <= target && m_branch.passesThrough(held);
}

bool History::canRetract() const
{
    if (position().orders == 0 || inOlderEpoch())
        return false;
    const Order& last = m_branch.orders[position().orders - 1];
    return last.tick == now() && !last.beginsEpoch() &&
           (keepsPast() || holdsStateBefore({now(), position().orders - 1}));
}

Result<> History::retract()
{
    const Waypoint after = place();
    const Position before{now(), position().orders - 1};
    const bool nothingFollows = (!inThePast() || onlyKeptOrdersFollow()) && ownsLogFrom(before);
    const auto kept = inThePast() && (nothingFollows || m_keepsLaterOrders) ? std::optional(future()) : std::nullopt;
    BranchChange change{ChangeKind::Deleted, m_branch.orders[before.orders].action, now()};
    if (auto reached = goBackTo(before); !reached)
        return reached;
    if (m_orderListener)
        m_orderListener(after, std::nullopt);
    if (nothingFollows) {
        m_branch.endAt(after.position);
        dropRetractedOrder();
    } else {
        forkAt(before, std::move(change));
    }
    if (kept)
        layOut(*kept);
    if (nothingFollows)
        dropEmptyBranch();
    return {};
}

/// Whether no other branch shares what follows the position.
bool History::ownsLogFrom(Position position) const
{
    return (!m_branch.parent || m_branch.fork <= position) && m_tree.lastFork(m_branch.id) <= position;
}

/// No time is rewound, so this is allowed even in a game without rewinding.
Result<> History::goBackTo(Position target)
{
    if (auto restored = holdsStateBefore(target) ? restore(m_stateBeforeOrders) : restoreFor(target); !restored)
        return restored;
    if (inOlderEpoch())
        return Error{"that order lies in an older epoch, which cannot be played again"};
    m_seekTarget = target;
    continueSeek(lastTick.value);
    return {};
}

/// And the start of an epoch, if that was only for the order's sake.
void History::dropRetractedOrder()
{
    dropLastOrder();
    if (m_epochBegunByOrder == place() && ownsLogFrom({now(), position().orders - 1})) {
        --m_record.playhead.orders;
        dropLastOrder();
        noteLogReplaced();
    }
}

void History::dropLastOrder()
{
    const Waypoint after = m_branch.placeAt(m_branch.last());
    m_branch.endAt(position());
    ++m_logRevision;
    if (!isOnABranch(after)) {
        m_keyframes.dropIf([&](const Waypoint& place) { return place == after; });
        if (m_firstTampered == after)
            m_record.terms.tampered = false;
    }
}

/// Removes the branch that a retracted order started, if nothing else is on it.
void History::dropEmptyBranch()
{
    const auto origin = m_forkedFrom ? m_tree.find(*m_forkedFrom) : std::nullopt;
    if (!origin || m_branch.fork != position() || !m_branch.name.empty() || m_tree.lastFork(m_branch.id))
        return;
    const std::size_t started = m_tree.current;
    makeCurrent(*origin);
    m_tree.remove(started);
}

} // namespace steading::history
