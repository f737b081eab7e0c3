// A paused session in a folder of its own, asked one thing at a time.
#pragma once

#include "game/session/session.h"

#include <QDeadlineTimer>
#include <QTemporaryDir>
#include <QTest>

namespace steading::session {

class DrivenSession {
public:
    explicit DrivenSession(const protocol::StartOptions& start)
        : m_session(*Session::open({.play = {.start = start}, .paused = true}, path("saves"), m_notifications)),
          m_frame(m_session->update())
    {
    }

    std::string path(const char* name) const { return m_folder.filePath(name).toStdString(); }
    const play::Game& game() const { return m_session->game(); }
    const protocol::Frame& frame() const { return *m_frame; }

    void send(protocol::Request request, protocol::RequestId id = protocol::RequestId::None)
    {
        m_session->handle(std::move(request), id);
    }
    std::vector<protocol::Envelope> takeMessages() { return m_notifications.take(); }
    void update() { m_frame = m_session->update(); }

    /// Updates until whatever the request began is over, and once more, so that every report has caught up.
    void ask(protocol::Request request)
    {
        m_session->handle(std::move(request));
        do
            m_frame = m_session->update();
        while (m_frame->play.seekProgress || m_frame->play.scriptRunning || !m_frame->play.paused);
        m_frame = m_session->update();
    }

    template <class Answer>
    Answer answerTo(protocol::Request request)
    {
        m_notifications.take();
        ask(std::move(request));
        for (const QDeadlineTimer deadline(std::chrono::minutes(5)); !deadline.hasExpired(); QTest::qSleep(2)) {
            for (const protocol::Envelope& envelope : m_notifications.take())
                if (const auto* answer = std::get_if<Answer>(&envelope.message);
                    answer && protocol::endsItsRequest(*answer))
                    return *answer;
            m_frame = m_session->update();
        }
        throw std::runtime_error("no answer came");
    }

private:
    QTemporaryDir m_folder;
    NotificationQueue m_notifications;
    std::unique_ptr<Session> m_session;
    std::shared_ptr<const protocol::Frame> m_frame;
};

} // namespace steading::session
