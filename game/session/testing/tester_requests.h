// The tester's questions that are answered by playing the past again, on side threads: one of each kind at a time.
#pragma once

#include "game/protocol/request.h"
#include "game/session/requests/background_job.h"
#include "game/session/testing/branch_comparison.h"
#include "game/session/testing/last_changes.h"
#include "game/session/testing/odds_along_branch.h"
#include "game/session/testing/plots.h"
#include "game/session/testing/refusals.h"
#include "game/session/testing/script_export.h"
#include "game/session/testing/tick_comparison.h"
#include "game/session/testing/why.h"

#include <map>
#include <typeindex>

namespace steading::session {

template <class Request>
concept TesterRequest = std::same_as<Request, protocol::FindLastChanges> ||
                        requires(const play::Game& game, const Request& request) { prepare(game, request); };

class TesterRequests {
public:
    /// What goes wrong is told in the answer's `error`, since it is for the dock that asked and needs no notice.
    template <TesterRequest Request>
    void start(const play::Game& game, const Request& request, const Reply& reply)
    {
        using Answer = typename Request::Answer;
        BackgroundJob& job = m_jobs[typeid(Request)];
        job.cancel();
        auto work = workFor(game, request);
        if (!work) {
            reply.answer(lastPart<Answer>(work.error()));
            return;
        }
        job.start(reply, [work = *std::move(work), reply](const std::stop_token& /*stop*/) {
            return lastPart<Answer>(work(reply));
        });
    }

    /// For another game.
    void startAfresh()
    {
        for (auto& [kind, job] : m_jobs)
            job.cancel();
        m_changes = {};
    }

private:
    template <class Answer>
    static Answer lastPart(Result<Answer> result)
    {
        Answer answer = result ? *std::move(result) : Answer{.error = result.error()};
        if constexpr (requires { answer.finished; })
            answer.finished = true;
        return answer;
    }

    static auto workFor(const play::Game& game, const auto& request) { return prepare(game, request); }
    auto workFor(const play::Game& game, const protocol::FindLastChanges& request)
    {
        return m_changes.prepare(game.history(), request);
    }

    std::map<std::type_index, BackgroundJob> m_jobs;
    ChangeFinder m_changes;
};

} // namespace steading::session
