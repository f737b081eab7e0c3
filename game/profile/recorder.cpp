#include "game/profile/recorder.h"

#include "game/profile/again/rerun_marks.h"
#include "game/profile/allocations.h"
#include "game/profile/lazy_zone.h"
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
constexpr std::size_t usualZones = 256;
constexpr std::int64_t longestWaitNs = 250'000'000;
/// A span that is shorter than this, at most a millisecond, cannot have waited for long.
constexpr std::int64_t cyclesOfALongSpan = 1'000'000;
constexpr std::int64_t cyclesBetweenProcessorReadings = 100 * cyclesOfALongSpan;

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
    m_closed.resize(usualZones);
}

Recorder::~Recorder()
{
    if (m_closedCount > 0) {
        end(IterationKind::Task);
    }
    m_recording->releaseThread(m_thread);
    detail::sinks.recorder = m_outer;
}

void Recorder::begin()
{
    if (!m_start && m_closedCount > 0 && hasRested()) {
        end(IterationKind::Task);
    }
    start();
}

void Recorder::start()
{
    if (!m_start) {
        const std::int64_t now = cycles();
        cutOpenZones(now);
        m_lastMark = now;
        m_start = {now, m_open[0].inChildren, allocationCount(), waitedNs(now)};
    }
}

/// The thread's clock is dear beside a short iteration, so it is read only when much waiting could have happened.
std::int64_t Recorder::waitedNs(std::int64_t now)
{
    if (now - std::exchange(m_lastAskedOfWaiting, now) > cyclesOfALongSpan ||
        now - m_waitedAsOf > cyclesBetweenProcessorReadings) {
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
    const std::span<const ZoneRun> runs = takeZones(scale);

    Iteration iteration;
    iteration.endNs = now.nanoseconds - m_recording->originNs();
    iteration.startNs = iteration.endNs - scaled(now.cycles - begun.cycles, scale);
    if (begun.inZonesBefore > 0 && !runs.empty()) {
        iteration.startNs = std::min(iteration.startNs, std::ranges::min(runs, {}, &ZoneRun::startNs).startNs);
    }
    iteration.busyUs = static_cast<float>(static_cast<double>(busy) * scale / 1000);
    const std::int64_t waited = waitedNs(now.cycles) - begun.waitedNs;
    const float waitedUs = now.cycles - begun.cycles > cyclesOfALongSpan ? static_cast<float>(waited) / 1000 : 0;
    iteration.processorUs = std::clamp(iteration.busyUs - waitedUs, iteration.busyUs / 1000, iteration.busyUs);
    iteration.allocations = static_cast<std::uint32_t>(allocations);
    iteration.moment = moment;
    iteration.thread = m_thread;

    const std::size_t sites = siteCount();
    const auto ownTime = std::span(m_ownTime).first(sites);
    const auto gpuTime = std::span(m_gpuNanoseconds).first(std::exchange(m_hasGpuTimes, false) ? sites : 0);
    const auto counts = std::span(m_counts).first(sites);
    m_recording->add({kind, iteration, runs, ownTime, scale, gpuTime, counts, m_routeTablesBuilt});
    m_routeTablesBuilt.clear();
    for (const auto tally : {ownTime, gpuTime, counts}) {
        std::ranges::fill(tally, 0);
    }
    m_lastReading = now;
    m_lastMark = now.cycles;
}

[[gnu::always_inline]] inline void Recorder::close(std::size_t depth, std::int64_t now)
{
    const OpenZone& zone = m_open[depth];
    const std::int64_t length = now - zone.start;
    m_ownTime[zone.site] += length - zone.inChildren;
    m_open[depth - 1].inChildren += length;
    const ZoneRun run{zone.start, static_cast<float>(length), zone.site, static_cast<std::uint16_t>(depth - 1)};
    if (m_closedCount < usualZones) [[likely]] {
        m_closed[m_closedCount++] = run;
    } else {
        keepBeyondRoom(run);
    }
}

[[gnu::noinline]] void Recorder::keepBeyondRoom(ZoneRun run)
{
    if (m_closedCount < zonesPerIteration + (run.depth == 0 ? outermostZonesPerIteration : 0)) {
        m_closed.resize(std::max(m_closed.size(), m_closedCount + 1));
        m_closed[m_closedCount++] = run;
    }
}

[[gnu::always_inline]] inline void Recorder::enter(std::uint16_t site, std::int64_t now)
{
    m_lastMark = now;
    if (m_depth + 1 < depthLimit) [[likely]] {
        m_open[m_depth + 1] = {now, 0, site};
    }
    // A sample must not see the zone before it has its site.
    std::atomic_signal_fence(std::memory_order_release);
    ++m_depth;
}

[[gnu::always_inline]] inline void Recorder::leave()
{
    m_lastMark = cycles();
    if (const std::size_t depth = m_depth--; depth < depthLimit) [[likely]] {
        close(depth, m_lastMark);
    }
}

void Recorder::addGpuTime(Site& site, std::uint64_t frame, std::int64_t nanoseconds)
{
    if (frame == m_recording->framesAdded()) {
        m_gpuNanoseconds[numberOf(site)] += nanoseconds;
        m_hasGpuTimes = true;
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

void Recorder::cutOpenZones(std::int64_t now)
{
    for (std::size_t depth = std::min(m_depth, depthLimit - 1); depth > 0; --depth) {
        close(depth, now);
        m_open[depth].start = now;
        m_open[depth].inChildren = 0;
    }
}

std::span<const ZoneRun> Recorder::takeZones(double scale)
{
    const std::int64_t readingNs = m_lastReading.nanoseconds - m_recording->originNs();
    const std::int64_t readingCycles = m_lastReading.cycles;
    const std::span<ZoneRun> runs = std::span(m_closed).first(std::exchange(m_closedCount, 0));
    for (ZoneRun& run : runs) {
        run.startNs = readingNs + scaled(run.startNs - readingCycles, scale);
        run.lengthNs *= static_cast<float>(scale);
    }
    return runs;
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

namespace {

/// Gives 0 if the mark must take the slow way, because its site has no number yet or a watcher must hear of it. The
/// quick way then calls nothing, and so saves no registers.
std::uint16_t numberForQuickWay(const Site& site)
{
    return detail::sinks.watcher == nullptr ? site.number.load(std::memory_order_acquire) : 0;
}

[[gnu::noinline]] void enterSlowly(Recorder& recorder, Site& site)
{
    if (detail::sinks.watcher != nullptr) {
        detail::sinks.watcher->enterZone(site);
    }
    recorder.enter(numberOf(site), cycles());
}

[[gnu::noinline]] void leaveWatched(Recorder& recorder)
{
    recorder.leave();
    detail::sinks.watcher->leaveZone();
}

[[gnu::noinline]] void countSlowly(Recorder& recorder, Site& site, std::int64_t amount)
{
    recorder.addCount(numberOf(site), amount);
    if (detail::sinks.watcher != nullptr) {
        detail::sinks.watcher->addCount(site, amount);
    }
}

} // namespace

void detail::enterZone(Recorder& recorder, Site& site)
{
    const std::uint16_t number = numberForQuickWay(site);
    number != 0 ? recorder.enter(number, cycles()) : enterSlowly(recorder, site);
}

void detail::enterZoneAtLastMark(Recorder& recorder, Site& site)
{
    const std::uint16_t number = numberForQuickWay(site);
    number != 0 ? recorder.enter(number, recorder.lastMark()) : enterSlowly(recorder, site);
}

void detail::leaveZone(Recorder& recorder)
{
    sinks.watcher == nullptr ? recorder.leave() : leaveWatched(recorder);
}

void detail::addCount(Recorder& recorder, Site& site, std::int64_t amount)
{
    const std::uint16_t number = numberForQuickWay(site);
    number != 0 ? recorder.addCount(number, amount) : countSlowly(recorder, site, amount);
}

void detail::setMemory(Recorder& recorder, Site& site, std::int64_t bytes)
{
    recorder.setMemory(site, bytes);
}

} // namespace steading::profile
