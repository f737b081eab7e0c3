#include "game/profile/recording.h"

#include "game/profile/analysis/hitches.h"
#include "game/profile/formats/log_text.h"
#include "game/profile/machine.h"
#include "game/profile/sites.h"
#include "game/profile/touched_memory.h"

#include <fmt/format.h>

#include <algorithm>

namespace steading::profile {
namespace {

constexpr std::uint64_t iterationsPerSummary = 600;

void addGpuTimeTo(Track& track, std::size_t iteration, std::string_view phase, std::int64_t nanoseconds)
{
    TimeColumn& column = track.gpuPhases[columnNamed(track.gpuPhases, phase, track)];
    const double microseconds = static_cast<double>(nanoseconds) / 1000;
    column.values[iteration] += static_cast<float>(microseconds);
    column.total += microseconds;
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
    : m_limits(limits), m_memory(makeTouchedMemory(limits.bytesSetAside())),
      m_profile{.machine = thisMachine(),
                .updates = {.iterations = std::pmr::deque<Iteration>(m_memory.get())},
                .zones = std::pmr::deque<ZoneRun>(m_memory.get())}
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

    Fillers& fillers = m_fillers.at(static_cast<std::size_t>(finished.kind));
    fillers.phases.append(track.phases, track, finished.ownCycles, finished.nanosecondsPerCycle / 1000);
    fillers.counters.append(track.counters, track, finished.counts, 1);
    for (TimeColumn& column : track.gpuPhases) {
        column.values.emplace_back();
    }
    for (std::size_t site = 0; site < finished.gpuNanoseconds.size(); ++site) {
        if (const std::int64_t nanoseconds = std::exchange(finished.gpuNanoseconds[site], 0); nanoseconds > 0) {
            addGpuTimeTo(track, track.iterations.size() - 1, siteNumbered(site).name, nanoseconds);
        }
    }

    if (finished.kind == IterationKind::Frame || iteration.moment.ticks > 0) {
        addToMonth(track);
    }
    if (finished.kind == IterationKind::Update) {
        addRouteTables(m_profile.routeTablesBuilt, iteration, finished.routeTablesBuilt);
    }
    const bool mayBeHitch = iteration.busyUs >= m_profile.thresholds.milliseconds * 1000;
    if (finished.kind != IterationKind::Task && (mayBeHitch || m_logLevel == LogLevel::All)) {
        checkLatestForHitch(finished.kind);
    }
    if (track.iterations.size() > m_limits.iterationsPerTrack) {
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
    addGpuTimeTo(frames, frame - frames.forgotten, phase, nanoseconds);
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
    std::ranges::copy(zones, std::back_inserter(ring));
    if (const std::size_t room = m_limits.zoneBytes / sizeof(ZoneRun); ring.size() > room) {
        const std::size_t excess = ring.size() - room + (room / 1024); // So that few iterations have this to do.
        ring.erase(ring.begin(), ring.begin() + static_cast<std::ptrdiff_t>(excess));
        m_profile.zonesForgotten += excess;
    }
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
