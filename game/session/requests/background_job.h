// Answers one request at a time on a side thread. The request ends however its job does.
#pragma once

#include "game/analysis/side_run.h"
#include "game/base/message.h"
#include "game/session/requests/reply.h"

#include <optional>

namespace steading::session {

/// What the player is told of a job that has thrown.
Message backgroundFailure(const Error& error);

class BackgroundJob {
public:
    using Work = std::function<protocol::Notification(const std::stop_token&)>;

    /// Cancels the request before it. What `work` returns is the answer, and if it throws, the request fails. Its
    /// token is stopped as soon as the request ends, as by a CancelRequest.
    void start(const Reply& reply, Work work);

    /// The request ends at once, so whatever its thread still finds is never posted.
    void cancel();

    bool running() const { return m_reply && m_run.running() && !m_reply->ended().stop_requested(); }

private:
    std::optional<Reply> m_reply;
    analysis::SideRun m_run;
};

} // namespace steading::session
