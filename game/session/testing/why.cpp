#include "game/session/testing/why.h"

#include "game/analysis/why/last_change.h"
#include "game/analysis/why/write_stack.h"
#include "game/scene/entity_table.h"

#include <algorithm>

namespace steading::session {
namespace {

/// A total of the town may be written by hundreds in one tick.
constexpr std::size_t mostWritesShown = 12;

protocol::Write rowOfWrite(const analysis::FieldChange& change, const analysis::FieldWrite& write)
{
    return {.tick = change.tick,
            .before = write.before,
            .after = write.after,
            .zones = write.zones,
            .actor = write.actor,
            .entity = entityInTable(write.actor.substr(0, write.actor.find('[')), write.index, write.generation),
            .job = write.order ? write.order->line : write.job,
            .fields = change.fields};
}

bool wasThereAtFirst(const analysis::WhyQuestion& question)
{
    if (question.stretches.empty())
        return true;
    auto playback = history::Playback::open(question.stretches.back().excerpt);
    return !playback || !playback->runTo(question.earliest()) ||
           question.probe.fingerprintIn(playback->world().state).has_value();
}

Result<protocol::WhyAnswer> answerWhy(const analysis::WhyQuestion& question, const Reply& reply)
{
    auto found = analysis::findLastChange(question, reply.ended(),
                                          [&](Ticks done, Ticks total) { reply.progress(done, total); });
    if (!found)
        return found.error();
    protocol::WhyAnswer answer{.earliest = question.earliest()};
    if (!*found) {
        answer.wasThere = wasThereAtFirst(question);
        return answer;
    }
    analysis::FieldChange& change = **found;
    std::ranges::reverse(change.writes);
    change.writes.resize(std::min(change.writes.size(), mostWritesShown));
    for (const analysis::FieldWrite& write : change.writes)
        answer.writes.push_back(rowOfWrite(change, write));
    reply.post(answer);
    for (std::size_t index = 0; index < change.writes.size() && !reply.ended().stop_requested(); ++index) {
        const auto calls = analysis::stackOfWrite(change.again, question.probe, change.writes[index], reply.ended());
        if (!calls)
            return calls.error();
        for (const analysis::CallSite& call : *calls)
            answer.writes[index].calls.push_back({call.function, call.file, call.line});
    }
    return answer;
}

} // namespace

TesterWork<protocol::WhyAnswer> prepare(const play::Game& game, const protocol::AskWhy& request)
{
    const history::History& history = game.history();
    auto question =
        analysis::whyQuestion(history, request.path,
                              request.before ? history.branch().startOf(std::min(*request.before, history.branch().end))
                                             : history.position());
    if (!question)
        return question.error();
    return [question = *std::move(question)](const Reply& reply) { return answerWhy(question, reply); };
}

} // namespace steading::session
