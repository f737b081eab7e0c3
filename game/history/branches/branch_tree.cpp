#include "game/history/branches/branch_tree.h"

#include <algorithm>

namespace steading::history {
namespace {

/// Replaces what `own` holds beyond a position with what `whole` does. Without a position, all of it.
void replaceAfter(std::vector<Checkpoint>& own, const std::vector<Checkpoint>& whole, std::optional<Position> kept)
{
    const auto boundary = [&](const std::vector<Checkpoint>& list) {
        return kept ? std::ranges::upper_bound(list, *kept, {}, &Checkpoint::at) : list.begin();
    };
    own.erase(boundary(own), own.end());
    own.insert(own.end(), boundary(whole), whole.end());
}

void replaceAfter(Chronicle& own, const Chronicle& whole, std::optional<Position> kept)
{
    if (!kept) {
        own = whole;
        return;
    }
    cutAfter(own, *kept);
    appendAfter(own, whole, *kept);
}

/// Takes the fields that are not shared, and whatever lies beyond those positions.
template <class To, class From>
void takeOwn(To& to, const From& from, std::optional<Position> checkpointsKept, std::optional<Position> chronicleKept)
{
    to.id = from.id;
    to.name = from.name;
    to.change = from.change;
    to.end = from.end;
    to.played = from.played;
    replaceAfter(to.checkpoints, from.checkpoints, checkpointsKept);
    replaceAfter(to.chronicle, from.chronicle, chronicleKept);
}

std::optional<Position> sharedLog(const StoredBranch& branch)
{
    return branch.parent ? std::optional(branch.fork) : std::nullopt;
}

/// Stores all that a branch does not share, after its link to its parent has changed.
void storeAnew(StoredBranch& own, const Branch& whole)
{
    own.checkpoints.clear();
    own.chronicle = {};
    own.orders.assign(whole.orders.begin() + own.inheritedOrders(), whole.orders.end());
    takeOwn(own, whole, sharedLog(own), own.sharedChronicle);
}

} // namespace

BranchTree BranchTree::of(const Branch& branch)
{
    BranchTree tree{.branches = {{.fork = branch.fork}}, .nextBranchId = branch.id + 1};
    storeAnew(tree.branches.front(), branch);
    tree.branches.front().change.reset();
    return tree;
}

std::optional<std::size_t> BranchTree::find(std::uint32_t id) const
{
    const auto found = std::ranges::lower_bound(branches, id, {}, &StoredBranch::id);
    if (found == branches.end() || found->id != id)
        return std::nullopt;
    return static_cast<std::size_t>(found - branches.begin());
}

Branch BranchTree::whole(std::size_t index) const
{
    std::vector<const StoredBranch*> line{&branches[index]};
    while (line.back()->parent)
        line.push_back(&branches[*find(*line.back()->parent)]);
    Branch branch{.parent = line.front()->parent, .fork = line.front()->fork};
    for (; !line.empty(); line.pop_back()) {
        const StoredBranch& own = *line.back();
        branch.orders.resize(own.inheritedOrders());
        branch.orders.insert(branch.orders.end(), own.orders.begin(), own.orders.end());
        takeOwn(branch, own, sharedLog(own), own.sharedChronicle);
    }
    return branch;
}

void BranchTree::store(const Branch& branch)
{
    StoredBranch& own = branches[current];
    // A long game thins its checkpoints and its chronicle. What a child shares stays as it was.
    std::optional<Position> chronicleKept = own.sharedChronicle;
    for (const StoredBranch& child : branches)
        if (child.parent == own.id)
            chronicleKept = std::max(chronicleKept, child.sharedChronicle);
    own.orders.assign(branch.orders.begin() + own.inheritedOrders(), branch.orders.end());
    takeOwn(own, branch, std::max(sharedLog(own), lastFork(own.id)), chronicleKept);
}

void BranchTree::fork(Branch& branch, Position at, std::optional<BranchChange> change)
{
    store(branch);
    branch.endAt(at);
    // Its parent is the branch that first played so far, which keeps the tree shallow.
    const StoredBranch* parent = &branches[current];
    while (parent->parent && at <= parent->fork && parent->sharedChronicle >= branch.played)
        parent = &branches[*find(*parent->parent)];
    branch.id = nextBranchId++;
    branch.parent = parent->id;
    branch.name.clear();
    branch.change = std::move(change);
    branch.fork = at;
    current = static_cast<std::uint32_t>(branches.size());
    branches.push_back({.id = branch.id, .parent = branch.parent, .fork = at, .sharedChronicle = branch.played});
    store(branch);
}

void BranchTree::remove(std::size_t index)
{
    const StoredBranch& gone = branches[index];
    std::vector<StoredBranch*> children;
    for (StoredBranch& child : branches)
        if (child.parent == gone.id)
            children.push_back(&child);
    std::ranges::stable_sort(children, {}, &StoredBranch::fork);
    const auto wholeOf = [&](const StoredBranch* one) {
        return whole(static_cast<std::size_t>(one - branches.data()));
    };

    if (!children.empty()) {
        StoredBranch& heir = *children.back();
        const Branch inherited = wholeOf(&heir);
        for (StoredBranch* sibling : std::span(children).first(children.size() - 1)) {
            if (sibling->sharedChronicle > heir.played) {
                const Branch own = wholeOf(sibling);
                sibling->sharedChronicle = heir.played;
                storeAnew(*sibling, own);
            }
            sibling->parent = heir.id;
        }
        heir.parent = gone.parent;
        heir.fork = std::min(heir.fork, gone.fork);
        heir.sharedChronicle = std::min(heir.sharedChronicle, gone.sharedChronicle);
        storeAnew(heir, inherited);
    }
    branches.erase(branches.begin() + static_cast<std::ptrdiff_t>(index));
    current -= index < current ? 1U : 0U;
}

std::optional<Position> BranchTree::lastFork(std::uint32_t id) const
{
    std::optional<Position> last;
    for (const StoredBranch& child : branches)
        if (child.parent == id)
            last = std::max(last, std::optional(child.fork));
    return last;
}

bool BranchTree::owns(const StoredBranch& branch, const Waypoint& place) const
{
    const Position at = place.position;
    if (at > branch.last() || at.orders > branch.last().orders || at.orders < branch.inheritedOrders() ||
        sharedLog(branch) > at)
        return false;
    const std::size_t done = at.orders - branch.inheritedOrders();
    if (done < branch.orders.size() && branch.orders[done].tick < at.tick)
        return false;
    return place.lineage == lineageOf(branch, at.orders);
}

std::vector<const StoredBranch*> BranchTree::newestAndLongest(std::size_t ofEachSort) const
{
    std::vector<const StoredBranch*> all;
    all.reserve(branches.size());
    for (const StoredBranch& branch : branches)
        all.push_back(&branch);
    std::vector<const StoredBranch*> chosen(std::min(ofEachSort, all.size()));
    const auto length = [](const StoredBranch* one) {
        return std::pair(one->parent ? one->end - one->fork.tick : Ticks{one->end.value}, one->id);
    };
    std::ranges::partial_sort_copy(all, chosen, std::greater(), length, length);
    chosen.insert(chosen.end(), all.end() - std::ssize(chosen), all.end());
    return chosen;
}

std::uint64_t BranchTree::lineageOf(const StoredBranch& branch, std::uint32_t orders) const
{
    const StoredBranch* holder = &branch;
    while (holder->parent && orders <= holder->inheritedOrders())
        holder = &branches[*find(*holder->parent)];
    return orders == 0 ? 0 : holder->orders[orders - 1 - holder->inheritedOrders()].lineage;
}

} // namespace steading::history
