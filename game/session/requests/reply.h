// The way back to whoever sent one request. It posts one last message, with the request's id, and nothing after it.
// Copies share the request and may be used on any thread. If the last copy goes before the request has been ended, it
// is cancelled, so work that is dropped never leaves the interface waiting.
#pragma once

#include "game/base/result.h"
#include "game/session/requests/notification_queue.h"

#include <memory>

namespace steading::session {

class Reply {
public:
    /// The queue must outlive every copy.
    Reply(NotificationQueue& notifications, protocol::RequestId request);

    /// Leaves the request open, as for a part of its answer.
    void post(protocol::Notification message) const;

    // Each of these ends the request, unless it has ended already.
    void answer(protocol::Notification message) const;
    void fail(Message text) const { answer(protocol::Failure{std::move(text)}); }
    void cancel() const { answer(protocol::Cancelled{}); }
    /// For a request that has no answer.
    void endSilently() const;

    /// Fails with the result's error, if it has one. True for a success.
    bool check(const Result<>& result) const;

private:
    struct Shared;
    std::shared_ptr<Shared> m_shared;
};

} // namespace steading::session
