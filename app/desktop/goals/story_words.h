// The stories of a death and of a town's downfall, in plain sentences.
#pragma once

#include "game/protocol/death_story.h"
#include "game/protocol/goals.h"

#include <QStringList>

namespace steading::desktop {

struct StoryText {
    QString name;
    QString ending;    ///< How and when they died.
    QStringList life;  ///< Who they were.
    QStringList steps; ///< What led to it, by date.
    QStringList lacks; ///< How things stood at the last.
    QStringList remedies;
};

[[nodiscard]] StoryText storyText(const protocol::DeathStory& story, const protocol::Catalogue& catalogue);
[[nodiscard]] QString downfallText(const protocol::Downfall& downfall);

/// The start of a month so long before a trouble began that there is time to build against it.
[[nodiscard]] Tick inTimeBefore(Tick began);

} // namespace steading::desktop
