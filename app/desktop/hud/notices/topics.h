// What notices are about, and which of those topics the player has muted.
#pragma once

#include "game/orders/event.h"

#include <QString>

#include <optional>

namespace steading::desktop {

STEADING_ENUM(Topic, Lives, Deaths, Hardship, Shortages, Buildings, Households, Rank, Disasters, Visitors, Council,
              Forecast);

/// None for what is too slight ever to be a notice.
[[nodiscard]] std::optional<Topic> topicOf(const Event& event);
[[nodiscard]] QString topicText(Topic topic);

[[nodiscard]] bool isMuted(Topic topic);
void setMuted(Topic topic, bool muted);

/// Whether the player wants to be told of it. The list of past notices has it regardless.
[[nodiscard]] bool worthANotice(const Event& event);

} // namespace steading::desktop
