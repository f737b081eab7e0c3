#include "game/profile/recorder.h"

#include "game/profile/again/rerun_marks.h"
#include "game/profile/allocations.h"
#include "game/profile/recording.h"
#include "game/profile/watcher.h"

#include <algorithm>
#include <span>
#include <utility>

namespace steading::profile {
namespace {

/// A long seek would flush the whole ring. Past this many zones an iteration keeps only its outermost,
/// though its phase totals stay exact.
constexpr std::size_t zonesPerIteration = 32'768;
constexpr std::size_t outermostZonesPerIteration = 256;
constexpr std::int64_t longestWaitNs = 250'000'000;
/// At most a millisecond.
constexpr std::int64_t cyclesBetweenProcessorReadings = 1'000'000;

std::int64_t scaled(std::int64_t cycleCount, double scale)
{
    return static_cast<std::int64_t>(static_cast<double>(cycleCount) * scale);
}

} // namespace

Recorder::Recorder(Recording& recording, std::string_view threadName)
    : m_recording(&recording), m_outer(std::exchange(detail::sinks.recorder, this)),
      m_thread(recording.claimThread(threadName))
{
    m_closed.reserve(zonesPerIteration + outermostZonesPerIteration);
}

Recorder::~Recorder()
{
    if (!m_closed.empty()) {
        end(IterationKind::Task);
    }
    m_recording->releaseThread(m_thread);
    detail::sinks.recorder = m_outer;
}

void Recorder::begin()
{
    if (!m_start && !m_closed.empty() && hasRested()) {
        end(IterationKind::Task);
    }
    start();
}

void Recorder::start()
{
    if (!m_start) {
        const std::int64_t now = cycles();
        cutOpenZones(now);
        m_start = {now, m_open[0].inChildren, allocationCount(), waitedNs(now)};
    }
}

/// The thread's clock is dear beside a short iteration, so it is read only when much waiting could have happened.
std::int64_t Recorder::waitedNs(std::int64_t now)
{
    if (now - m_waitedAsOf > cyclesBetweenProcessorReadings) {
        m_waitedNs = wallNanoseconds() - processorNanoseconds();
        m_waitedAsOf = now;
    }
    return m_waitedNs;
}

bool Recorder::hasRested() const
{
    const ClockReading now = ClockReading::now();
    const std::int64_t inZones = scaled(m_open[0].inChildren, nanosecondsPerCycle(m_lastReading, now));
    return now.nanoseconds - m_lastReading.nanoseconds - inZones > longestWaitNs;
}

void Recorder::end(IterationKind kind, const Moment& moment)
{
    start();
    const ClockReading now = ClockReading::now();
    const IterationStart begun = std::exchange(m_start, std::nullopt).value_or(IterationStart());
    const std::uint64_t allocations = allocationCount() - begun.allocations;
    cutOpenZones(now.cycles);

    const double scale = nanosecondsPerCycle(m_lastReading, now);
    const std::int64_t busy = begun.inZonesBefore + now.cycles - begun.cycles;
    m_ownTime[0] = std::max<std::int64_t>(busy - std::exchange(m_open[0].inChildren, 0), 0);
    convertZones(scale);

    Iteration iteration;
    iteration.endNs = now.nanoseconds - m_recording->originNs();
    iteration.startNs = iteration.endNs - scaled(now.cycles - begun.cycles, scale);
    for (const ZoneRun& run : m_runs) {
        iteration.startNs = std::min(iteration.startNs, run.startNs);
    }
    iteration.busyUs = static_cast<float>(static_cast<double>(busy) * scale / 1000);
    const auto waitedUs = static_cast<float>(waitedNs(now.cycles) - begun.waitedNs) / 1000;
    iteration.processorUs = std::clamp(iteration.busyUs - waitedUs, iteration.busyUs / 1000, iteration.busyUs);
    iteration.allocations = static_cast<std::uint32_t>(allocations);
    iteration.moment = moment;
    iteration.thread = m_thread;

    const std::size_t sites = siteCount();
    const auto ownTime = std::span(m_ownTime).first(sites);
    const auto gpuTime = std::span(m_gpuNanoseconds).first(sites);
    const auto counts = std::span(m_counts).first(sites);
    m_recording->add({kind, iteration, m_runs, ownTime, scale, gpuTime, counts, m_routeTablesBuilt});
    m_routeTablesBuilt.clear();
    for (const auto tally : {ownTime, gpuTime, counts}) {
        std::ranges::fill(tally, 0);
    }
    m_lastReading = now;
}

void Recorder::enter(Site& site)
{
    if (m_depth + 1 < depthLimit) [[likely]] {
        OpenZone& zone = m_open[m_depth + 1];
        zone.site = numberOf(site);
        zone.inChildren = 0;
        zone.start = cycles();
    }
    // A sample must not see the zone before it has its site.
    std::atomic_signal_fence(std::memory_order_release);
    ++m_depth;
}

void Recorder::leave()
{
    if (m_depth < depthLimit) [[likely]] {
        close(m_depth, cycles());
    }
    --m_depth;
}

void Recorder::addCount(Site& site, std::int64_t amount)
{
    m_counts[numberOf(site)] += amount;
}

void Recorder::addGpuTime(Site& site, std::uint64_t frame, std::int64_t nanoseconds)
{
    if (frame == m_recording->framesAdded()) {
        m_gpuNanoseconds[numberOf(site)] += nanoseconds;
    } else {
        m_recording->addGpuTime(site.name, frame, nanoseconds);
    }
}

void Recorder::setMemory(Site& site, std::int64_t bytes)
{
    m_recording->setMemory(site.name, bytes);
}

std::size_t Recorder::copyOpenZones(std::span<std::uint16_t> sites) const
{
    const std::size_t count = std::min({m_depth, depthLimit - 1, sites.size()});
    std::ranges::transform(std::span(m_open).subspan(1, count), sites.begin(), &OpenZone::site);
    return count;
}

void Recorder::close(std::size_t depth, std::int64_t now)
{
    const OpenZone& zone = m_open[depth];
    const std::int64_t length = now - zone.start;
    m_ownTime[zone.site] += length - zone.inChildren;
    m_open[depth - 1].inChildren += length;
    if (m_closed.size() < zonesPerIteration + (depth == 1 ? outermostZonesPerIteration : 0)) [[likely]] {
        m_closed.push_back({zone.start, length, zone.site, static_cast<std::uint16_t>(depth - 1)});
    }
}

void Recorder::cutOpenZones(std::int64_t now)
{
    for (std::size_t depth = std::min(m_depth, depthLimit - 1); depth > 0; --depth) {
        close(depth, now);
        m_open[depth].start = now;
        m_open[depth].inChildren = 0;
    }
}

void Recorder::convertZones(double scale)
{
    const std::int64_t readingNs = m_lastReading.nanoseconds - m_recording->originNs();
    m_runs.resize(m_closed.size());
    std::ranges::transform(m_closed, m_runs.begin(), [&](const ClosedZone& zone) {
        return ZoneRun{readingNs + scaled(zone.start - m_lastReading.cycles, scale),
                       static_cast<float>(static_cast<double>(zone.length) * scale), zone.site, zone.depth};
    });
    m_closed.clear();
}

void beginIteration()
{
    if (Recorder* recorder = detail::sinks.recorder) {
        recorder->begin();
    }
}

void endIteration(IterationKind kind, const Moment& moment)
{
    if (Recorder* recorder = detail::sinks.recorder) {
        recorder->end(kind, moment);
    }
}

std::size_t copyOpenZones(std::span<std::uint16_t> sites)
{
    const Recorder* recorder = detail::sinks.recorder;
    return recorder == nullptr ? 0 : recorder->copyOpenZones(sites);
}

void noteRouteTableBuilt(std::uint32_t cluster)
{
    if (Recorder* recorder = detail::sinks.recorder) {
        recorder->noteRouteTableBuilt(cluster);
    }
}

std::uint64_t currentFrame()
{
    const Recording* recording = currentRecording();
    return recording == nullptr ? 0 : recording->framesAdded();
}

void addGpuTime(Site& site, std::uint64_t frame, std::int64_t nanoseconds)
{
    if (Recorder* recorder = detail::sinks.recorder) {
        recorder->addGpuTime(site, frame, nanoseconds);
    }
}

Recording* currentRecording()
{
    const Recorder* recorder = detail::sinks.recorder;
    return recorder == nullptr ? nullptr : &recorder->recording();
}

BackgroundTask::BackgroundTask(Recording* recording, std::string_view threadName)
{
    if (recording != nullptr && detail::sinks.recorder == nullptr) {
        m_recorder.emplace(*recording, threadName).begin();
    }
}

void detail::enterZone(Recorder& recorder, Site& site)
{
    if (sinks.watcher != nullptr) [[unlikely]] {
        sinks.watcher->enterZone(site);
    }
    recorder.enter(site);
}

void detail::leaveZone(Recorder& recorder)
{
    recorder.leave();
    if (sinks.watcher != nullptr) [[unlikely]] {
        sinks.watcher->leaveZone();
    }
}

void detail::addCount(Recorder& recorder, Site& site, std::int64_t amount)
{
    recorder.addCount(site, amount);
    if (sinks.watcher != nullptr) [[unlikely]] {
        sinks.watcher->addCount(site, amount);
    }
}

void detail::setMemory(Recorder& recorder, Site& site, std::int64_t bytes)
{
    recorder.setMemory(site, bytes);
}

} // namespace steading::profile
