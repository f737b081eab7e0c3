// The way back to whoever sent one request. It posts one last message, with the request's id, and nothing after it.
// Copies share the request and may be used on any thread. If the last copy goes before the request has been ended, it
// is cancelled, so work that is dropped never leaves the interface waiting.
#pragma once

#include "game/base/result.h"
#include "game/session/requests/notification_queue.h"

#include <map>
#include <memory>
#include <stop_token>

namespace steading::session {

class Reply {
public:
    /// The queue must outlive every copy.
    Reply(NotificationQueue& notifications, protocol::RequestId request);

    /// Leaves the request open, as for a part of its answer.
    void post(protocol::Notification message) const;

    /// Says how far the work has come, at most ten times a second, so it may be called for every step. True if it was
    /// posted, which is a good time to post a part of the answer too.
    bool progress(std::int64_t done, std::int64_t total, const Message& step = {}) const;

    /// Is stopped when the request ends, after which nobody waits for its work.
    std::stop_token ended() const;

    // Each of these ends the request, unless it has ended already.
    void answer(protocol::Notification message) const;
    void fail(Message text) const { answer(protocol::Failure{std::move(text)}); }
    void cancel() const { answer(protocol::Cancelled{}); }
    /// For a request that has no answer.
    void endSilently() const;

    /// Fails with the result's error, if it has one. True for a success.
    bool check(const Result<>& result) const;

private:
    friend class OpenRequests;
    struct Shared;
    explicit Reply(std::shared_ptr<Shared> shared) : m_shared(std::move(shared)) {}

    std::shared_ptr<Shared> m_shared;
};

/// Finds the requests that are still being worked on, without keeping any of them open.
class OpenRequests {
public:
    void add(const Reply& reply);
    void cancel(protocol::RequestId request);

private:
    std::map<protocol::RequestId, std::weak_ptr<Reply::Shared>> m_open;
};

} // namespace steading::session
