// The wait for one request's answer or failure. It is over when this goes or is assigned to, so whoever keeps one for a
// kind of request hears only of the latest. The game's work goes on unless it is cancelled.
#pragma once

#include <QObject>

#include <functional>
#include <utility>

namespace steading {

class PendingRequest {
public:
    PendingRequest() = default;
    PendingRequest(QMetaObject::Connection listener, std::function<void()> cancel)
        : m_listener(std::move(listener)), m_cancel(std::move(cancel))
    {
    }
    PendingRequest(PendingRequest&& other) noexcept
        : m_listener(std::move(other.m_listener)), m_cancel(std::exchange(other.m_cancel, {}))
    {
    }
    ~PendingRequest() { QObject::disconnect(m_listener); }

    PendingRequest& operator=(PendingRequest other) noexcept
    {
        m_listener.swap(other.m_listener);
        m_cancel.swap(other.m_cancel);
        return *this;
    }

    /// Has the game give the work up. No callback runs after this.
    void cancel()
    {
        if (m_cancel) {
            m_cancel();
        }
        *this = {};
    }

private:
    QMetaObject::Connection m_listener;
    std::function<void()> m_cancel;
};

} // namespace steading
