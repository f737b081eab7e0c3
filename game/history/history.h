// A world, and every way in which it has been played. All changes to the world go through here, so any position on any
// branch of the present epoch can be reached again exactly.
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

/// A branch as a list shows it.
struct BranchOutline {
    std::uint32_t id = 0;
    std::optional<std::uint32_t> parent;
    std::string name;
    Tick fork;
    Position last;
    std::uint64_t lineage = 0; ///< Of its last order, if that is its own.
    std::optional<BranchChange> change;
};

/// The ticks whose starts can be played again.
struct TickRange {
    Tick from;
    Tick to;
};

class History {
public:
    /// Without a budget for keyframes, no past is kept: neither keyframes nor checkpoints are made.
    History(World world, std::optional<std::size_t> keyframeBytes, std::string origin = {});
    /// A file that holds a past needs a budget.
    History(GameFile file, std::optional<std::size_t> keyframeBytes);

    const World& world() const { return m_world; }
    const Record& record() const { return m_record; }
    const Branch& branch() const { return m_branch; }
    std::vector<BranchOutline> branches() const;
    /// Builds one of those from the tree, with all that it inherits.
    Branch wholeBranch(std::uint32_t id) const;
    bool isOnABranch(const Waypoint& place) const;
    const Keyframes& keyframes() const { return m_keyframes; }
    Tick now() const { return m_record.playhead.tick; }
    Position position() const { return m_record.playhead; }
    Waypoint place() const { return branch().placeAt(position()); }
    bool keepsPast() const { return !m_keyframes.empty(); }
    /// Whether a recorded future lies ahead.
    bool inThePast() const { return position() < branch().last(); }

    /// The epochs of the current branch, oldest first.
    const std::vector<EpochStart>& epochs() const { return m_epochs; }
    /// Whether the playhead stands at a keyframe of an epoch that cannot be played. Playing on from it starts a branch,
    /// unless the branch ends there.
    bool inOlderEpoch() const { return epochAt(m_epochs, position()).epoch != m_record.present(); }
    /// The present epoch's part of the branch; or in an older epoch, and without a past, the playhead alone.
    TickRange playable() const;
    /// Playing a tick and giving an order do this by themselves.
    void enterPresentEpoch();
    /// Starts an epoch at the playhead, under rules that keep the index of every kind. Fails, and changes nothing, if
    /// the town would break an invariant under them.
    Result<> changeRules(std::shared_ptr<const Rules> rules);

    const Terms& terms() const { return m_record.terms; }
    void setTerms(Terms terms) { m_record.terms = std::move(terms); }
    /// Fails if the terms forbid it.
    Result<> mayRewind() const;

    /// Asked as often as near keyframes are taken, until it has given the branch an outcome.
    using Judge = std::function<std::optional<Outcome>(const History&)>;
    void setJudge(Judge judge) { m_judge = std::move(judge); }
    const Judge& judge() const { return m_judge; }
    /// Null until the playhead has reached it.
    const Outcome* outcome() const;

    /// These rise when the world is replaced by a keyframe, and when the current log of orders changes in any way.
    std::uint64_t restores() const { return m_restores; }
    std::uint64_t logRevision() const { return m_logRevision; }
    /// Rises when orders are laid out ahead of the playhead that have not been played so: moved ones, or kept ones.
    std::uint64_t rewrites() const { return m_rewrites; }

    /// Whether the branch that an order or an undo starts in the past has the later orders too. It is never saved.
    bool keepsLaterOrders() const { return m_keepsLaterOrders; }
    void keepLaterOrders(bool on) { m_keepsLaterOrders = on; }

    /// Told of each event when it happens for the first time, unless that is in a seek.
    void setEventListener(std::function<void(const Event&)> listener) { m_listener = std::move(listener); }

    /// Told of each new order, and of the place at which it was given. With no order, the one before that place is
    /// being taken back.
    using OrderListener = std::function<void(const Waypoint&, const std::optional<Order>&)>;
    void setOrderListener(OrderListener listener) { m_orderListener = std::move(listener); }

    /// Applies and logs an order. In the past, one that is not refused starts a branch. It ends any seek.
    Result<void, ActionError> give(const Action& action, Author author, PlayerId player = {});

    /// Gives an order of another log. If it is now refused, it is logged all the same, and marked.
    void giveAgain(const Order& order);

    /// Whether the order before the playhead was given in this tick, and the state before it can be had.
    bool canRetract() const;
    /// Ask `canRetract` first. It is as if that order had never been given, but whatever has followed from it stays as
    /// a branch.
    Result<> retract();

    /// Plays the next recorded order if it is of this tick. One that is now refused is marked and skipped.
    bool playDueOrder();

    /// Plays the orders that are due, then the tick.
    void runTick();

    /// Works out all derived data again, which must not change the future.
    void dropDerived() { rebuildDerived(m_world); }

    /// Takes over those of a world with the same state, whose caches are warmer.
    void adoptDerived(Derived derived) { m_world.derived = std::move(derived); }
    /// Gives the world up, so that its memory can serve again.
    World takeWorld() && { return std::move(m_world); }

    /// Restores the best keyframe for a position of the current branch, unless the playhead is nearer. In an older
    /// epoch the seek ends there.
    Result<> beginSeek(Position target);
    /// Runs at most so many ticks towards it. True once no seek is under way.
    bool continueSeek(Ticks most);
    void cancelSeek() { m_seekTarget.reset(); }
    std::optional<Position> seekTarget() const { return m_seekTarget; }

    /// The tick that the last seek was for, if it ended at an earlier keyframe because its epoch cannot be played.
    std::optional<Tick> missedTick() const { return m_missedTick; }

    /// `beginSeek` and `continueSeek` in one, to the start of a tick.
    Result<> seek(Tick tick);

    /// Begins a seek to that branch's end.
    Result<> switchBranch(std::uint32_t id);
    Result<> renameBranch(std::uint32_t id, std::string name);
    Result<> deleteBranch(std::uint32_t id);

    /// Starts a branch on which an order has another tick, or none at all, and begins a seek to the playhead's tick.
    Result<> moveOrder(std::size_t index, std::optional<Tick> to);

    /// Starts a branch at a position of the present epoch, with these orders ahead of it, and begins a seek to its end.
    Result<> addBranch(Position fork, std::span<const Order> future, Tick end, std::optional<BranchChange> change = {});

    void addBookmark(std::string name);
    void editBookmark(std::size_t index, std::string name);
    void deleteBookmark(std::size_t index);

    /// An excerpt from which the current branch can be played through the start of this tick and on. It begins no
    /// earlier than `playable` does.
    Excerpt excerptFrom(Tick tick) const;
    Excerpt excerptFromPlayhead() const;
    /// The same of any branch. Fails if there is no such branch, or if the tick lies in an older epoch of it.
    Result<Excerpt> excerptOf(std::uint32_t branch, Tick tick) const;

    /// Takes over a keyframe that the playback of an excerpt has made.
    void adoptNear(Keyframe keyframe) { m_keyframes.adoptNear(std::move(keyframe), now()); }

    /// Costs one copy of the state and the logs; the keyframes are shared.
    GameFile toFile(Extent extent) const;

private:
    /// What lies ahead of the playhead.
    struct Future {
        std::vector<Order> orders;
        Tick end;
    };

    void startKeeping(std::vector<Keyframe> keyframes);
    void prepareOrder(Author author);
    Keyframe keyframeOfPlayhead(EpochId epoch) const;
    bool holdsStateBefore(Position target) const;
    void logOrder(Order order);
    void append(Order order);
    void noteAction(const Action& action);
    void extendChronicle();
    void afterTick();
    void addFinalCheckpoint(Branch& branch) const;

    void beginEpoch(const State& state);
    Result<> goBackTo(Position target);
    bool ownsLogFrom(Position position) const;
    void dropRetractedOrder();
    void dropLastOrder();
    void dropEmptyBranch();

    Result<std::size_t> indexOfBranch(std::uint32_t id) const;
    void prepareToJump();
    void forkAt(Position fork, std::optional<BranchChange> change);
    Future future() const;
    void layOut(const Future& future);
    bool onlyKeptOrdersFollow() const;
    std::optional<Future> makeRoomFor(const Order& order);
    void leaveBranch(Position from);
    void makeCurrent(std::size_t index);
    void noteLogReplaced();
    Waypoint branchOff(Position fork, const Future& future, std::optional<BranchChange> change);

    Position positionWithKeyframe(Position target) const;
    Result<> restore(const Keyframe& keyframe);
    Result<> restoreFor(Position target);
    Result<> seekFrom(const Waypoint& worldAt, Position target);
    Excerpt excerptAt(Keyframe start) const;
    std::vector<Keyframe> keyframesToKeep(const BranchTree& tree) const;

    World m_world;
    Record m_record;
    BranchTree m_tree; ///< Its part for the current branch is brought up to date only when it is needed.
    Branch m_branch;
    std::vector<EpochStart> m_epochs;
    Keyframes m_keyframes;
    State m_spareState;           ///< What the last restore replaced: warm memory is filled twice as fast as fresh.
    Keyframe m_stateBeforeOrders; ///< The state before the first order of the last tick that had one.
    std::optional<std::uint32_t> m_forkedFrom; ///< The branch that was current before this one was started.
    std::optional<Waypoint> m_firstTampered;   ///< The order that set `Terms::tampered`.
    std::optional<Waypoint>
        m_epochBegunByOrder; ///< The start of the last epoch that was begun for the sake of an order.
    std::optional<Tick> m_missedTick;
    std::optional<Position> m_seekTarget;
    std::function<void(const Event&)> m_listener;
    OrderListener m_orderListener;
    Judge m_judge;
    std::uint64_t m_restores = 0;
    std::uint64_t m_logRevision = 0;
    std::uint64_t m_rewrites = 0;
    bool m_keepsLaterOrders = false;
};

} // namespace steading::history
