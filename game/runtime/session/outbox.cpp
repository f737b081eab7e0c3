#include "game/runtime/session/outbox.h"

namespace steading::runtime {

void Outbox::post(protocol::Message message)
{
    std::unique_lock lock(m_mutex);
    const bool held = m_holding;
    (held ? m_held : m_messages).push_back(std::move(message));
    lock.unlock();
    if (!held && m_onPost)
        m_onPost();
}

void Outbox::postProgress(protocol::StartProgress progress)
{
    std::unique_lock lock(m_mutex);
    m_messages.emplace_back(progress);
    lock.unlock();
    if (m_onPost)
        m_onPost();
}

void Outbox::hold()
{
    const std::scoped_lock lock(m_mutex);
    m_holding = true;
}

void Outbox::release()
{
    const std::scoped_lock lock(m_mutex);
    m_holding = false;
    for (protocol::Message& message : std::exchange(m_held, {}))
        m_messages.push_back(std::move(message));
}

bool Outbox::postFailure(const Result<>& result)
{
    if (!result)
        post(protocol::Failure{result.error().message});
    return static_cast<bool>(result);
}

std::vector<protocol::Message> Outbox::take()
{
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_messages, {});
}

} // namespace steading::runtime
