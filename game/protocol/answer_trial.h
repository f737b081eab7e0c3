// How the town would fare after each answer to the open dilemma or choice of charter, as copies of it live on.
#pragma once

#include "game/base/time.h"
#include "game/orders/commands.h"

#include <optional>
#include <vector>

namespace steading::protocol {

struct AnswerTrial;

/// A newer request cancels an older one. It never slows or changes the real town.
struct TryAnswers {
    using Answer = AnswerTrial;

    std::vector<Command> answers;
    int months = monthsPerYear;
};

struct Fortunes {
    int people = 0;
    int deaths = 0;    ///< Since the trial began, but for those of old age.
    int food = 0;      ///< In the stores.
    int leastFood = 0; ///< At the start of any month.
    int wealth = 0;    ///< The value of all else in the stores.
    int happiness = 0; ///< The mean over the months, like the next.
    int health = 0;
    int renown = 0;
    int risen = 0; ///< Steps of standing above the lowest, over all households.

    bool operator==(const Fortunes&) const = default;
};

struct AnswerTrial {
    Tick from;
    int months = 0;
    Fortunes now;
    std::vector<std::optional<Fortunes>> after; ///< For each answer; nothing for one that is refused.
};

} // namespace steading::protocol
