// Gathers one thread's marks, without locks, and hands them to a Recording an iteration at a time.
#pragma once

#include "game/profile/clock.h"
#include "game/profile/profile.h"
#include "game/profile/sites.h"
#include "game/profile/zone.h"

#include <array>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace steading::profile {

class Recording;

/// Turns on the marks of the thread that constructs it, until it is destroyed on that thread.
///
/// Zones that run between two iterations, such as a panel's timer between frames, join the next iteration.
/// If the thread has meanwhile been at rest, as a paused window is, they make a task of their own.
/// A zone that is open across the edge of an iteration is cut there.
class Recorder {
public:
    Recorder(Recording& recording, std::string_view threadName);
    ~Recorder();
    Recorder(const Recorder&) = delete;
    Recorder(Recorder&&) = delete;
    Recorder& operator=(const Recorder&) = delete;
    Recorder& operator=(Recorder&&) = delete;

    /// From now until end(), time in no zone counts as unaccounted. Does nothing inside an iteration.
    void begin();
    void end(IterationKind kind, const Moment& moment = {});

    [[nodiscard]] Recording& recording() const { return *m_recording; }

    // What a mark does. A tick has some twenty marks, so every instruction here counts.
    void enter(std::uint16_t site, std::int64_t now);
    void leave(bool endsChain = false);
    /// Leaves a link of a ZoneChain, and enters the next.
    void change(std::uint16_t site);
    void addCount(std::uint16_t site, std::int64_t amount) { m_counts[site] += amount; }
    /// In cycles, when a zone was last entered or left, or the iteration began.
    [[nodiscard]] std::int64_t lastMark() const { return m_lastMark; }

    void addGpuTime(Site& site, std::uint64_t frame, std::int64_t nanoseconds);
    void setMemory(Site& site, std::int64_t bytes);
    void noteRouteTableBuilt(std::uint32_t cluster) { m_routeTablesBuilt.push_back(cluster); }
    /// A signal's handler may call this.
    std::size_t copyOpenZones(std::span<std::uint16_t> sites) const;

private:
    struct OpenZone {
        std::int64_t start = 0;
        std::int64_t inChildren = 0;
        std::uint16_t site = 0;
        std::uint16_t depth = 0;

        void begin(std::uint16_t newSite, std::int64_t now)
        {
            start = now;
            inChildren = 0;
            site = newSite;
        }
        /// Whether it has a zone inside it, or has lasted most of a microsecond. The answer takes no branch.
        [[nodiscard]] bool isWorthDrawing(std::int64_t now) const
        {
            constexpr std::uint64_t leastCycles = 2048;
            return static_cast<std::uint64_t>(now - start) / leastCycles + static_cast<std::uint64_t>(inChildren) != 0;
        }
    };
    struct IterationStart {
        std::int64_t cycles = 0;
        std::int64_t inZonesBefore = 0;
        std::uint64_t allocations = 0;
        std::int64_t waitedNs = 0;
    };
    static constexpr std::size_t depthLimit = 64;

    void start();
    std::int64_t waitedNs(std::int64_t now);
    [[nodiscard]] bool hasRested() const;
    void close(OpenZone* zone, std::int64_t now);
    void keepClosed(bool worthKeeping = true);
    void makeRoom();
    void cutOpenZones(std::int64_t now);
    std::span<const ZoneRun> takeZones(double scale);

    Recording* m_recording;
    Recorder* m_outer;
    std::uint16_t m_thread;
    ClockReading m_lastReading = ClockReading::now();
    std::optional<IterationStart> m_start;
    std::int64_t m_waitedNs = 0;   ///< Wall time less processor time, from an arbitrary start.
    std::int64_t m_waitedAsOf = 0; ///< In cycles, as is the next.
    std::int64_t m_lastAskedOfWaiting = 0;

    /// Entry 0 is the thread itself, whose children are the outermost zones.
    std::array<OpenZone, depthLimit> m_open{};
    OpenZone* m_innermost = m_open.data();
    std::size_t m_tooDeep = 0; ///< Open zones that had no room. Their time goes to the innermost.
    std::int64_t m_lastMark = m_lastReading.cycles;
    std::vector<ZoneRun> m_closed; ///< Those before `m_nextClosed`, in cycles until the iteration ends.
    std::vector<ZoneRun>::iterator m_nextClosed;
    bool m_hasGpuTimes = false;
    std::vector<std::uint32_t> m_routeTablesBuilt;
    std::array<std::int64_t, siteLimit> m_ownTime{};
    std::array<std::int64_t, siteLimit> m_counts{};
    std::array<std::int64_t, siteLimit> m_gpuNanoseconds{};
};

/// Starts an iteration on this thread's recorder, if it has one.
void beginIteration();
/// Ends it.
void endIteration(IterationKind kind, const Moment& moment = {});

/// Gives the site numbers of the zones that are open on this thread, outermost first, and how many there are. A
/// signal's handler may call it.
std::size_t copyOpenZones(std::span<std::uint16_t> sites);

/// The number of the frame that is being recorded, for addGpuTime.
[[nodiscard]] std::uint64_t currentFrame();
/// Reports time that the GPU spent for that frame, however long ago it ended. It is shown beside the frame's phases.
void addGpuTime(Site& site, std::uint64_t frame, std::int64_t nanoseconds);

/// Where this thread records, or null. Pass it to a BackgroundTask on another thread.
[[nodiscard]] Recording* currentRecording();

/// Records its own lifetime as one task, on a thread that has no recorder. Otherwise, or given no
/// recording, it does nothing, so it suits the body of a parallel loop.
class BackgroundTask {
public:
    BackgroundTask(Recording* recording, std::string_view threadName);

private:
    std::optional<Recorder> m_recorder;
};

} // namespace steading::profile
