#include "app/desktop/window/game_link.h"

#include <utility>

namespace steading::desktop {

GameLink::GameLink(const play::WindowOptions& options, const std::filesystem::path& savesFolder)
    : m_worker(options, savesFolder, [this] { wake(); }),
      m_context([this](protocol::Request request, protocol::RequestId id) { m_worker.send(std::move(request), id); })
{
}

void GameLink::wake()
{
    if (!m_collecting.exchange(true)) {
        QMetaObject::invokeMethod(this, &GameLink::collect, Qt::QueuedConnection);
    }
}

void GameLink::collect()
{
    STEADING_ZONE("news");
    m_collecting = false;
    // Messages are taken first, so that the frame is at least as new as anything they speak of.
    const std::vector<protocol::Envelope> messages = m_worker.takeMessages();
    if (auto frame = m_worker.newestFrame(); frame != m_context.frame()) {
        m_context.publish(std::move(frame));
    }
    for (const auto& [message, request] : messages) {
        m_context.deliver(message, request);
    }
}

} // namespace steading::desktop
