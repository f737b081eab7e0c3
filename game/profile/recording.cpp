#include "game/profile/recording.h"

#include "game/profile/analysis/hitches.h"
#include "game/profile/formats/log_text.h"
#include "game/profile/machine.h"
#include "game/profile/ring_memory.h"
#include "game/profile/sites.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

namespace steading::profile {
namespace {

constexpr std::uint64_t iterationsPerSummary = 600;

template <typename Value>
std::size_t columnNamed(std::vector<Column<Value>>& columns, std::string_view name, std::size_t iterations)
{
    const auto found = std::ranges::find(columns, name, &Column<Value>::name);
    const auto index = static_cast<std::size_t>(found - columns.begin());
    if (index == columns.size()) {
        columns.push_back({std::string(name), std::deque<Value>(iterations)});
    }
    return index;
}

/// Gives every column its value for the last of `iterations`.
template <typename Value>
void appendRow(std::vector<Column<Value>>& columns, std::vector<std::uint16_t>& columnOfSite, std::size_t iterations,
               std::span<const std::int64_t> tally, double scale)
{
    for (Column<Value>& column : columns) {
        column.values.emplace_back();
    }
    columnOfSite.resize(std::max(columnOfSite.size(), tally.size()));
    for (std::size_t site = 0; site < tally.size(); ++site) {
        if (tally[site] <= 0) {
            continue;
        }
        if (columnOfSite[site] == 0) {
            const std::size_t index = columnNamed(columns, siteNumbered(site).name, iterations);
            columnOfSite[site] = static_cast<std::uint16_t>(index + 1);
        }
        Column<Value>& column = columns[columnOfSite[site] - 1U];
        const double amount = static_cast<double>(tally[site]) * scale;
        const double most = std::numeric_limits<Value>::max();
        column.values.back() = static_cast<Value>(std::min(column.values.back() + amount, most));
        column.total += amount;
    }
}

void addToMonth(Track& track)
{
    const Moment& moment = track.iterations.back().moment;
    MonthTotals& month = track.months[moment.month];
    month.population = moment.population;
    month.iterations += 1;
    month.ticks += moment.ticks;
    month.phasesUs.resize(track.phases.size());
    for (std::size_t phase = 0; phase < track.phases.size(); ++phase) {
        month.phasesUs[phase] += track.phases[phase].values.back();
    }
}

void addRouteTables(std::deque<RouteTableBuilt>& log, const Iteration& update, std::span<const std::uint32_t> clusters)
{
    constexpr std::size_t mostRouteTables = 65'536;
    for (const std::uint32_t cluster : clusters) {
        log.push_back({update.endNs, cluster});
        if (log.size() > mostRouteTables) {
            log.pop_front();
        }
    }
}

void forgetOldest(Track& track)
{
    const auto shorten = [](auto& column) { column.values.pop_front(); };
    track.iterations.pop_front();
    std::ranges::for_each(track.phases, shorten);
    std::ranges::for_each(track.gpuPhases, shorten);
    std::ranges::for_each(track.counters, shorten);
    ++track.forgotten;
}

} // namespace

std::optional<LogLevel> logLevelNamed(std::string_view name)
{
    if (name.empty() || name == "0") {
        return LogLevel::Off;
    }
    if (name == "hitches") {
        return LogLevel::Hitches;
    }
    if (name == "all" || name == "1") {
        return LogLevel::All;
    }
    return std::nullopt;
}

Recording::Recording(const RecordingLimits& limits)
    : m_limits(limits), m_ringMemory(makeRingMemory(limits.zoneBytes)),
      m_profile{.machine = thisMachine(), .zones = std::pmr::deque<ZoneRun>(m_ringMemory.get())}
{
}

void Recording::setLog(LogLevel level, LogWriter writer)
{
    const std::scoped_lock lock(m_mutex);
    m_logLevel = level;
    m_log = std::move(writer);
    if (!m_log) {
        m_log = [](std::string_view lines) { fmt::print(stderr, "{}", lines); };
    }
}

void Recording::setThresholds(const HitchThresholds& thresholds)
{
    const std::scoped_lock lock(m_mutex);
    m_profile.thresholds = thresholds;
    redetectHitches(m_profile);
}

void Recording::setGpuName(std::string_view name)
{
    const std::scoped_lock lock(m_mutex);
    m_profile.machine.gpu = name;
}

void Recording::setMemory(std::string_view part, std::int64_t bytes)
{
    const std::scoped_lock lock(m_mutex);
    if (const auto known = m_profile.memoryBytes.find(part); known != m_profile.memoryBytes.end()) {
        known->second = bytes;
    } else {
        m_profile.memoryBytes.emplace(part, bytes);
    }
}

void Recording::noteHash(std::int64_t tick, std::uint64_t hash)
{
    const std::scoped_lock lock(m_mutex);
    m_profile.hashes[tick] = hash;
    if (m_profile.hashes.size() > m_limits.iterationsPerTrack) {
        m_profile.hashes.erase(m_profile.hashes.begin());
    }
}

void Recording::keepExplanation(Explanation explanation)
{
    const std::scoped_lock lock(m_mutex);
    profile::keepExplanation(m_profile, std::move(explanation));
}

std::uint16_t Recording::claimThread(std::string_view name)
{
    const std::scoped_lock lock(m_mutex);
    // Short-lived threads take turns at a slot, so that zones in one slot never overlap.
    auto slot = std::ranges::find_if(
        m_threads, [&](const ThreadSlot& candidate) { return candidate.name == name && !candidate.claimed; });
    if (slot == m_threads.end()) {
        const auto namesakes = std::ranges::count(m_threads, name, &ThreadSlot::name);
        m_profile.threads.push_back(namesakes == 0 ? std::string(name) : fmt::format("{} {}", name, namesakes + 1));
        slot = m_threads.insert(slot, {std::string(name)});
    }
    slot->claimed = true;
    return static_cast<std::uint16_t>(slot - m_threads.begin());
}

void Recording::releaseThread(std::uint16_t thread)
{
    const std::scoped_lock lock(m_mutex);
    m_threads.at(thread).claimed = false;
}

void Recording::add(const FinishedIteration& finished)
{
    const std::scoped_lock lock(m_mutex);
    Track& track = m_profile.track(finished.kind);
    Iteration iteration = finished.iteration;
    if (finished.kind != IterationKind::Frame && !m_profile.frames.iterations.empty()) {
        iteration.moment.camera = m_profile.frames.iterations.back().moment.camera;
    }
    if (!track.iterations.empty()) {
        // Tasks on two threads may reach the lock in the wrong order, and searches need them sorted.
        iteration.endNs = std::max(iteration.endNs, track.iterations.back().endNs);
    }
    addZones(iteration, finished.zones);
    track.iterations.push_back(iteration);

    ColumnsOfSites& columns = m_columns.at(static_cast<std::size_t>(finished.kind));
    const std::size_t iterations = track.iterations.size();
    appendRow(track.phases, columns.phases, iterations, finished.ownCycles, finished.nanosecondsPerCycle / 1000);
    appendRow(track.gpuPhases, columns.gpuPhases, iterations, finished.gpuNanoseconds, 1.0 / 1000);
    appendRow(track.counters, columns.counters, iterations, finished.counts, 1);

    if (finished.kind == IterationKind::Frame || iteration.moment.ticks > 0) {
        addToMonth(track);
    }
    if (finished.kind == IterationKind::Update) {
        addRouteTables(m_profile.routeTablesBuilt, iteration, finished.routeTablesBuilt);
    }
    if (finished.kind != IterationKind::Task) {
        checkLatestForHitch(finished.kind);
    }
    if (iterations > m_limits.iterationsPerTrack) {
        forgetOldest(track);
    }
}

std::uint64_t Recording::framesAdded() const
{
    const std::scoped_lock lock(m_mutex);
    return m_profile.frames.forgotten + m_profile.frames.iterations.size();
}

void Recording::addGpuTime(std::string_view phase, std::uint64_t frame, std::int64_t nanoseconds)
{
    const std::scoped_lock lock(m_mutex);
    Track& frames = m_profile.frames;
    if (frame < frames.forgotten || frame >= frames.forgotten + frames.iterations.size()) {
        return;
    }
    TimeColumn& column = frames.gpuPhases[columnNamed(frames.gpuPhases, phase, frames.iterations.size())];
    const double microseconds = static_cast<double>(nanoseconds) / 1000;
    column.values[frame - frames.forgotten] += static_cast<float>(microseconds);
    column.total += microseconds;
}

void Recording::addZones(Iteration& iteration, std::span<const ZoneRun> zones)
{
    for (std::size_t number = m_profile.sites.size(); number < siteCount(); ++number) {
        const Site& site = siteNumbered(number);
        m_profile.sites.push_back({site.name, sourcePath(site.file), site.line});
    }
    std::pmr::deque<ZoneRun>& ring = m_profile.zones;
    iteration.firstZone = m_profile.zonesForgotten + ring.size();
    iteration.zoneCount = static_cast<std::uint32_t>(zones.size());
    ring.insert(ring.end(), zones.begin(), zones.end());
    const std::size_t excess = ring.size() - std::min(ring.size(), m_limits.zoneBytes / sizeof(ZoneRun));
    ring.erase(ring.begin(), ring.begin() + static_cast<std::ptrdiff_t>(excess));
    m_profile.zonesForgotten += excess;
}

void Recording::checkLatestForHitch(IterationKind kind)
{
    const Track& track = m_profile.track(kind);
    const std::size_t iterations = track.iterations.size();
    if (std::optional<Hitch> hitch = detectHitch(m_profile, kind, iterations - 1)) {
        if (m_logLevel != LogLevel::Off) {
            m_log(hitchText(*hitch));
        }
        keepHitch(m_profile, std::move(*hitch));
    }
    if (m_logLevel == LogLevel::All && (track.forgotten + iterations) % iterationsPerSummary == 0) {
        const IterationRange recent{iterations - std::min<std::size_t>(iterations, iterationsPerSummary), iterations};
        m_log(summaryText(track, kind, recent));
    }
}

} // namespace steading::profile
