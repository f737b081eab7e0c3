// Per-entity timers. They cost too much to leave on, so they run only while a moment is run again.
#pragma once

#include "game/profile/clock.h"
#include "game/profile/watcher.h"

#include <string>
#include <vector>

namespace steading::profile {

/// The time that one entity spent on one job.
struct EntityCost {
    std::string kind;
    std::string job;
    std::uint32_t index = 0;
    std::uint32_t generation = 0;
    double microseconds = 0;
    std::int64_t calls = 0;
};

/// Turns on the entity zones of the thread that constructs it, until it is destroyed.
class EntityTimes : public Watcher {
public:
    EntityTimes();

    void enterEntity(const EntityLabel& label) override;
    void leaveEntity() override;

    /// Costliest first. An entity is not charged for the zones of others inside its own.
    [[nodiscard]] std::vector<EntityCost> costs();

private:
    struct Tally {
        EntityLabel label;
        std::int64_t cycles = 0;
        std::int64_t calls = 1;
    };

    void mergeTallies();

    ClockReading m_start = ClockReading::now();
    std::int64_t m_since = 0; ///< When the innermost open zone last started or resumed.
    std::vector<Tally> m_open;
    std::vector<Tally> m_tallies;
};

} // namespace steading::profile
