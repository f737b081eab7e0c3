#include "game/profile/entity_times.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace steading::profile {
namespace {

/// Charges are only appended while timing, and merged when this many have piled up.
constexpr std::size_t chargesReserved = std::size_t{1} << 16U;

auto keyOf(const EntityLabel& label)
{
    return std::tie(label.index, label.generation, label.kind, label.job);
}

} // namespace

EntityTimes::EntityTimes() : m_outer(std::exchange(detail::sinks.entityTimes, this))
{
    m_charges.reserve(chargesReserved);
}

EntityTimes::~EntityTimes()
{
    detail::sinks.entityTimes = m_outer;
}

void EntityTimes::enter(const EntityLabel& label)
{
    if (!m_open.empty()) {
        m_open.back().cycles += cycles() - m_since;
    }
    m_open.push_back({label});
    m_since = cycles();
}

void EntityTimes::leave()
{
    m_open.back().cycles += cycles() - m_since;
    if (m_charges.size() == m_charges.capacity()) {
        STEADING_ZONE("entity timers");
        mergeCharges();
        m_charges.reserve(m_charges.size() * 2);
    }
    m_charges.push_back(m_open.back());
    m_open.pop_back();
    m_since = cycles();
}

std::vector<EntityCost> EntityTimes::costs()
{
    const double microsecondsPerCycle = nanosecondsPerCycle(m_start, ClockReading::now()) / 1000;
    mergeCharges();
    std::vector<EntityCost> costs;
    costs.reserve(m_charges.size());
    for (const auto& [label, spent, calls] : m_charges) {
        costs.push_back({std::string(label.kind), std::string(label.job), label.index, label.generation,
                         static_cast<double>(spent) * microsecondsPerCycle, calls});
    }
    std::ranges::stable_sort(costs, std::greater(), &EntityCost::microseconds);
    return costs;
}

void EntityTimes::mergeCharges()
{
    std::ranges::sort(m_charges, {}, [](const Charge& charge) { return keyOf(charge.label); });
    std::size_t kept = 0;
    for (const Charge& charge : m_charges) {
        if (kept > 0 && keyOf(m_charges[kept - 1].label) == keyOf(charge.label)) {
            m_charges[kept - 1].cycles += charge.cycles;
            m_charges[kept - 1].calls += charge.calls;
        } else {
            m_charges[kept++] = charge;
        }
    }
    m_charges.resize(kept);
}

void detail::enterEntity(EntityTimes& times, const EntityLabel& label)
{
    times.enter(label);
}

void detail::leaveEntity(EntityTimes& times)
{
    times.leave();
}

} // namespace steading::profile
