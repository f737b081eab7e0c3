// The wait for one request's answer or failure. It is over when this goes or is assigned to, so whoever keeps one for a
// kind of request hears only of the latest.
#pragma once

#include <QObject>

#include <utility>

namespace steading {

class PendingRequest {
public:
    PendingRequest() = default;
    explicit PendingRequest(QMetaObject::Connection listener) : m_listener(std::move(listener)) {}
    PendingRequest(PendingRequest&& other) noexcept : m_listener(std::move(other.m_listener)) {}
    ~PendingRequest() { QObject::disconnect(m_listener); }

    PendingRequest& operator=(PendingRequest other) noexcept
    {
        m_listener.swap(other.m_listener);
        return *this;
    }

private:
    QMetaObject::Connection m_listener;
};

} // namespace steading
