// A world, and every way in which it has been played. All changes to the world go through here, so any position on any
// branch can be reached again exactly.
#pragma once

#include "game/history/files/game_file.h"

namespace steading::history {

constexpr Ticks checkpointSpacing = 1800;

enum class Extent : std::uint8_t {
    Present,     ///< A save with the chronicle, but no past to go back to.
    Branch,      ///< A replay of the current branch.
    Moment,      ///< That replay with only its first keyframe and a recent one, to keep it small.
    AllBranches, ///< A save with every branch.
};

class History {
public:
    /// Without a budget for keyframes, no past is kept: neither keyframes nor checkpoints are made.
    History(World world, std::optional<std::size_t> keyframeBytes, std::string origin = {});
    /// A file that holds a past needs a budget.
    History(GameFile file, std::optional<std::size_t> keyframeBytes);

    const World& world() const { return m_world; }
    const Record& record() const { return m_record; }
    const Branch& branch() const { return m_record.branches[m_record.current]; }
    const Keyframes& keyframes() const { return m_keyframes; }
    Tick now() const { return m_record.playhead.tick; }
    Position position() const { return m_record.playhead; }
    Place place() const { return branch().placeAt(position()); }
    bool keepsPast() const { return !m_keyframes.empty(); }
    /// Whether a recorded future lies ahead.
    bool inThePast() const { return position() < branch().last(); }

    const Terms& terms() const { return m_record.terms; }
    void setTerms(Terms terms) { m_record.terms = std::move(terms); }
    /// Fails if the terms forbid it.
    Result<> mayRewind() const;

    /// Asked as often as near keyframes are taken, until it has given the branch an outcome.
    using Judge = std::function<std::optional<Outcome>(const History&)>;
    void setJudge(Judge judge) { m_judge = std::move(judge); }
    /// Null until the playhead has reached it.
    const Outcome* outcome() const;

    /// These rise when the world is replaced by a keyframe, and when the current log of orders changes in any way.
    std::uint64_t restores() const { return m_restores; }
    std::uint64_t logRevision() const { return m_logRevision; }

    /// Told of each event when it happens for the first time, unless that is in a seek.
    void setEventListener(std::function<void(const Event&)> listener) { m_listener = std::move(listener); }

    /// Told of each new order, and of the place at which it was given.
    void setOrderListener(std::function<void(const Place&, const Order&)> listener)
    {
        m_orderListener = std::move(listener);
    }

    /// Applies and logs an order. In the past, one that is not refused starts a branch. It ends any seek.
    Result<void, Objection> give(const Action& action, Author author);

    /// Plays the next recorded order if it is of this tick. One that is now refused is marked and skipped.
    bool playDueOrder();

    /// Plays the orders that are due, then the tick.
    void runTick();

    /// Works out all derived data again, which must not change the future.
    void dropDerived() { rebuildDerived(m_world); }

    /// Restores the best keyframe for a position of the current branch, unless the playhead is nearer.
    Result<> beginSeek(Position target);
    /// Runs at most so many ticks towards it. True once no seek is under way.
    bool continueSeek(Ticks most);
    void cancelSeek() { m_seekTarget.reset(); }
    std::optional<Position> seekTarget() const { return m_seekTarget; }

    /// Both steps, to the start of a tick.
    Result<> seek(Tick tick);

    /// Begins a seek to that branch's end.
    Result<> switchBranch(std::uint32_t id);
    Result<> renameBranch(std::uint32_t id, std::string name);
    Result<> deleteBranch(std::uint32_t id);

    /// Starts a branch on which an order has another tick, or none at all, and begins a seek to the playhead's tick.
    Result<> moveOrder(std::size_t index, std::optional<Tick> to);

    void addBookmark(std::string name);
    void editBookmark(std::size_t index, std::string name);
    void deleteBookmark(std::size_t index);

    /// From which the current branch can be played through the start of this tick and on. Without a past, from now.
    Excerpt excerptFrom(Tick tick) const;
    Excerpt excerptFromPlayhead() const;

    /// A keyframe that a playback of one of those has made.
    void adoptNear(Keyframe keyframe) { m_keyframes.adoptNear(std::move(keyframe), now()); }

    /// Costs one copy of the state and the logs; the keyframes are shared.
    GameFile toFile(Extent extent) const;

private:
    Branch& current() { return m_record.branches[m_record.current]; }
    Result<std::size_t> indexOfBranch(std::uint32_t id) const;
    void startKeeping(std::vector<Keyframe> keyframes);
    void noteAction(const Action& action);
    void noteProgress();
    void afterTick();
    void sealFrontier(Branch& branch) const;
    Branch branchFrom(Position fork);
    void enter(Branch branch);
    void restoreFor(Position target);
    void seekFrom(const Place& standing, Position target);
    Excerpt excerptAt(Keyframe start) const;

    World m_world;
    Record m_record;
    Keyframes m_keyframes;
    std::optional<Position> m_seekTarget;
    std::function<void(const Event&)> m_listener;
    std::function<void(const Place&, const Order&)> m_orderListener;
    Judge m_judge;
    std::uint64_t m_restores = 0;
    std::uint64_t m_logRevision = 0;
};

} // namespace steading::history
