// Every branch of a history. Each holds only what it adds to its parent, so a rewind costs what is played after it.
#pragma once

#include "game/history/branches/branch.h"
#include "game/history/record.h"

namespace steading::history {

/// The fields are those of `Branch`. With a parent, its orders and checkpoints are those after the fork.
struct StoredBranch {
    std::uint32_t id = 0;
    std::optional<std::uint32_t> parent;
    std::string name;
    Position fork;
    Tick end;
    Position played;
    std::vector<Order> orders;
    std::vector<Checkpoint> checkpoints;
    Chronicle chronicle;
    /// Up to here the chronicle is the parent's. It lies short of the fork if the parent had not been played so far.
    std::optional<Position> sharedChronicle;
    std::optional<BranchChange> change;

    std::uint32_t inheritedOrders() const { return parent ? fork.orders : 0; }
    Position last() const { return {end, inheritedOrders() + static_cast<std::uint32_t>(orders.size())}; }
};
STEADING_DESCRIBE(StoredBranch, id, parent, name, fork, end, played, orders, checkpoints, chronicle, sharedChronicle,
                  change);

struct BranchTree {
    std::vector<StoredBranch> branches; ///< In the order of their ids.
    std::uint32_t current = 0;          ///< An index into `branches`.
    std::uint32_t nextBranchId = 1;

    /// A tree of this branch alone.
    static BranchTree of(const Branch& branch);

    std::optional<std::size_t> find(std::uint32_t id) const;

    /// Puts a branch together from its own part and its ancestors'.
    Branch whole(std::size_t index) const;

    /// Brings the current branch's own part up to date.
    void store(const Branch& branch);

    /// Stores the current branch, cuts it short at the fork, and makes of it a new branch, which is then current.
    void fork(Branch& branch, Position at, std::optional<BranchChange> change);

    /// What its children share with it passes to the one that forks last. It must not be the current one.
    void remove(std::size_t index);

    /// The last position at which another branch leaves this one.
    std::optional<Position> lastFork(std::uint32_t id) const;

    /// So many of the newest and as many of the longest, whose ends are worth a keyframe. One may be both.
    std::vector<const StoredBranch*> newestAndLongest(std::size_t ofEachSort) const;

    /// The branch must have so many orders.
    std::uint64_t lineageOf(const StoredBranch& branch, std::uint32_t orders) const;
    Waypoint endOf(const StoredBranch& branch) const
    {
        return {branch.last(), lineageOf(branch, branch.last().orders)};
    }

    /// Whether the place lies on the part of this branch that is its own, or at its fork.
    bool owns(const StoredBranch& branch, const Waypoint& place) const;
};
STEADING_DESCRIBE(BranchTree, branches, current, nextBranchId);

/// Whether a tree and a record from a file are in order, and so safe to play.
Result<> checkHistory(const BranchTree& tree, const Record& record);

} // namespace steading::history
