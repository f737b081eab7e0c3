#include "game/session/requests/reply.h"

#include "game/base/caught.h"

#include <chrono>
#include <mutex>
#include <tuple>

namespace steading::session {

struct Reply::Shared {
    Shared(NotificationQueue& queue, protocol::RequestId id) : notifications(&queue), request(id) {}
    Shared(const Shared&) = delete;
    Shared& operator=(const Shared&) = delete;

    ~Shared()
    {
        // This may run while an exception unwinds, when a second one would end the program before the town is rescued.
        std::ignore = caught([this]() -> Result<> {
            if (open())
                notifications->post(protocol::Cancelled{}, request);
            return {};
        });
    }

    bool open() const { return !end.stop_requested(); }

    NotificationQueue* notifications;
    protocol::RequestId request;
    std::mutex mutex; ///< Held while posting, so that nothing can follow the last message.
    std::stop_source end;
    std::chrono::steady_clock::time_point nextProgress;
};

Reply::Reply(NotificationQueue& notifications, protocol::RequestId request)
    : m_shared(std::make_shared<Shared>(notifications, request))
{
}

void Reply::post(protocol::Notification message) const
{
    const std::scoped_lock lock(m_shared->mutex);
    if (m_shared->open())
        m_shared->notifications->post(std::move(message), m_shared->request);
}

bool Reply::progress(std::int64_t done, std::int64_t total, const Message& step) const
{
    const auto now = std::chrono::steady_clock::now();
    const std::scoped_lock lock(m_shared->mutex);
    if (!m_shared->open() || now < m_shared->nextProgress)
        return false;
    m_shared->nextProgress = now + std::chrono::milliseconds(100);
    m_shared->notifications->post(protocol::WorkProgress{done, total, step}, m_shared->request);
    return true;
}

std::stop_token Reply::ended() const
{
    return m_shared->end.get_token();
}

void Reply::answer(protocol::Notification message) const
{
    const std::scoped_lock lock(m_shared->mutex);
    if (m_shared->end.request_stop())
        m_shared->notifications->post(std::move(message), m_shared->request);
}

void Reply::endSilently() const
{
    const std::scoped_lock lock(m_shared->mutex);
    m_shared->end.request_stop();
}

bool Reply::check(const Result<>& result) const
{
    if (!result)
        fail(result.error());
    return static_cast<bool>(result);
}

void OpenRequests::add(const Reply& reply)
{
    std::erase_if(m_open, [](const auto& entry) { return entry.second.expired(); });
    if (reply.m_shared->request != protocol::RequestId::None)
        m_open[reply.m_shared->request] = reply.m_shared;
}

void OpenRequests::cancel(protocol::RequestId request)
{
    if (const auto entry = m_open.extract(request))
        if (auto shared = entry.mapped().lock())
            Reply(std::move(shared)).cancel();
}

} // namespace steading::session
