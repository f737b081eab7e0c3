// What the interface asks of a running game, and what it hears back: time, speed and orders.
#pragma once

#include "game/base/time.h"
#include "game/orders/commands.h"
#include "game/orders/refusal.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace steading::protocol {

struct Gesture;
struct OrderAnswer;
struct UndoAnswer;

/// Updates come at this rate of wall time, and each runs as many ticks as the speed.
constexpr int updatesPerSecond = 60;

/// The speed that runs as many ticks as fit in an update.
constexpr std::int32_t unlimitedSpeed = 1'000'000;

enum class Direction : std::uint8_t { Forward, Backward };

/// Sets the ticks an update (1, 2, 5, 10 or unlimitedSpeed). A paused game stays paused.
struct SetSpeed {
    std::int32_t speed = 1;
};

struct Pause {};

/// Plays on at the current speed. Backward play pauses at the first tick of the history.
struct Play {
    Direction direction = Direction::Forward;
};

/// A step by Frame goes to the tick that the neighbouring drawn frame showed. Where none has been drawn, it is as long
/// as the last such frame was.
enum class StepUnit : std::uint8_t { Tick, Update, Frame, Second, Month };

/// While the game plays forward, the view has drawn one tick and next another.
struct FrameDrawn {
    Tick previous{};
    Tick tick{};
};

/// Pauses, then moves by one unit.
struct Step {
    StepUnit unit = StepUnit::Tick;
    Direction direction = Direction::Forward;
};

struct SetSteward {
    bool on = false;
};

/// Switches the checking of invariants. A broken one pauses the game and sends a Failure.
struct SetChecking {
    bool on = false;
};

/// Applied at once, paused or not.
struct GiveOrder {
    using Answer = OrderAnswer;

    Command command;
};

/// Takes the player's last order back; no time is lost. Cancelled if there is no such order.
struct Undo {
    using Answer = UndoAnswer;
};
struct Redo {
    using Answer = UndoAnswer;
};

enum class Revision : std::uint8_t { Undo, Redo };

struct UndoAnswer {
    Revision revision = Revision::Undo;
    std::optional<Refusal> refusal;
    std::optional<Command> command; ///< That was taken back or given again. An edit of a field has none.
};

struct OrderAnswer {
    Command command;
    std::optional<Refusal> refusal; ///< Empty when the order was carried out.
};

/// Asks every frame to say what order a gesture comes to, and what would become of it, as a ghost shows. Null ends
/// that.
struct PreviewOrder {
    std::shared_ptr<const Gesture> gesture;
};

/// Comes in place of whatever would have gone back in time in a game without rewinding.
struct RewindRefused {};

/// The state of play, present in every frame.
struct PlayReport {
    Tick tick{};
    std::uint32_t branch = 0;
    std::uint64_t rewrites = 0; ///< Rises when orders are moved, or kept behind a new one.
    std::int32_t speed = 1;
    bool paused = false;
    Direction direction = Direction::Forward;
    double ticksPerSecond = 0;  ///< As achieved over the last second of wall time.
    bool fallingBehind = false; ///< The machine cannot keep the chosen speed.
    bool steward = false;
    bool checking = false;
    bool inThePast = false;    ///< A recorded future lies ahead, so an order would start a branch.
    bool inOlderEpoch = false; ///< That future cannot be played, so playing on would start one too.
    bool keepsLaterOrders = false;
    bool noRewind = false;
    bool canUndo = false;
    bool canRedo = false;
    bool unsaved = false; ///< Something has happened since the last save or load.
    bool scriptRunning = false;
    std::optional<double> seekProgress; ///< From 0 to 1 while a seek or a search is under way.
    std::string townName;
    std::string file; ///< Last saved to or loaded from; empty for a new game.
};

} // namespace steading::protocol
