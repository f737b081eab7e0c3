#include "app/desktop/goals/earned.h"

#include "app/desktop/settings/stored_settings.h"
#include "panels/words/text.h"

#include <algorithm>

namespace steading::desktop {
namespace {

using protocol::AimRow;
using protocol::Bound;

QString groupOf(const std::string& key)
{
    return QStringLiteral("achievements/") + toQString(key);
}

int percentOf(const AimRow& aim)
{
    return static_cast<int>(std::clamp<std::int64_t>(aim.figure * 100 / std::max<std::int64_t>(aim.amount, 1), 0, 100));
}

} // namespace

Standing storedStanding(const std::string& key)
{
    QSettings settings = storedSettings();
    settings.beginGroup(groupOf(key));
    return {QDate::fromString(settings.value("earned").toString(), Qt::ISODate), settings.value("town").toString(),
            std::clamp(settings.value("best").toInt(), 0, 100)};
}

void storeStanding(const std::string& key, const Standing& standing)
{
    QSettings settings = storedSettings();
    settings.beginGroup(groupOf(key));
    settings.setValue("best", standing.bestPercent);
    if (standing.earned()) {
        settings.setValue("earned", standing.earnedOn.toString(Qt::ISODate));
        settings.setValue("town", standing.town);
    }
}

const AimRow* furthestAim(const protocol::AchievementRow& achievement)
{
    const AimRow* furthest = nullptr;
    for (const AimRow& aim : achievement.aims) {
        if (aim.bound == Bound::AtLeast && (furthest == nullptr || percentOf(aim) < percentOf(*furthest))) {
            furthest = &aim;
        }
    }
    return furthest;
}

int percentDone(const protocol::AchievementRow& achievement)
{
    const auto passed = [](const AimRow& aim) { return aim.bound == Bound::AtMost && !aim.met(); };
    const AimRow* furthest = furthestAim(achievement);
    if (achievement.met) {
        return 100;
    }
    if (!achievement.open || furthest == nullptr || std::ranges::any_of(achievement.aims, passed)) {
        return 0;
    }
    return std::min(percentOf(*furthest), 99);
}

} // namespace steading::desktop
