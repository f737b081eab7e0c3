// A game being played, driven by plain calls on one thread: a history, the steward, the checks on its ticks, and
// each player's undo. The command line and the tests use it directly; the window, through a Session.
#pragma once

#include "game/base/message.h"
#include "game/conditions/condition.h"
#include "game/history/history.h"
#include "game/orders/commands.h"
#include "game/play/backdrop.h"
#include "game/play/reload_check.h"
#include "game/play/undo_log.h"
#include "game/profile/profile.h"
#include "game/protocol/files.h"
#include "game/steward/strategy.h"

#include <functional>

namespace steading::play {

/// None of these changes what a given log of orders leads to.
struct GameSettings {
    std::optional<std::size_t> keyframeBytes; ///< Without it no past is kept, but for that of a loaded file.
    bool steward = false;
    bool check = false;
    unsigned threads = 0;
    Strategy strategy = Strategy::Mixed;
    bool checkSaves = false;
};

/// The ticks between two checks of the invariants, and of a save.
constexpr Ticks checkSpacing = 600;
constexpr Ticks saveCheckSpacing = 6000;

/// Which check has failed.
enum class BreachKind : std::uint8_t { Invariant, Save, Always };

/// What came of an undo or a redo that had an order to try.
struct UndoOutcome {
    std::optional<Refusal> refusal;
    std::optional<Command> command; ///< That was taken back or given again. An edit of a field has none.
};

/// Is told how far a start has come, up to `percentBeforeScene`. It returns false to give a founding up.
using OnProgress = std::function<bool(protocol::StartProgress)>;
constexpr int percentBeforeScene = 70;

class Game {
public:
    /// Founds or loads. The error names the option or the file at fault.
    static Result<Game> start(const protocol::StartOptions& options, const GameSettings& settings,
                              const OnProgress& onProgress = {});
    /// `founding` is the arguments that give this world, for scripts that are made of its history.
    Game(World world, const GameSettings& settings, std::string founding = {});
    /// A copy of the game whose backdrop this is, from a position of its branch. It keeps no past.
    Game(std::shared_ptr<const Rules> rules, State state, const Backdrop& backdrop, history::Position from);

    const World& world() const { return m_history.world(); }
    Tick now() const { return m_history.now(); }
    history::History& history() { return m_history; }
    const history::History& history() const { return m_history; }

    /// None but for a game that `start` has given.
    const goals::Goals& goals() const;

    conditions::Subject subject() const;
    /// Copies the chronicle.
    Backdrop backdrop() const;

    const GameSettings& settings() const { return m_settings; }
    void setSteward(bool on) { m_settings.steward = on; }
    void setStrategy(Strategy strategy) { m_settings.strategy = strategy; }
    void setChecking(bool on) { m_settings.check = on; }
    void setCheckingSaves(bool on);

    /// The file that it was loaded from, if any; what a user should know about that file; and the profile and the
    /// report in it.
    const std::string& origin() const { return m_origin; }
    const std::vector<Message>& warnings() const { return m_warnings; }
    /// Whether the file holds something that could not be read, and that a save over it would therefore lose.
    bool openedInPart() const { return m_openedInPart; }
    const std::string& loadedProfile() const { return m_loadedProfile; }
    const reflect::Bytes& loadedReport() const { return m_loadedReport; }
    /// Whether it was loaded to be looked at, rather than played on: a report, a hitch, the last tick before a crash,
    /// or the past of an older epoch, where playing would start a branch.
    bool opensPaused() const;

    /// A player's command, or an edit.
    Result<void, history::ActionError> order(const history::Action& action, history::PlayerId player = {});

    /// The same for any author, and with no way to undo it.
    Result<void, history::ActionError> give(const history::Action& action, history::Author author,
                                            history::PlayerId player = {});

    /// Takes up this release's content, as a new epoch. A town that has it already stays as it is.
    Result<> updateRules();

    /// Takes back the player's own last order. If that is of this tick and the last in the log, it is removed from the
    /// log. Otherwise new orders are given, so neither time nor another's order is lost. An undo never reaches past an
    /// order that it cannot take back. Nothing if there is no order to take back or to give again.
    std::optional<UndoOutcome> undo(history::PlayerId player = {});
    std::optional<UndoOutcome> redo(history::PlayerId player = {});
    bool canUndo(history::PlayerId player = {}) const;
    bool canRedo(history::PlayerId player = {}) const;

    /// The recorded orders that are due, or at the end of the branch the steward's; then the tick.
    void runTick();
    /// Stops early once it is `halted`.
    void advance(Ticks ticks);

    /// Checks the invariants now, and drops all derived data; and a save, if those are being checked.
    void check();

    /// It must hold now, and at the start of each tick that is played from here on. Once broken, it is dropped.
    void requireAlways(conditions::Condition condition);
    void checkAlways();
    const std::vector<conditions::Condition>& always() const { return m_always; }
    void dropAlways() { m_always.clear(); }

    /// Halts the game at the first tick at whose start this holds, until it is told to await something else, or
    /// nothing.
    void await(std::optional<conditions::Condition> condition);
    /// Whether whoever runs its ticks should stop, for a breach or because what it awaits has come.
    bool halted() const { return m_breach || m_awaitedHasCome; }

    /// The first check that failed, until it is cleared.
    const std::optional<Message>& breach() const { return m_breach; }
    BreachKind breachKind() const { return m_breachKind; }
    void clearBreach() { m_breach.reset(); }

private:
    /// It can be given again only while the playhead is past the place where it was undone.
    struct Undone {
        history::Action action;
        history::Waypoint at;
    };

    Game(history::History history, const GameSettings& settings) : m_settings(settings), m_history(std::move(history))
    {
    }
    static Result<Game> found(protocol::StartOptions options, const GameSettings& settings,
                              const OnProgress& onProgress);
    static Result<Game> open(const std::string& path, const GameSettings& settings);
    static Result<Game> load(const protocol::StartOptions& options, const GameSettings& settings);
    Result<> adoptGoals();
    Result<> adoptScenario();
    void checkInvariantsNow();
    void checkSave();
    void noteBreach(BreachKind kind, Message message);
    Result<void, history::ActionError> giveUndoable(const history::Action& action, history::PlayerId player);
    std::optional<Refusal> takeBack(std::size_t index, history::PlayerId player);
    void noteLeftOut(const std::string& path, const std::optional<history::LeftOut>& leftOut);

    GameSettings m_settings;
    std::string m_origin;
    std::vector<Message> m_warnings;
    bool m_openedInPart = false;
    std::string m_loadedProfile;
    reflect::Bytes m_loadedReport;
    history::History m_history;
    std::shared_ptr<const goals::Goals> m_goals;
    UndoLog m_undoLog;
    std::map<history::PlayerId, std::vector<Undone>> m_redoable;
    std::vector<conditions::Condition> m_always;
    std::optional<conditions::Condition> m_awaited;
    bool m_awaitedHasCome = false;
    ReloadCheck m_reloadCheck;
    std::optional<Message> m_breach;
    BreachKind m_breachKind = BreachKind::Invariant;
};

/// Says why a seek ended before its tick. Nothing if it did not.
std::optional<Message> shortfallOfSeek(const history::History& history);

/// Where an update that began at `firstTick` and has just ended lies, for the profiler.
profile::Moment momentSince(Tick firstTick, const Game& game);

} // namespace steading::play
