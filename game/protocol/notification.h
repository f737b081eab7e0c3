// What a running game tells the interface apart from frames. Frames may be dropped; messages never.
#pragma once

#include "game/base/message.h"
#include "game/protocol/answer_trial.h"
#include "game/protocol/files.h"
#include "game/protocol/forecast.h"
#include "game/protocol/long_work.h"
#include "game/protocol/play.h"
#include "game/protocol/request_id.h"
#include "game/protocol/testing/comparing.h"
#include "game/protocol/testing/console.h"
#include "game/protocol/testing/hunting.h"
#include "game/protocol/testing/inspector.h"
#include "game/protocol/testing/profiler.h"
#include "game/protocol/testing/testing.h"
#include "game/protocol/testing/watching.h"
#include "game/protocol/testing/why.h"
#include "game/protocol/timeline.h"

#include <string>
#include <variant>

namespace steading::protocol {

/// A request could not be carried out, or an invariant broke. The text names the cause.
struct Failure {
    Message text;
};

/// A request will not be answered, and nothing is wrong: a newer one replaced it, say, or another game has started.
struct Cancelled {};

/// An EventRow comes when its tick is played for the first time, and never again after a rewind.
// clang-format off
using Notification = std::variant<
    EventRow, OrderAnswer, UndoAnswer, RewindRefused, SeekFellShort, Failure, Cancelled, WorkProgress,
    EditAnswer, PlotAnswer, SearchAnswer, LastChanges, ComparisonAnswer, BranchComparison, RefusalsAnswer,
    OddsAnswer, ScriptWritten, WhyAnswer,
    StartProgress, GameStarted, RulesUpdated, GameSaved, ProblemReport, ForecastAnswer, JobsAnswer, DeathAnswer,
    ConsoleLine, Completions, MoveCamera, TakeScreenshot, Quit,
    RunAgainAnswer, MomentExported, TimingsLoaded, AnswerTrial,
    Rescued>;
// clang-format on

/// A notification as it crosses to the interface.
struct Envelope {
    Notification message;
    RequestId request = RequestId::None;
};

} // namespace steading::protocol
