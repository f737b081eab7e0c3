#include "game/history/replays/divergence.h"

#include "game/history/state_reader.h"

namespace steading::history {
namespace {

/// Hashing costs as much as many ticks, so it is done after each order and otherwise only this often.
constexpr Ticks coarseStride = 600;

struct SideBySide {
    Playback a;
    Playback b;

    static Result<SideBySide> open(const GameFile& fileA, const GameFile& fileB, Tick from)
    {
        auto a = Playback::open(fileA.wholeBranch());
        auto b = Playback::open(fileB.wholeBranch());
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
};

} // namespace

Result<Divergence> findDivergence(const GameFile& a, const GameFile& b, std::size_t limit)
{
    const auto asLeft = [&] { return StateReader(*a.rules, a.state).differencesFrom({*b.rules, b.state}, limit); };
    const Tick from = std::max(a.record.first, b.record.first);
    const Tick end = std::min(a.branch().end, b.branch().end);
    if (a.kind != FileKind::Replay || b.kind != FileKind::Replay || from > end)
        return Divergence{std::nullopt, asLeft()};

    auto pair = SideBySide::open(a, b, from);
    if (!pair)
        return pair.error();
    const std::optional<Tick> agreed = pair->runUntilParted(end, coarseStride);
    if (!agreed) {
        // Only one of them goes on, or they differ in the orders of the last tick; or another build wrote one.
        Divergence divergence{std::nullopt, asLeft()};
        if (!divergence.differences.empty())
            divergence.tick = end + 1;
        return divergence;
    }
    if (pair->a.now() - *agreed > 1) {
        pair = SideBySide::open(a, b, *agreed);
        pair->runUntilParted(end, 1);
    }
    return Divergence{pair->a.now(), StateReader(pair->a.world()).differencesFrom(StateReader(pair->b.world()), limit)};
}

} // namespace steading::history
