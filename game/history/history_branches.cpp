#include "game/history/history.h"

#include <fmt/format.h>

#include <algorithm>

namespace steading::history {

Result<std::size_t> History::indexOfBranch(std::uint32_t id) const
{
    const auto found = std::ranges::find(m_record.branches, id, &Branch::id);
    if (found == m_record.branches.end())
        return Error{fmt::format("there is no branch {}", id)};
    return static_cast<std::size_t>(found - m_record.branches.begin());
}

/// A branch that shares the current one's past, and ends at the fork.
Branch History::branchFrom(Position fork)
{
    const Branch& parent = branch();
    const auto& checkpoints = parent.checkpoints;
    return {.id = m_record.nextBranchId++,
            .parent = parent.id,
            .fork = fork,
            .end = fork.tick,
            .played = std::min(fork, parent.played),
            .orders = {parent.orders.begin(), parent.orders.begin() + fork.orders},
            .checkpoints = {checkpoints.begin(), std::ranges::upper_bound(checkpoints, fork, {}, &Checkpoint::at)},
            .chronicle = chronicleUpTo(parent.chronicle, fork)};
}

void History::enter(Branch branch)
{
    m_record.current = static_cast<std::uint32_t>(m_record.branches.size());
    m_record.branches.push_back(std::move(branch));
    ++m_logRevision;
    for (Branch& each : m_record.branches)
        trim(each.chronicle, chronicleLimits(m_record.branches.size()));
}

Result<> History::switchBranch(std::uint32_t id)
{
    const auto index = indexOfBranch(id);
    if (!index)
        return index.error();
    if (!keepsPast())
        return Error{"no history is being kept"};
    sealFrontier(current());
    const Place standing = place();
    m_record.current = static_cast<std::uint32_t>(*index);
    ++m_logRevision;
    seekFrom(standing, branch().last());
    return {};
}

Result<> History::renameBranch(std::uint32_t id, std::string name)
{
    const auto index = indexOfBranch(id);
    if (!index)
        return index.error();
    m_record.branches[*index].name = std::move(name);
    return {};
}

Result<> History::deleteBranch(std::uint32_t id)
{
    const auto index = indexOfBranch(id);
    if (!index)
        return index.error();
    if (*index == m_record.current)
        return Error{"the branch being played cannot be deleted; go to another first"};

    std::vector<Branch>& branches = m_record.branches;
    const Branch deleted = std::move(branches[*index]);
    branches.erase(branches.begin() + static_cast<std::ptrdiff_t>(*index));
    m_record.current -= *index < m_record.current ? 1U : 0U;
    for (Branch& child : branches) {
        if (child.parent == id) {
            child.parent = deleted.parent;
            child.fork = std::min(child.fork, deleted.fork);
        }
    }
    m_keyframes.dropIf([&](const Place& place) {
        return std::ranges::none_of(branches, [&](const Branch& branch) { return branch.passesThrough(place); });
    });
    return {};
}

Result<> History::moveOrder(std::size_t index, std::optional<Tick> to)
{
    if (index >= branch().orders.size())
        return Error{fmt::format("there is no order {}", index)};
    if (auto allowed = mayRewind(); !allowed)
        return allowed;
    if (!keepsPast())
        return Error{"no history is being kept"};
    if (to && (*to < m_record.first || *to > branch().end))
        return Error{fmt::format("an order can move only within the history, from tick {} to {}", m_record.first.value,
                                 branch().end.value)};
    sealFrontier(current());
    const Place standing = place();
    const bool afterOrders = position() == branch().afterOrdersOf(now());

    Order order = branch().orders[index];
    Position fork{order.tick, static_cast<std::uint32_t>(index)};
    if (to)
        fork = std::min(fork, branch().afterOrdersOf(*to));
    Branch changed = branchFrom(fork);
    changed.orders = branch().orders;
    changed.end = branch().end;
    changed.erase(index);
    if (to) {
        order.tick = *to;
        changed.insert(std::move(order));
    }
    enter(std::move(changed));
    seekFrom(standing, afterOrders ? branch().afterOrdersOf(now()) : branch().startOf(now()));
    return {};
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
