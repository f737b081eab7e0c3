#include "game/history/replays/divergence.h"

#include "game/history/state_reader.h"

#include <algorithm>

namespace steading::history {
namespace {

/// Hashing costs as much as many ticks, so it is done after each order and otherwise only this often.
constexpr Ticks coarseStride = 600;

struct SideBySide {
    Playback a;
    Playback b;

    static Result<SideBySide> open(const Excerpt& excerptA, const Excerpt& excerptB, Tick from)
    {
        auto a = Playback::open(excerptA);
        auto b = Playback::open(excerptB);
        if (!a || !b)
            return a ? b.error() : a.error();
        a->runTo(from);
        b->runTo(from);
        return SideBySide{std::move(*a), std::move(*b)};
    }

    bool agree() const { return stateHash(a.world().state) == stateHash(b.world().state); }

    /// Runs until they are seen to differ, and gives the last tick at which they were seen to agree.
    std::optional<Tick> runUntilParted(Tick end, Ticks stride)
    {
        Tick agreed = a.now();
        if (!agree())
            return agreed;
        while (a.now() < end) {
            const bool ordered = a.dueOrder() != nullptr || b.dueOrder() != nullptr;
            a.runTick();
            b.runTick();
            if (!ordered && a.now() - agreed < stride && a.now() < end)
                continue;
            if (!agree())
                return agreed;
            agreed = a.now();
        }
        return std::nullopt;
    }

    Divergence here(std::size_t limit) const
    {
        return {a.now(), StateReader(a.world()).differencesFrom(StateReader(b.world()), limit)};
    }
};

/// The states that a file holds of its current branch: its keyframes, and where it was left.
std::vector<Keyframe> storedStatesOf(const GameFile& file)
{
    const Branch branch = file.branch();
    std::vector<Keyframe> states;
    std::ranges::copy_if(file.keyframes, std::back_inserter(states), [&](const Keyframe& keyframe) {
        return branch.passesThrough(keyframe.place) && keyframe.place.position != file.record.playhead;
    });
    states.push_back(Keyframe::of(branch.placeAt(file.record.playhead), file.state));
    std::ranges::sort(states, {}, &Keyframe::place);
    return states;
}

/// This build plays both alike, but another may have recorded one of them.
Divergence firstStoredDifference(const GameFile& a, const GameFile& b, std::size_t limit)
{
    const std::vector<Keyframe> others = storedStatesOf(b);
    for (const Keyframe& one : storedStatesOf(a)) {
        const auto other = std::ranges::find(others, one.place, &Keyframe::place);
        if (other == others.end())
            continue;
        const auto stateA = one.unpack(*a.rules);
        const auto stateB = other->unpack(*b.rules);
        if (stateA && stateB && stateHash(*stateA) != stateHash(*stateB))
            return {one.place.position.tick,
                    StateReader(*a.rules, *stateA).differencesFrom({*b.rules, *stateB}, limit)};
    }
    return {};
}

} // namespace

Result<Divergence> findDivergence(const GameFile& a, const GameFile& b, std::size_t limit)
{
    const auto asLeft = [&] {
        return Divergence{std::nullopt, StateReader(*a.rules, a.state).differencesFrom({*b.rules, b.state}, limit)};
    };
    const Excerpt excerptA = a.wholeBranch();
    const Excerpt excerptB = b.wholeBranch();
    const Tick from = std::max(excerptA.start.place.position.tick, excerptB.start.place.position.tick);
    const Tick end = std::min(excerptA.end, excerptB.end);
    if (a.kind != FileKind::Replay || b.kind != FileKind::Replay || from > end)
        return asLeft();

    auto pair = SideBySide::open(excerptA, excerptB, from);
    if (!pair)
        return pair.error();
    if (const std::optional<Tick> agreed = pair->runUntilParted(end, coarseStride)) {
        if (pair->a.now() - *agreed > 1) {
            pair = SideBySide::open(excerptA, excerptB, *agreed);
            pair->runUntilParted(end, 1);
        }
        return pair->here(limit);
    }
    if (Divergence stored = firstStoredDifference(a, b, limit); stored.tick)
        return stored;
    // One of them goes on, or they may differ in the orders of the last tick.
    constexpr std::uint32_t everyOrder = std::numeric_limits<std::uint32_t>::max();
    pair->a.runTo(Position{excerptA.end, everyOrder});
    pair->b.runTo(Position{excerptB.end, everyOrder});
    Divergence atTheirEnds = pair->here(limit);
    if (atTheirEnds.differences.empty() || excerptA.end != excerptB.end)
        atTheirEnds.tick.reset();
    return atTheirEnds;
}

} // namespace steading::history
