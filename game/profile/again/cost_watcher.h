// Charges time and exact work to the entity that caused them, and keeps the costliest runs of zones with arguments.
#pragma once

#include "game/profile/again/explanation.h"
#include "game/profile/clock.h"
#include "game/profile/watcher.h"

#include <tuple>

namespace steading::profile {

/// An entity is charged neither for others inside its own zone, nor for the watcher's bookkeeping.
class CostWatcher : public Watcher {
public:
    CostWatcher() = default;

    /// The tick that is about to run.
    void setTick(std::int64_t tick) { m_tick = tick; }

    void enterZone(const Site& site) override;
    void leaveZone() override;
    void addCount(const Site& site, std::int64_t amount) override;
    void addArgument(const Argument& argument) override;
    void enterEntity(const EntityLabel& label) override;
    void leaveEntity() override;

    /// In an order that depends only on what was run.
    [[nodiscard]] std::vector<EntityCost> entities() const;
    [[nodiscard]] std::vector<Cost> jobs() const;
    [[nodiscard]] std::vector<Cost> kinds() const;

private:
    struct Tally {
        std::int64_t cycles = 0;
        std::int64_t calls = 0;
        std::vector<std::pair<const Site*, std::int64_t>> counts;

        void count(const Site* site, std::int64_t amount);
        void add(const Tally& other);
        [[nodiscard]] std::int64_t work() const;
    };
    struct Call {
        const Site* site = nullptr;
        std::int64_t tick = 0;
        Tally tally;
        std::vector<Argument> arguments;
    };
    struct Entity {
        Tally tally;
        std::int64_t mostWork = -1;
        std::int64_t tick = 0;
        std::string_view job;
        std::vector<Call> calls;
    };
    struct Turn {
        EntityLabel label;
        Tally tally;
    };
    using EntityKey = std::tuple<std::string_view, std::uint32_t, std::uint32_t>;

    /// Charges the time since the last `resume`.
    void pause();
    void resume() { m_since = cycles(); }
    Entity& entityOf(const EntityLabel& label) { return m_entities[{label.kind, label.index, label.generation}]; }
    [[nodiscard]] Cost costOf(std::string name, const Tally& tally) const;

    ClockReading m_start = ClockReading::now();
    std::int64_t m_since = m_start.cycles;
    std::int64_t m_tick = 0;
    std::vector<Turn> m_turns;
    std::vector<Call> m_zones; ///< Only the first `m_zonesOpen`. The rest keep their memory.
    std::size_t m_zonesOpen = 0;
    std::map<EntityKey, Entity> m_entities;
    std::map<std::pair<std::string_view, std::string_view>, Tally> m_jobs; ///< By kind and job.
};

} // namespace steading::profile
