#include "game/session/requests/notification_queue.h"

namespace steading::session {

void NotificationQueue::post(protocol::Notification message, protocol::RequestId request)
{
    std::unique_lock lock(m_mutex);
    const bool held = m_holding;
    (held ? m_held : m_messages).push_back({std::move(message), request});
    lock.unlock();
    if (!held && m_onPost)
        m_onPost();
}

void NotificationQueue::postProgress(protocol::StartProgress progress)
{
    std::unique_lock lock(m_mutex);
    m_messages.push_back({progress});
    lock.unlock();
    if (m_onPost)
        m_onPost();
}

void NotificationQueue::hold()
{
    const std::scoped_lock lock(m_mutex);
    m_holding = true;
}

void NotificationQueue::release()
{
    const std::scoped_lock lock(m_mutex);
    m_holding = false;
    for (protocol::Envelope& message : std::exchange(m_held, {}))
        m_messages.push_back(std::move(message));
}

std::vector<protocol::Envelope> NotificationQueue::take()
{
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_messages, {});
}

} // namespace steading::session
