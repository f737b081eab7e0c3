#include "game/session/requests/background_job.h"

namespace steading::session {

Message backgroundFailure(const Error& error)
{
    return Message{"work in the background was given up: %1", error};
}

void BackgroundJob::start(const Reply& reply, Work work)
{
    cancel();
    m_reply = reply;
    const analysis::SideRun::FailureScope failures(
        [reply](const Error& error) { reply.fail(backgroundFailure(error)); });
    m_run.start([reply, work = std::move(work)](const std::stop_token& stop) {
        // The thread is also told to stop when its job is destroyed.
        const std::stop_callback cancelWithThread(stop, [&reply] { reply.cancel(); });
        reply.answer(work(reply.ended()));
    });
}

void BackgroundJob::cancel()
{
    if (const std::optional<Reply> reply = std::exchange(m_reply, std::nullopt))
        reply->cancel();
    m_run.cancel();
}

} // namespace steading::session
