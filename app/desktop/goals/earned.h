// The player's achievements, which outlast every town. They are kept with the settings.
#pragma once

#include "game/protocol/goals.h"

#include <QDate>
#include <QString>

namespace steading::desktop {

struct Standing {
    QDate earnedOn; ///< Not valid until it is earned.
    QString town;   ///< That earned it.
    int bestPercent = 0;

    [[nodiscard]] bool earned() const { return earnedOn.isValid(); }
};

[[nodiscard]] Standing storedStanding(const std::string& key);
void storeStanding(const std::string& key, const Standing& standing);

/// The aim that has furthest to go, or null if there is none to go towards.
[[nodiscard]] const protocol::AimRow* furthestAim(const protocol::AchievementRow& achievement);
/// How far this town has come. It is 0 once a limit has been passed, and 100 only when it is met.
[[nodiscard]] int percentDone(const protocol::AchievementRow& achievement);

} // namespace steading::desktop
