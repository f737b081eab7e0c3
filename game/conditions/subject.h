// What a condition is asked of.
#pragma once

#include "game/base/time.h"

#include <optional>

namespace steading {
struct World;
}
namespace steading::history {
class History;
}

namespace steading::conditions {

/// Without a history, the names that need one (`events.KIND`, `no_rewind` and `scenario.*`) lead nowhere.
struct Subject {
    Subject(const World& alone) : world(&alone) {}
    Subject(const history::History& played, std::optional<Tick> scenarioDeadline = {});

    const World* world;
    const history::History* history = nullptr;
    std::optional<Tick> deadline; ///< Of the scenario that is being played.
};

} // namespace steading::conditions
