#include "game/history/history.h"

#include <algorithm>

namespace steading::history {

namespace {

template <class AnyBranch>
BranchOutline outlineOf(const AnyBranch& branch)
{
    const bool ownsOrders = branch.last().orders > (branch.parent ? branch.fork.orders : 0);
    return {branch.id,        branch.parent, branch.name,
            branch.fork.tick, branch.last(), ownsOrders ? branch.orders.back().lineage : 0,
            branch.change};
}

} // namespace

std::vector<BranchOutline> History::branches() const
{
    std::vector<BranchOutline> outlines;
    outlines.reserve(m_tree.branches.size());
    for (const StoredBranch& branch : m_tree.branches)
        outlines.push_back(branch.id == m_branch.id ? outlineOf(m_branch) : outlineOf(branch));
    return outlines;
}

Branch History::wholeBranch(std::uint32_t id) const
{
    return id == m_branch.id ? m_branch : m_tree.whole(*indexOfBranch(id));
}

Result<std::size_t> History::indexOfBranch(std::uint32_t id) const
{
    if (const auto index = m_tree.find(id))
        return *index;
    return Error{"there is no branch %1", id};
}

void History::noteLogReplaced()
{
    m_epochs = m_branch.epochs(m_record.first);
    ++m_logRevision;
}

/// A branch that is left within a month gives up its yearly keyframes. Otherwise each short try across the turn of a
/// year would keep one for good.
void History::leaveBranch(Position from)
{
    if (m_branch.parent && m_branch.end - m_branch.fork.tick < ticksPerMonth)
        m_keyframes.demoteIf(
            Retention::Yearly,
            [&, shared = std::max({from, m_branch.fork, m_tree.lastFork(m_branch.id).value_or(from)})](
                const Waypoint& place) { return place.position > shared && m_branch.passesThrough(place); });
}

/// Called before the playhead jumps. It keeps a keyframe of the branch's end, which could not otherwise be seen once
/// its epoch is over.
void History::prepareToJump()
{
    addFinalCheckpoint(m_branch);
    if (inThePast() || inOlderEpoch())
        return;
    m_keyframes.keep(place(), m_world.state, m_record.present(), Retention::End);
    std::vector<Waypoint> ends{place()};
    for (const StoredBranch* branch : m_tree.newestAndLongest(m_keyframes.extrasInAFile()))
        if (branch->id != m_branch.id)
            ends.push_back(m_tree.endOf(*branch));
    m_keyframes.demoteIf(Retention::End, [&](const Waypoint& held) { return std::ranges::count(ends, held) == 0; });
}

void History::forkAt(Position fork, std::optional<BranchChange> change)
{
    leaveBranch(fork);
    m_forkedFrom = m_branch.id;
    m_tree.fork(m_branch, fork, std::move(change));
    noteLogReplaced();
}

History::Future History::future() const
{
    return {{m_branch.orders.begin() + position().orders, m_branch.orders.end()}, m_branch.end};
}

void History::layOut(const Future& future)
{
    m_branch.end = future.end;
    for (const Order& order : future.orders)
        m_branch.insert(order);
    ++m_logRevision;
    ++m_rewrites;
}

/// Whether the branch was started in this tick with its later orders kept, and none of its future has been played.
/// It can then be changed further, since nothing would be lost.
bool History::onlyKeptOrdersFollow() const
{
    return m_branch.change && m_branch.change->kind == ChangeKind::Inserted && m_branch.fork.tick == now() &&
           m_branch.played == position() && ownsLogFrom(position());
}

/// Ends the branch at the playhead, and gives what is to follow the order.
std::optional<History::Future> History::makeRoomFor(const Order& order)
{
    if (!inThePast())
        return std::nullopt;
    if (!m_keepsLaterOrders || order.beginsEpoch()) {
        forkAt(position(), BranchChange{ChangeKind::Given, order.action, now()});
        return std::nullopt;
    }
    Future kept = future();
    if (onlyKeptOrdersFollow())
        m_branch.endAt(position());
    else
        forkAt(position(), BranchChange{ChangeKind::Inserted, order.action, now()});
    return kept;
}

void History::makeCurrent(std::size_t index)
{
    m_tree.store(m_branch);
    m_tree.current = static_cast<std::uint32_t>(index);
    m_branch = m_tree.whole(index);
    m_forkedFrom.reset();
    noteLogReplaced();
}

Result<> History::switchBranch(std::uint32_t id)
{
    const auto index = indexOfBranch(id);
    if (!index)
        return index.error();
    if (!keepsPast())
        return Error{"no history is being kept"};
    prepareToJump();
    const Waypoint worldAt = place();
    const std::size_t left = m_tree.current;
    if (*index != left)
        leaveBranch(m_branch.fork);
    makeCurrent(*index);
    auto begun = seekFrom(worldAt, m_branch.last());
    if (!begun)
        makeCurrent(left);
    return begun;
}

Result<> History::renameBranch(std::uint32_t id, std::string name)
{
    const auto index = indexOfBranch(id);
    if (!index)
        return index.error();
    (id == m_branch.id ? m_branch.name : m_tree.branches[*index].name) = std::move(name);
    return {};
}

Result<> History::deleteBranch(std::uint32_t id)
{
    const auto index = indexOfBranch(id);
    if (!index)
        return index.error();
    if (id == m_branch.id)
        return Error{"the branch being played cannot be deleted; go to another first"};

    m_tree.store(m_branch);
    const Branch gone = m_tree.whole(*index);
    m_tree.remove(*index);
    m_branch.parent = m_tree.branches[m_tree.current].parent;
    m_branch.fork = m_tree.branches[m_tree.current].fork;
    m_keyframes.dropIf([&](const Waypoint& place) { return gone.passesThrough(place) && !isOnABranch(place); });
    return {};
}

bool History::isOnABranch(const Waypoint& place) const
{
    return m_branch.passesThrough(place) || std::ranges::any_of(m_tree.branches, [&](const StoredBranch& branch) {
               return branch.id != m_branch.id && m_tree.owns(branch, place);
           });
}

Result<> History::moveOrder(std::size_t index, std::optional<Tick> to)
{
    if (index >= m_branch.orders.size())
        return Error{"there is no order %1", index};
    if (auto allowed = mayRewind(); !allowed)
        return allowed;
    if (!keepsPast())
        return Error{"no history is being kept"};
    const Position earliest = m_epochs.back().at;
    if (m_epochs.back().epoch != m_record.present() || index < earliest.orders)
        return Error{"that order lies in an older epoch, which cannot be played again"};
    if (to && (*to < earliest.tick || *to > m_branch.end))
        return Error{"an order can move only within the history, from tick %1 to %2", earliest.tick.value,
                     m_branch.end.value};

    Order order = m_branch.orders[index];
    BranchChange change{to ? ChangeKind::Moved : ChangeKind::Deleted, order.action, to.value_or(order.tick)};
    Position fork{order.tick, static_cast<std::uint32_t>(index)};
    if (to)
        fork = std::min(fork, m_branch.afterOrdersOf(*to));
    std::vector<Order> future(m_branch.orders.begin() + fork.orders, m_branch.orders.end());
    future.erase(future.begin() + static_cast<std::ptrdiff_t>(index - fork.orders));
    if (to) {
        order.tick = *to;
        future.insert(std::ranges::upper_bound(future, *to, {}, &Order::tick), std::move(order));
    }
    const bool afterOrders = position() == m_branch.afterOrdersOf(now());
    const Waypoint worldAt = branchOff(fork, {std::move(future), m_branch.end}, std::move(change));
    return seekFrom(worldAt, afterOrders ? m_branch.afterOrdersOf(now()) : m_branch.startOf(now()));
}

Result<> History::addBranch(Position fork, std::span<const Order> future, Tick end, std::optional<BranchChange> change)
{
    const Waypoint worldAt = branchOff(fork, {{future.begin(), future.end()}, end}, std::move(change));
    return seekFrom(worldAt, m_branch.last());
}

/// Gives the place of the world, which may not lie on the new branch.
Waypoint History::branchOff(Position fork, const Future& future, std::optional<BranchChange> change)
{
    prepareToJump();
    const Waypoint worldAt = place();
    forkAt(fork, std::move(change));
    layOut(future);
    return worldAt;
}

void History::addBookmark(std::string name)
{
    std::vector<Bookmark>& bookmarks = m_record.bookmarks;
    bookmarks.insert(std::ranges::upper_bound(bookmarks, now(), {}, &Bookmark::tick), {now(), std::move(name)});
}

void History::editBookmark(std::size_t index, std::string name)
{
    if (index < m_record.bookmarks.size())
        m_record.bookmarks[index].name = std::move(name);
}

void History::deleteBookmark(std::size_t index)
{
    if (index < m_record.bookmarks.size())
        m_record.bookmarks.erase(m_record.bookmarks.begin() + static_cast<std::ptrdiff_t>(index));
}

} // namespace steading::history
