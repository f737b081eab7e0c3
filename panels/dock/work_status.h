// A dock's line of status, which waits for one long request at a time: it shows how far that has come, has a button
// that cancels it, and says why it failed. It is always at least a line high, so that nothing moves when work begins.
#pragma once

#include "panels/dock/panel_context.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;
class QToolButton;

namespace steading {

class WorkStatus : public QWidget {
    Q_OBJECT

public:
    explicit WorkStatus(PanelContext& context);

    /// Cancels the request before it, and says `doing` until this one ends. `onAnswer` gets every part of the answer.
    /// The line is empty by the time of the last, so that it can say what was found. With no words, for
    /// work that nobody has asked for, the bar shows only if it takes a while.
    template <protocol::HasAnswer Request>
    void ask(const QString& doing, Request request, PanelContext::OnAnswer<Request> onAnswer)
    {
        begin(doing);
        const auto answered = [this, onAnswer = std::move(onAnswer)](const typename Request::Answer& answer) {
            if (protocol::endsItsRequest(answer)) {
                end();
            }
            onAnswer(answer);
        };
        m_request = m_context.ask(
            std::move(request), answered, [this](const QString& why) { fail(why); },
            [this](const protocol::WorkProgress& progress) { showProgress(progress); });
    }

    [[nodiscard]] bool working() const { return m_working; }
    /// Cancels any request, and empties the line.
    void clear();
    void say(const QString& text, theme::Role role = theme::Role::Muted);
    [[nodiscard]] QString text() const;

signals:
    /// The request has ended without its answer: it failed, or the user or the game cancelled it.
    void givenUp();

private:
    void begin(const QString& doing);
    void end();
    void fail(const QString& why);
    void showProgress(const protocol::WorkProgress& progress);
    void stopWorking();
    void showBar(bool shown);

    PanelContext& m_context;
    QLabel* m_text;
    QProgressBar* m_bar;
    QToolButton* m_cancel;
    QTimer m_patience;
    PendingRequest m_request;
    bool m_working = false;
};

} // namespace steading
