// What a running game tells the interface apart from frames. Frames may be dropped; messages never.
#pragma once

#include "game/protocol/console.h"
#include "game/protocol/files.h"
#include "game/protocol/forecast.h"
#include "game/protocol/inspector.h"
#include "game/protocol/play.h"
#include "game/protocol/profiler.h"
#include "game/protocol/testing.h"
#include "game/protocol/timeline.h"

#include <string>
#include <variant>

namespace steading::protocol {

/// A request could not be carried out, or an invariant broke. The text names the cause.
struct Failure {
    std::string text;
};

/// An EventRow comes when its tick is played for the first time, and never again after a rewind.
// clang-format off
using Message = std::variant<
    EventRow, OrderAnswer, UndoAnswer, RewindRefused, SeekFellShort, Failure,
    EditAnswer, PlotAnswer, SearchAnswer, ComparisonAnswer,
    StartProgress, GameStarted, RulesUpdated, GameSaved, ProblemReport, ForecastAnswer, JobsAnswer, DeathAnswer,
    ConsoleLine, Completions, MoveCamera, TakeScreenshot, Quit,
    RunAgainAnswer, MomentExported, TimingsLoaded,
    Rescued>;
// clang-format on

} // namespace steading::protocol
