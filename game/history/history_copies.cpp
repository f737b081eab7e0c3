#include "game/history/history.h"
#include "game/profile/zone.h"

#include <algorithm>

namespace steading::history {
namespace {

void addOnce(std::vector<Keyframe>& keyframes, const Keyframe& keyframe)
{
    const auto slot = std::ranges::lower_bound(keyframes, keyframe.place, {}, &Keyframe::place);
    if (slot == keyframes.end() || slot->place != keyframe.place)
        keyframes.insert(slot, keyframe);
}

} // namespace

Excerpt History::excerptAt(Keyframe start) const
{
    const auto next = m_branch.orders.begin() + start.place.position.orders;
    if (inOlderEpoch())
        return {m_world.rules, std::move(start), {}, now()};
    return {m_world.rules, std::move(start), {next, m_branch.orders.end()}, m_branch.end};
}

Excerpt History::excerptFrom(Tick tick) const
{
    if (!keepsPast() || inOlderEpoch())
        return excerptFromPlayhead();
    Keyframe start = m_keyframes.latest(m_branch, std::max(m_branch.startOf(tick), m_epochs.back().at));
    return start.epoch == m_record.present() ? excerptAt(std::move(start)) : excerptFromPlayhead();
}

Excerpt History::excerptFromPlayhead() const
{
    return excerptAt(keyframeOfPlayhead(m_record.present()));
}

Result<Excerpt> History::excerptOf(std::uint32_t branch, Tick tick) const
{
    if (const auto index = indexOfBranch(branch); !index)
        return index.error();
    const Error tooOld{"tick %1 lies in an older epoch, which cannot be played again", tick.value};
    const auto isOlder = [&](const EpochStart& last) {
        return last.epoch != m_record.present() || std::max(tick, m_record.first) < last.at.tick;
    };
    if (branch == m_branch.id)
        return inOlderEpoch() || isOlder(m_epochs.back()) ? Result<Excerpt>(tooOld) : excerptFrom(tick);

    const Branch other = wholeBranch(branch);
    const EpochStart last = other.epochs(m_record.first).back();
    if (isOlder(last) || !keepsPast())
        return tooOld;
    Keyframe start = m_keyframes.latest(other, std::max(other.startOf(tick), last.at));
    if (start.epoch != m_record.present())
        return tooOld;
    const auto next = other.orders.begin() + start.place.position.orders;
    return Excerpt{m_world.rules, std::move(start), {next, other.orders.end()}, other.end};
}

std::vector<Keyframe> History::keyframesToKeep(const BranchTree& tree) const
{
    std::vector<Keyframe> kept = m_keyframes.thinned(nullptr);
    // Where a branch's very end is not held, as after a short try, the nearest will do.
    for (const StoredBranch* branch : tree.newestAndLongest(m_keyframes.extrasInAFile()))
        if (branch->id != m_branch.id)
            if (const Keyframe* end =
                    m_keyframes.lastOf([&](const Waypoint& place) { return tree.owns(*branch, place); }))
                addOnce(kept, *end);
    return kept;
}

GameFile History::toFile(Extent extent) const
{
    STEADING_ZONE("copy for file");
    const bool replay = extent == Extent::Branch || extent == Extent::Moment;
    GameFile file{.kind = replay ? FileKind::Replay : FileKind::Save, .rules = m_world.rules, .state = m_world.state};
    if (extent == Extent::Present || !keepsPast()) {
        Chronicle chronicle = m_branch.chronicle;
        cutAfter(chronicle, position());
        file.record = recordFrom(now(), terms());
        file.tree = BranchTree::of(branchAt(now(), std::move(chronicle)));
        return file;
    }
    file.record = m_record;
    Branch withCheckpoint = m_branch;
    addFinalCheckpoint(withCheckpoint);
    if (!replay) {
        file.tree = m_tree;
        file.tree.store(withCheckpoint);
        file.keyframes = keyframesToKeep(file.tree);
        return file;
    }
    file.tree = BranchTree::of(withCheckpoint);
    if (extent == Extent::Branch) {
        file.keyframes = m_keyframes.thinned(&m_branch);
        return file;
    }
    const Tick recently = now() - std::min<Ticks>(farKeyframeSpacing, now().value);
    for (const Position at : {m_epochs.front().at, m_epochs.back().at, m_branch.startOf(recently)})
        addOnce(file.keyframes, m_keyframes.latest(m_branch, at));
    return file;
}

} // namespace steading::history
