// What a tree and a record from a file must be like. Each branch's own part is checked, and its link to its parent, so
// the cost does not grow with how much the branches share.
#include "game/history/branches/branch_tree.h"

#include <algorithm>

namespace steading::history {
namespace {

/// Whether every line of parents comes to an end.
bool isTree(const BranchTree& tree)
{
    const std::vector<StoredBranch>& branches = tree.branches;
    if (tree.current >= branches.size() || branches.back().id >= tree.nextBranchId ||
        std::ranges::adjacent_find(branches, std::greater_equal(), &StoredBranch::id) != branches.end())
        return false;
    // Each walk marks what it passes with its own number, and stops at the mark of an earlier one.
    std::vector<std::optional<std::size_t>> walks(branches.size());
    for (std::size_t walk = 0; walk < branches.size(); ++walk) {
        for (std::size_t at = walk; !walks[at] && branches[at].parent;) {
            walks[at] = walk;
            const std::optional<std::size_t> parent = tree.find(*branches[at].parent);
            if (!parent || walks[*parent] == walk)
                return false;
            at = *parent;
        }
    }
    return true;
}

class BranchCheck {
public:
    BranchCheck(const BranchTree& tree, const Record& record) : m_tree(&tree), m_record(&record) {}

    bool holds(const StoredBranch& branch) const
    {
        const auto reached = [&](Position position) { return passesThrough(branch, position); };
        const auto known = [&](const Order& order) {
            const auto* begun = std::get_if<NewEpoch>(&order.action);
            return begun == nullptr || begun->epoch <= m_record->present();
        };
        const Tick start = branch.parent ? branch.fork.tick : m_record->first;
        return isLinked(branch) && branch.end <= lastTick && start <= branch.end &&
               std::ranges::is_sorted(branch.orders, {}, &Order::tick) &&
               (branch.orders.empty() || branch.orders.front().tick >= start) &&
               std::ranges::all_of(branch.orders, known) && reached(branch.last()) && reached(branch.played) &&
               std::ranges::all_of(branch.checkpoints, reached, &Checkpoint::at) &&
               std::ranges::is_sorted(branch.checkpoints, {}, &Checkpoint::at) &&
               std::ranges::is_sorted(branch.chronicle.events, {}, &ChronicleEntry::at) &&
               std::ranges::is_sorted(branch.chronicle.samples, {}, &Sample::tick) &&
               std::ranges::is_sorted(branch.chronicle.years, {}, &ClosedYear::tick);
    }

    bool passesThrough(const StoredBranch& branch, Position at) const
    {
        const StoredBranch* owner = &branch;
        while (owner->parent && at < owner->fork)
            owner = &parentOf(*owner);
        const std::size_t done = std::size_t{at.orders} - owner->inheritedOrders();
        const std::vector<Order>& orders = owner->orders;
        return at.tick >= m_record->first && at.tick <= owner->end && done <= orders.size() &&
               (done == 0 || orders[done - 1].tick <= at.tick) &&
               (done == orders.size() || orders[done].tick >= at.tick);
    }

private:
    const StoredBranch& parentOf(const StoredBranch& branch) const
    {
        return m_tree->branches[*m_tree->find(*branch.parent)];
    }

    bool isLinked(const StoredBranch& branch) const
    {
        if (!branch.parent)
            return !branch.sharedChronicle;
        return passesThrough(parentOf(branch), branch.fork) && branch.sharedChronicle <= branch.fork;
    }

    const BranchTree* m_tree;
    const Record* m_record;
};

} // namespace

Result<> checkHistory(const BranchTree& tree, const Record& record)
{
    const BranchCheck check(tree, record);
    if (record.epochs.empty() || !isTree(tree) ||
        !std::ranges::all_of(tree.branches, [&](const StoredBranch& branch) { return check.holds(branch); }))
        return Error{"the log of a branch is out of order"};
    const StoredBranch& current = tree.branches[tree.current];
    if (!check.passesThrough(current, record.playhead) || record.playhead > current.played)
        return Error{"it was left at a place that is not in its history"};
    return {};
}

} // namespace steading::history
