#include "game/profile/recorder.h"

#include "game/profile/again/rerun_marks.h"
#include "game/profile/allocations.h"
#include "game/profile/recording.h"
#include "game/profile/watcher.h"
#include "game/profile/zone_chain.h"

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
    detail::sinks.counts = m_counts.data();
    m_closed.reserve(zonesPerIteration + outermostZonesPerIteration + 1);
    m_closed.resize(usualZones);
    m_nextClosed = m_closed.begin();
    for (std::size_t place = 1; place < depthLimit; ++place) {
        m_open[place].depth = static_cast<std::uint16_t>(place - 1);
    }
}

Recorder::~Recorder()
{
    if (m_nextClosed != m_closed.begin()) {
        end(IterationKind::Task);
    }
    m_recording->releaseThread(m_thread);
    detail::sinks.recorder = m_outer;
    detail::sinks.counts = m_outer == nullptr ? nullptr : m_outer->m_counts.data();
}

void Recorder::begin()
{
    if (!m_start && m_nextClosed != m_closed.begin() && hasRested()) {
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
    m_lastReading = now;
    m_lastMark = now.cycles;
}

[[gnu::always_inline]] inline void Recorder::close(OpenZone* zone, std::int64_t now)
{
    const std::int64_t length = now - zone->start;
    const ZoneRun run{zone->start, static_cast<float>(length), zone->site, zone->depth};
    m_ownTime[zone->site] += length - zone->inChildren;
    std::prev(zone)->inChildren += length;
    *m_nextClosed = run;
}

/// Keeps the run that `close` wrote. Marks call it last, so that they need save no registers.
[[gnu::always_inline]] inline void Recorder::keepClosed(bool worthKeeping)
{
    m_nextClosed += static_cast<std::ptrdiff_t>(worthKeeping);
    if (m_nextClosed == m_closed.end()) [[unlikely]] {
        makeRoom();
    }
}

[[gnu::noinline]] void Recorder::makeRoom()
{
    const std::size_t count = m_closed.size();
    if (count <= zonesPerIteration + (m_closed.back().depth == 0 ? outermostZonesPerIteration : 0)) {
        m_closed.emplace_back();
    }
    m_nextClosed = std::prev(m_closed.end());
}

[[gnu::always_inline]] inline void Recorder::enter(std::uint16_t site, std::int64_t now)
{
    m_lastMark = now;
    if (m_innermost == &m_open.back()) [[unlikely]] {
        ++m_tooDeep;
        return;
    }
    OpenZone* zone = std::next(m_innermost);
    zone->begin(site, now);
    // A sample must not see the zone before it has its site.
    std::atomic_signal_fence(std::memory_order_release);
    m_innermost = zone;
}

[[gnu::always_inline]] inline void Recorder::leave(bool endsChain)
{
    if (m_tooDeep > 0) [[unlikely]] {
        --m_tooDeep;
        return;
    }
    m_lastMark = cycles();
    const bool worthKeeping = !endsChain || m_innermost->isWorthDrawing(m_lastMark);
    close(m_innermost--, m_lastMark);
    keepClosed(worthKeeping);
}

[[gnu::always_inline]] inline void Recorder::change(std::uint16_t site)
{
    if (m_tooDeep == 0) [[likely]] {
        const std::int64_t now = m_lastMark = cycles();
        OpenZone* zone = m_innermost;
        const bool worthKeeping = zone->isWorthDrawing(now);
        close(zone, now);
        zone->begin(site, now);
        keepClosed(worthKeeping);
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
    const std::size_t count = std::min(static_cast<std::size_t>(m_innermost - m_open.data()), sites.size());
    std::ranges::transform(std::span(m_open).subspan(1, count), sites.begin(), &OpenZone::site);
    return count;
}

void Recorder::cutOpenZones(std::int64_t now)
{
    for (OpenZone* zone = m_innermost; zone != m_open.data(); --zone) {
        close(zone, now);
        zone->begin(zone->site, now);
        keepClosed();
    }
}

std::span<const ZoneRun> Recorder::takeZones(double scale)
{
    const std::int64_t readingNs = m_lastReading.nanoseconds - m_recording->originNs();
    const std::int64_t readingCycles = m_lastReading.cycles;
    const std::span<ZoneRun> runs = {m_closed.begin(), std::exchange(m_nextClosed, m_closed.begin())};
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

[[gnu::noinline, gnu::cold]] void enterSlowly(Recorder& recorder, Site& site)
{
    if (detail::sinks.watcher != nullptr) {
        detail::sinks.watcher->enterZone(site);
    }
    recorder.enter(numberOf(site), cycles());
}

[[gnu::noinline, gnu::cold]] void leaveWatched(Recorder& recorder)
{
    recorder.leave();
    detail::sinks.watcher->leaveZone();
}

[[gnu::noinline, gnu::cold]] void changeSlowly(Recorder& recorder, Site& site)
{
    detail::leaveZone(recorder);
    enterSlowly(recorder, site);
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

void detail::changeZone(Recorder& recorder, Site& site)
{
    if (const std::uint16_t number = numberForQuickWay(site); number != 0) [[likely]] {
        recorder.change(number);
    } else {
        changeSlowly(recorder, site);
    }
}

void detail::leaveChain(Recorder& recorder)
{
    sinks.watcher == nullptr ? recorder.leave(true) : leaveWatched(recorder);
}

void detail::leaveZone(Recorder& recorder)
{
    sinks.watcher == nullptr ? recorder.leave() : leaveWatched(recorder);
}

void detail::addCountSlowly(Recorder& recorder, Site& site, std::int64_t amount)
{
    recorder.addCount(numberOf(site), amount);
    if (sinks.watcher != nullptr) {
        sinks.watcher->addCount(site, amount);
    }
}

void detail::setMemory(Recorder& recorder, Site& site, std::int64_t bytes)
{
    recorder.setMemory(site, bytes);
}

} // namespace steading::profile
