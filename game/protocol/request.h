// Everything that the interface can ask of a running game. Requests are handled in order.
#pragma once

#include "game/protocol/console.h"
#include "game/protocol/files.h"
#include "game/protocol/forecast.h"
#include "game/protocol/inspector.h"
#include "game/protocol/play.h"
#include "game/protocol/profiler.h"
#include "game/protocol/testing.h"
#include "game/protocol/timeline.h"
#include "game/protocol/watch.h"

#include <variant>

namespace steading::protocol {

// clang-format off
using Request = std::variant<
    Watch, SetSpeed, Pause, Play, Step, SetSteward, SetChecking,
    GiveOrder, Undo, Redo, PreviewOrder,
    Seek, CancelSeek, SwitchBranch, RenameBranch, DeleteBranch, MoveOrder, AddBookmark, DeleteBookmark,
    EditBookmark, Forecast, ListJobs, ExplainDeath,
    Inspect, ListEntities, EditField, PlotField, RunUntil, CompareTicks,
    StartGame, SaveGame, QuickLoad, UpdateRules,
    RunScript, StopScript, CompleteLine, ScreenshotTaken,
    RunAgain, ExportMoment>;
// clang-format on

} // namespace steading::protocol
