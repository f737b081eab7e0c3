// The queue of messages on their way to the interface. Any thread may post.
#pragma once

#include "game/protocol/notification.h"

#include <functional>
#include <mutex>
#include <utility>

namespace steading::session {

class NotificationQueue {
public:
    /// `onPost` is called, on the posting thread, for each message that is not held back.
    explicit NotificationQueue(std::function<void()> onPost = {}) : m_onPost(std::move(onPost)) {}

    void post(protocol::Notification message, protocol::RequestId request = protocol::RequestId::None);

    /// Is never held back: the next frame comes only when the game has started, too late for its progress.
    void postProgress(protocol::StartProgress progress);

    /// What is posted between these two cannot be taken before the second, so it never comes ahead of its frame.
    void hold();
    void release();

    std::vector<protocol::Envelope> take();

private:
    std::function<void()> m_onPost;
    std::mutex m_mutex;
    std::vector<protocol::Envelope> m_messages;
    std::vector<protocol::Envelope> m_held;
    bool m_holding = false;
};

} // namespace steading::session
