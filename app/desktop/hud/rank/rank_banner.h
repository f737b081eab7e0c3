// Greets a new rank, and shows what it opens.
#pragma once

#include "game/protocol/catalogue.h"
#include "panels/dock/plate.h"

#include <QCoreApplication>

class QGridLayout;
class QLabel;

namespace steading::desktop {

class RankBanner : public Plate {
    Q_DECLARE_TR_FUNCTIONS(RankBanner)

public:
    explicit RankBanner(PanelContext& context);

    /// It shows only while the town does.
    void setAllowed(bool allowed);
    /// False if it was not showing.
    bool dismiss();

private:
    void present(const protocol::Frame& frame) override;
    void receive(const protocol::Notification& message) override;
    void paintEvent(QPaintEvent* event) override;
    void greet(const Event& event, const protocol::Frame& frame);
    void listOpened(RankKind rank, const protocol::Frame& frame);

    QLabel* m_name;
    QLabel* m_about;
    QLabel* m_standings;
    QGridLayout* m_opened;
    QTimer m_life;
    Tick m_since;
    bool m_allowed = false;
};

} // namespace steading::desktop
