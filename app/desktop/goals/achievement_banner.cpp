#include "app/desktop/goals/achievement_banner.h"

#include "app/desktop/goals/achievements_dialog.h"
#include "panels/theme/controls.h"
#include "panels/theme/icons.h"
#include "panels/words/text.h"

#include <QBoxLayout>
#include <QLabel>

namespace steading::desktop {

using theme::Role;

AchievementBanner::AchievementBanner(PanelContext& context)
    : Plate(context), m_icon(makeLabel()), m_name(makeLabel()), m_about(makeLabel({}, Role::Muted))
{
    setObjectName(QStringLiteral("achievementBanner"));
    setCursor(Qt::PointingHandCursor);
    setFixedWidth(theme::withText(300));
    QLabel* caption = makeLabel(tr("Achievement earned"), Role::Accent);
    caption->setFont(theme::font(theme::smallText, QFont::DemiBold));
    m_name->setFont(theme::titleFont(18));
    m_about->setFont(theme::font(theme::normalText - 1));
    m_about->setWordWrap(true);
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    for (QLabel* label : {caption, m_name, m_about}) {
        words->addWidget(label);
    }
    QHBoxLayout* row = makeRow({m_icon});
    row->setContentsMargins(14, 9, 14, 10);
    row->setSpacing(12);
    row->addLayout(words, 1);
    setLayout(row);

    m_life.setSingleShot(true);
    m_life.setInterval(std::chrono::seconds(7));
    connect(&m_life, &QTimer::timeout, this, &AchievementBanner::showNext);
    connect(&context, &PanelContext::published, this, &AchievementBanner::awardNewAchievements);
}

void AchievementBanner::setAllowed(bool allowed)
{
    if (std::exchange(m_allowed, allowed) != allowed) {
        m_life.stop();
        showNext();
    }
}

void AchievementBanner::awardNewAchievements(const protocol::Frame& frame)
{
    if (std::exchange(m_judged, frame.goals) == frame.goals) {
        return;
    }
    for (const protocol::AchievementRow& achievement : frame.goals->achievements) {
        const int percent = percentDone(achievement);
        if (const auto known = m_standings.find(achievement.key);
            known != m_standings.end() && known->second.bestPercent >= percent) {
            continue;
        }
        Standing& standing = m_standings[achievement.key] = storedStanding(achievement.key);
        if (standing.earned() || (!achievement.met && standing.bestPercent >= percent)) {
            continue;
        }
        standing = {achievement.met ? QDate::currentDate() : QDate(), toQString(frame.play.townName), percent};
        storeStanding(achievement.key, standing);
        if (achievement.met) {
            m_waiting.push_back(achievement);
        }
    }
    if (!m_life.isActive() && !m_waiting.empty()) {
        showNext();
    }
}

void AchievementBanner::showNext()
{
    if (m_waiting.empty() || !m_allowed) {
        hide();
        return;
    }
    const protocol::AchievementRow& achievement = m_waiting.front();
    m_icon->setPixmap(theme::icon(achievement.icon, Role::Accent).pixmap({36, 36}, devicePixelRatioF()));
    m_name->setText(nameText(achievement.name));
    m_about->setText(nameText(achievement.about));
    m_waiting.pop_front();
    m_life.start();
    show();
    raise();
    updateGeometry();
}

void AchievementBanner::paintEvent(QPaintEvent* /*event*/)
{
    paintPlate(*this, theme::colour(Role::Accent));
}

void AchievementBanner::mousePressEvent(QMouseEvent* /*event*/)
{
    showAchievements(*window(), context());
}

} // namespace steading::desktop
