// Notices when the town earns an achievement that the player does not have, keeps it, and says so over the view.
#pragma once

#include "app/desktop/goals/earned.h"
#include "panels/dock/plate.h"

#include <QCoreApplication>

#include <deque>
#include <map>

class QLabel;

namespace steading::desktop {

class AchievementBanner : public Plate {
    Q_DECLARE_TR_FUNCTIONS(AchievementBanner)

public:
    explicit AchievementBanner(PanelContext& context);

    /// While the window shows another screen, what is earned waits to be announced.
    void setAllowed(bool allowed);

private:
    void present(const protocol::Frame& /*frame*/) override {}
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void awardNewAchievements(const protocol::Frame& frame);
    void showNext();

    QLabel* m_icon;
    QLabel* m_name;
    QLabel* m_about;
    bool m_allowed = false;
    QTimer m_life;
    std::deque<protocol::AchievementRow> m_waiting;
    std::shared_ptr<const protocol::GoalsReport> m_judged;
    std::map<std::string, Standing> m_standings; // Spares reading the settings for every report.
};

} // namespace steading::desktop
