// Everything that the interface can ask of a running game. Requests are handled in order.
// One that names an Answer type always ends in exactly one of three messages, which carries its RequestId: that answer,
// a Failure, or Cancelled. Any other request says nothing unless it fails.
#pragma once

#include "game/protocol/answer_trial.h"
#include "game/protocol/files.h"
#include "game/protocol/forecast.h"
#include "game/protocol/long_work.h"
#include "game/protocol/look.h"
#include "game/protocol/play.h"
#include "game/protocol/subscription.h"
#include "game/protocol/testing/comparing.h"
#include "game/protocol/testing/console.h"
#include "game/protocol/testing/hunting.h"
#include "game/protocol/testing/inspector.h"
#include "game/protocol/testing/profiler.h"
#include "game/protocol/testing/testing.h"
#include "game/protocol/testing/watching.h"
#include "game/protocol/testing/why.h"
#include "game/protocol/timeline.h"

#include <variant>

namespace steading::protocol {

// clang-format off
using Request = std::variant<
    Subscribe, CancelRequest, Look, SetSpeed, Pause, Play, Step, SetSteward, SetChecking,
    GiveOrder, Undo, Redo, PreviewOrder,
    Seek, CancelSeek, SwitchBranch, RenameBranch, DeleteBranch, MoveOrder, AddBookmark, DeleteBookmark,
    EditBookmark, Forecast, ListJobs, ExplainDeath, TryAnswers,
    EditField, RunUntil, PlotFields, FindLastChanges, CompareTicks, CompareBranches,
    KeepLaterOrders, ListRefusals, FrameDrawn, FindOdds, WriteScript, AskWhy,
    StartGame, SaveGame, QuickLoad, UpdateRules,
    RunScript, StopScript, CompleteLine, ScreenshotTaken,
    RunAgain, ExportMoment>;
// clang-format on

template <class OneRequest>
concept HasAnswer = requires { typename OneRequest::Answer; };

} // namespace steading::protocol
