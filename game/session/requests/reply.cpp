#include "game/session/requests/reply.h"

#include "game/base/caught.h"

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
            if (open)
                notifications->post(protocol::Cancelled{}, request);
            return {};
        });
    }

    NotificationQueue* notifications;
    protocol::RequestId request;
    std::mutex mutex; ///< Held while posting, so that nothing can follow the last message.
    bool open = true;
};

Reply::Reply(NotificationQueue& notifications, protocol::RequestId request)
    : m_shared(std::make_shared<Shared>(notifications, request))
{
}

void Reply::post(protocol::Notification message) const
{
    const std::scoped_lock lock(m_shared->mutex);
    if (m_shared->open)
        m_shared->notifications->post(std::move(message), m_shared->request);
}

void Reply::answer(protocol::Notification message) const
{
    const std::scoped_lock lock(m_shared->mutex);
    if (std::exchange(m_shared->open, false))
        m_shared->notifications->post(std::move(message), m_shared->request);
}

void Reply::endSilently() const
{
    const std::scoped_lock lock(m_shared->mutex);
    m_shared->open = false;
}

bool Reply::check(const Result<>& result) const
{
    if (!result)
        fail(result.error());
    return static_cast<bool>(result);
}

} // namespace steading::session
