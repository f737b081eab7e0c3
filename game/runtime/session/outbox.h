// The queue of messages on their way to the interface. Any thread may post.
#pragma once

#include "game/base/result.h"
#include "game/protocol/message.h"

#include <functional>
#include <mutex>
#include <utility>

namespace steading::runtime {

class Outbox {
public:
    /// `onPost` is called, on the posting thread, for each message that is not held back.
    explicit Outbox(std::function<void()> onPost = {}) : m_onPost(std::move(onPost)) {}

    void post(protocol::Message message);

    /// Is never held back, since the frame that it would wait for is the end of the work that it reports on.
    void postProgress(protocol::StartProgress progress);

    /// Posts a Failure, unless the result is a success. True for a success.
    bool postFailure(const Result<>& result);

    /// What is posted between these two cannot be taken before the second, so it never comes ahead of its frame.
    void hold();
    void release();

    std::vector<protocol::Message> take();

private:
    std::function<void()> m_onPost;
    std::mutex m_mutex;
    std::vector<protocol::Message> m_messages;
    std::vector<protocol::Message> m_held;
    bool m_holding = false;
};

} // namespace steading::runtime
