#include "game/profile/again/cost_watcher.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace steading::profile {
namespace {

constexpr std::size_t callsKeptOfEntity = 8;

} // namespace

void CostWatcher::Tally::count(const Site* site, std::int64_t amount)
{
    const auto known = std::ranges::find(counts, site, [](const auto& count) { return count.first; });
    if (known != counts.end()) {
        known->second += amount;
    } else if (amount != 0) {
        counts.emplace_back(site, amount);
    }
}

void CostWatcher::Tally::add(const Tally& other)
{
    cycles += other.cycles;
    calls += other.calls;
    for (const auto& [site, amount] : other.counts) {
        count(site, amount);
    }
}

std::int64_t CostWatcher::Tally::work() const
{
    return std::accumulate(counts.begin(), counts.end(), std::int64_t{0},
                           [](std::int64_t sum, const auto& count) { return sum + count.second; });
}

void CostWatcher::pause()
{
    const std::int64_t spent = cycles() - m_since;
    if (!m_turns.empty()) {
        m_turns.back().tally.cycles += spent;
    }
    for (Call& zone : std::span(m_zones).first(m_zonesOpen)) {
        zone.tally.cycles += spent;
    }
}

void CostWatcher::enterZone(const Site& site)
{
    pause();
    m_zones.resize(std::max(m_zones.size(), m_zonesOpen + 1));
    Call& zone = m_zones[m_zonesOpen++];
    zone.site = &site;
    zone.tick = m_tick;
    zone.tally.cycles = 0;
    zone.tally.calls = 1;
    zone.tally.counts.clear();
    zone.arguments.clear();
    resume();
}

void CostWatcher::leaveZone()
{
    if (m_zonesOpen == 0) {
        return;
    }
    pause();
    if (const Call& zone = m_zones[--m_zonesOpen]; !zone.arguments.empty()) {
        std::vector<Call>& calls = entityOf(m_turns.empty() ? EntityLabel() : m_turns.back().label).calls;
        const auto workOfCall = [](const Call& call) { return call.tally.work(); };
        calls.insert(std::ranges::upper_bound(calls, workOfCall(zone), std::greater(), workOfCall), zone);
        calls.resize(std::min(calls.size(), callsKeptOfEntity));
    }
    resume();
}

void CostWatcher::addCount(const Site& site, std::int64_t amount)
{
    pause();
    if (!m_turns.empty()) {
        m_turns.back().tally.count(&site, amount);
    }
    for (Call& zone : std::span(m_zones).first(m_zonesOpen)) {
        zone.tally.count(&site, amount);
    }
    resume();
}

void CostWatcher::addArgument(const Argument& argument)
{
    if (m_zonesOpen > 0) {
        m_zones[m_zonesOpen - 1].arguments.push_back(argument);
    }
}

void CostWatcher::enterEntity(const EntityLabel& label)
{
    pause();
    m_turns.push_back({label, {.calls = 1}});
    resume();
}

void CostWatcher::leaveEntity()
{
    pause();
    const auto& [label, tally] = m_turns.back();
    Entity& entity = entityOf(label);
    entity.tally.add(tally);
    if (tally.work() > entity.mostWork) {
        entity.mostWork = tally.work();
        entity.tick = m_tick;
        entity.job = label.job;
    }
    m_jobs[{label.kind, label.job}].add(tally);
    m_turns.pop_back();
    resume();
}

Cost CostWatcher::costOf(std::string name, const Tally& tally) const
{
    const double microsecondsPerCycle = nanosecondsPerCycle(m_start, ClockReading::now()) / 1000;
    Cost cost{std::move(name), static_cast<double>(tally.cycles) * microsecondsPerCycle, tally.calls};
    for (const auto& [site, amount] : tally.counts) {
        cost.counts[site->name] += amount;
    }
    return cost;
}

std::vector<EntityCost> CostWatcher::entities() const
{
    std::vector<EntityCost> entities;
    for (const auto& [key, entity] : m_entities) {
        const auto& [kind, index, generation] = key;
        EntityCost cost{.kind = std::string(kind),
                        .index = index,
                        .generation = generation,
                        .tick = kind.empty() ? entity.calls.front().tick : entity.tick,
                        .job = std::string(entity.job)};
        Tally ofCalls;
        for (const Call& call : entity.calls) {
            ofCalls.add(call.tally);
            ZoneCall& listed = cost.calls.emplace_back(ZoneCall{costOf(call.site->name, call.tally), call.tick});
            for (const auto& [name, value, y] : call.arguments) {
                listed.arguments.push_back({name, value, y.value_or(0), y.has_value()});
            }
        }
        cost.cost = costOf(generation == 0 ? std::string(kind) : fmt::format("{}[{}]", kind, index),
                           kind.empty() ? ofCalls : entity.tally);
        entities.push_back(std::move(cost));
    }
    return entities;
}

std::vector<Cost> CostWatcher::jobs() const
{
    std::vector<Cost> jobs;
    jobs.reserve(m_jobs.size());
    for (const auto& [key, tally] : m_jobs) {
        jobs.push_back(costOf(fmt::format("{} ({})", key.second, key.first), tally));
    }
    return jobs;
}

std::vector<Cost> CostWatcher::kinds() const
{
    std::map<std::string_view, Tally> tallies;
    for (const auto& [key, tally] : m_jobs) {
        tallies[key.first].add(tally);
    }
    std::vector<Cost> kinds;
    kinds.reserve(tallies.size());
    for (const auto& [kind, tally] : tallies) {
        kinds.push_back(costOf(std::string(kind), tally));
    }
    return kinds;
}

} // namespace steading::profile
