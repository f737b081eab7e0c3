#include "game/history/replays/renew.h"

#include "game/history/state_reader.h"

#include <algorithm>
#include <functional>
#include <map>

namespace steading::history {
namespace {

constexpr std::size_t keyframeBytesOfARenewal = std::size_t{256} << 20U;

/// Where a position lies once the starts of epochs are taken out of the log.
Position withoutEpochs(const Branch& branch, Position position)
{
    const auto starts = std::ranges::count_if(std::span(branch.orders).first(position.orders), &Order::beginsEpoch);
    return {position.tick, position.orders - static_cast<std::uint32_t>(starts)};
}

std::vector<Order> ordersAfter(const Branch& branch, Position position)
{
    std::vector<Order> orders(branch.orders.begin() + position.orders, branch.orders.end());
    std::erase_if(orders, std::mem_fn(&Order::beginsEpoch));
    return orders;
}

/// Each follows its parent.
std::vector<std::size_t> parentsFirst(const BranchTree& tree)
{
    std::vector<std::size_t> order;
    std::vector<bool> listed(tree.branches.size());
    for (std::size_t index = 0; index < listed.size(); ++index) {
        const auto before = std::ssize(order);
        for (std::optional at = index; at && !listed[*at];) {
            listed[*at] = true;
            order.push_back(*at);
            at = tree.branches[*at].parent ? tree.find(*tree.branches[*at].parent) : std::nullopt;
        }
        std::reverse(order.begin() + before, order.end());
    }
    return order;
}

/// At the first keyframe, with the first branch's orders ahead.
Result<History> beginningOf(const GameFile& file, Branch root)
{
    auto state = file.keyframes.front().unpack(*file.rules);
    if (!state)
        return state.error();
    const Position start{file.record.first, 0};
    GameFile fresh{.rules = file.rules, .state = *std::move(state), .record = recordFrom(start.tick)};
    cutAfter(root.chronicle, start);
    fresh.tree = BranchTree::of(branchAt(start.tick, std::move(root.chronicle)));
    fresh = History(std::move(fresh), 0).toFile(Extent::AllBranches);

    Branch branch = fresh.branch();
    branch.end = root.end;
    for (const Order& order : ordersAfter(root, start))
        branch.insert(order);
    fresh.tree = BranchTree::of(branch);
    return History(std::move(fresh), keyframeBytesOfARenewal);
}

class Renewal {
public:
    Renewal(const GameFile& file, History& history) : m_file(&file), m_history(&history) {}

    Result<> play(std::size_t index)
    {
        const Branch old = m_file->tree.whole(index);
        if (auto begun = m_ids.empty() ? Result<>() : add(old); !begun)
            return begun;
        m_ids[old.id] = m_history->branch().id;
        for (const Keyframe& keyframe : m_file->keyframes) {
            if (!m_file->tree.owns(m_file->tree.branches[index], keyframe.place))
                continue;
            if (auto reached = seek(withoutEpochs(old, keyframe.place.position)); !reached)
                return reached;
            const auto state = keyframe.unpack(*m_file->rules);
            m_otherwise = m_otherwise || !state || !isNow(*state);
        }
        if (auto reached = seek(m_history->branch().last()); !reached)
            return reached;
        return m_history->renameBranch(m_history->branch().id, old.name);
    }

    bool cameOutOtherwise() const { return m_otherwise; }

    Result<> returnToPlayhead()
    {
        const Branch old = m_file->branch();
        if (auto switched = m_history->switchBranch(m_ids.at(old.id)); !switched)
            return switched;
        Result<> reached = seek(withoutEpochs(old, m_file->record.playhead));
        m_otherwise = m_otherwise || !isNow(m_file->state);
        return reached;
    }

private:
    Result<> seek(Position position)
    {
        Result<> begun = m_history->beginSeek(position);
        m_history->continueSeek(lastTick.value);
        return begun;
    }

    bool isNow(const State& state) const { return stateHash(state) == stateHash(m_history->world().state); }

    Result<> add(const Branch& old)
    {
        const Position fork = old.parent ? old.fork : Position{m_file->record.first, 0};
        if (old.parent && m_ids.at(*old.parent) != m_history->branch().id)
            if (auto switched = m_history->switchBranch(m_ids.at(*old.parent)); !switched)
                return switched;
        return m_history->addBranch(withoutEpochs(old, fork), ordersAfter(old, fork), old.end, old.change);
    }

    const GameFile* m_file;
    History* m_history;
    std::map<std::uint32_t, std::uint32_t> m_ids; ///< From the file's branches to the history's.
    bool m_otherwise = false;
};

} // namespace

Result<Renewed> renew(const GameFile& file, const History::Judge& judge)
{
    if (file.keyframes.empty())
        return Error{"it is a save without history, so there is nothing to play again"};
    const std::vector<std::size_t> order = parentsFirst(file.tree);
    auto history = beginningOf(file, file.tree.whole(order.front()));
    if (!history)
        return history.error();
    history->setJudge(judge);
    Renewal renewal(file, *history);
    for (const std::size_t index : order)
        if (const auto played = renewal.play(index); !played)
            return played.error();
    if (const auto returned = renewal.returnToPlayhead(); !returned)
        return returned.error();

    GameFile renewed = history->toFile(Extent::AllBranches);
    renewed.kind = file.kind;
    renewed.thumbnail = file.thumbnail;
    renewed.profile = file.profile;
    renewed.report = file.report;
    renewed.record.bookmarks = file.record.bookmarks;
    renewed.record.origin = file.record.origin;
    renewed.record.terms = file.record.terms;
    return Renewed{std::move(renewed), renewal.cameOutOtherwise()};
}

} // namespace steading::history
