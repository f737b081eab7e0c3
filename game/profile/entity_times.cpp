#include "game/profile/entity_times.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace steading::profile {
namespace {

/// Tallies are only appended while timing, and merged when this many have piled up.
constexpr std::size_t talliesReserved = std::size_t{1} << 16U;

auto keyOf(const EntityLabel& label)
{
    return std::tie(label.index, label.generation, label.kind, label.job);
}

} // namespace

EntityTimes::EntityTimes()
{
    m_tallies.reserve(talliesReserved);
}

void EntityTimes::enterEntity(const EntityLabel& label)
{
    if (!m_open.empty()) {
        m_open.back().cycles += cycles() - m_since;
    }
    m_open.push_back({label});
    m_since = cycles();
}

void EntityTimes::leaveEntity()
{
    m_open.back().cycles += cycles() - m_since;
    if (m_tallies.size() == m_tallies.capacity()) {
        STEADING_ZONE("entity timers");
        mergeTallies();
        m_tallies.reserve(m_tallies.size() * 2);
    }
    m_tallies.push_back(m_open.back());
    m_open.pop_back();
    m_since = cycles();
}

std::vector<EntityCost> EntityTimes::costs()
{
    const double microsecondsPerCycle = nanosecondsPerCycle(m_start, ClockReading::now()) / 1000;
    mergeTallies();
    std::vector<EntityCost> costs;
    costs.reserve(m_tallies.size());
    for (const auto& [label, spent, calls] : m_tallies) {
        costs.push_back({std::string(label.kind), std::string(label.job), label.index, label.generation,
                         static_cast<double>(spent) * microsecondsPerCycle, calls});
    }
    std::ranges::stable_sort(costs, std::greater(), &EntityCost::microseconds);
    return costs;
}

void EntityTimes::mergeTallies()
{
    std::ranges::sort(m_tallies, {}, [](const Tally& tally) { return keyOf(tally.label); });
    std::size_t kept = 0;
    for (const Tally& tally : m_tallies) {
        if (kept > 0 && keyOf(m_tallies[kept - 1].label) == keyOf(tally.label)) {
            m_tallies[kept - 1].cycles += tally.cycles;
            m_tallies[kept - 1].calls += tally.calls;
        } else {
            m_tallies[kept++] = tally;
        }
    }
    m_tallies.resize(kept);
}

} // namespace steading::profile
