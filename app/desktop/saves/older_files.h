// What a player is told and asked when a file is opened: what of it had to be left out, and whether its town should
// take up this release's rules.
#pragma once

#include "panels/dock/panel.h"

namespace steading::desktop {

class ScreenFlow;

class OlderFiles : public QObject {
    Q_OBJECT

public:
    OlderFiles(QWidget& window, PanelContext& context, ScreenFlow& screens);

    /// It is made once for each town and release when the town is opened. This makes it again.
    void offerRules();

private:
    void receive(const protocol::Notification& message);
    void showMessages();
    void updateRules();

    QWidget& m_window;
    PanelContext& m_context;
    ScreenFlow& m_screens;
    protocol::GameStarted m_game;
    PendingRequest m_update;
    bool m_messagesDue = false;
};

} // namespace steading::desktop
