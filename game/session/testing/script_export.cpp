#include "game/session/testing/script_export.h"

#include "game/analysis/shrinking/run_script.h"
#include "game/analysis/shrinking/shrink.h"
#include "game/base/limits.h"
#include "game/history/replays/rerecord.h"
#include "game/history/state_reader.h"
#include "game/platform/read_file.h"
#include "game/play/files/output_kind.h"
#include "game/script/words.h"

#include <algorithm>

namespace steading::session {
namespace {

using history::Excerpt;
using protocol::ScriptWritten;

protocol::ScriptExtent extentOf(const Excerpt& excerpt)
{
    return {std::ranges::count(excerpt.orders, false, &history::Order::beginsEpoch),
            excerpt.end - excerpt.start.tick()};
}

struct ScriptExport {
    protocol::WriteScript request;
    std::optional<conditions::Condition> expected;
    Excerpt excerpt;
    std::string origin;
    play::Backdrop backdrop;

    /// Only the start that an earlier export of this run has left may be written over.
    Result<> checkStartSave() const
    {
        const std::string save = analysis::startSaveOf(request.file).string();
        if (analysis::canFound(origin) || !play::holdsAnything(save))
            return {};
        const auto old = history::readGameFile(save);
        const auto start = excerpt.start.unpack(*excerpt.rules);
        if (old && start && old->keyframes.empty() && old->thumbnail.empty() &&
            history::stateHash(old->state) == history::stateHash(*start))
            return {};
        return Error{"%1: the script's start would write over it, and it holds something else; remove it, or give the "
                     "script another name",
                     save};
    }

    Result<Excerpt> shrunk(const Reply& reply) const
    {
        const auto onProgress = [&](const analysis::ShrinkProgress& done) {
            reply.progress(
                static_cast<std::int64_t>(done.ordersAtFirst - done.orders),
                static_cast<std::int64_t>(done.ordersAtFirst),
                Message{"Shrinking: trial %1. Orders left: %2 of %3.", done.trials, done.orders, done.ordersAtFirst});
        };
        auto least = analysis::shrink(excerpt, expected, backdrop, reply.ended(), onProgress);
        if (!least)
            return Error{"there is nothing to shrink: %1", least.error()};
        return std::move(least->excerpt);
    }

    std::string lastLine() const
    {
        if (!request.shrink)
            return {};
        return expected ? "expect " + script::scriptText(request.expected) + "\n" : "check now\n";
    }

    Result<ScriptWritten> write(const Reply& reply) const
    {
        if (const auto free = checkStartSave(); !free)
            return free.error();
        const Result<Excerpt> run = request.shrink ? shrunk(reply) : excerpt;
        if (!run)
            return run.error();
        // It is played once more, since a script must say which of its orders are refused.
        auto replay = history::rerecord(*run, origin, reply.ended(), [&](Tick reached) {
            reply.progress(reached - run->start.tick(), run->end - run->start.tick(), Message{"Playing it once more…"});
        });
        if (!replay || reply.ended().stop_requested())
            return replay ? Error{"it was cancelled"} : replay.error();
        replay->setTerms(backdrop.terms);
        if (const auto written =
                analysis::writeScript(request.file, replay->toFile(history::Extent::Branch), lastLine());
            !written)
            return written.error();
        const auto text = readFile(request.file, limits::gameFileBytes);
        return ScriptWritten{text ? *text : std::string(), extentOf(excerpt), extentOf(*run)};
    }
};

} // namespace

TesterWork<ScriptWritten> prepare(const play::Game& game, const protocol::WriteScript& request)
{
    const history::History& history = game.history();
    auto excerpt = history.excerptOf(history.branch().id, history.playable().from);
    if (!excerpt)
        return excerpt.error();
    // The founding's arguments give only the history's first state.
    const bool fromFounding =
        history.keepsPast() && excerpt->start.place.position == history::Position{history.record().first, 0};
    ScriptExport job{request, std::nullopt, *std::move(excerpt), fromFounding ? history.record().origin : "",
                     game.backdrop()};
    if (request.shrink && !request.expected.empty()) {
        auto condition = conditions::Condition::compile(request.expected, *game.world().rules);
        if (!condition)
            return condition.error();
        job.expected = *std::move(condition);
    }
    return {[job = std::move(job)](const Reply& reply) { return job.write(reply); }};
}

} // namespace steading::session
