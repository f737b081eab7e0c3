// A profile that is being recorded: the one place where every thread's iterations meet.
//
// It keeps the profile within its limits, spots hitches and writes the log of `--profile`. Every
// member may be called from any thread. It must outlive its recorders.
#pragma once

#include "game/profile/clock.h"
#include "game/profile/column_filler.h"
#include "game/profile/profile.h"

#include <algorithm>
#include <array>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <span>

namespace steading::profile {

enum class LogLevel : std::uint8_t { Off, Hitches, All };

/// Reads the value of `--profile` or of STEADING_PROFILE: "all" or "1", "hitches", "0" or nothing.
[[nodiscard]] std::optional<LogLevel> logLevelNamed(std::string_view name);

struct RecordingLimits {
    static constexpr std::size_t usualIterations = 36'000; ///< Ten minutes at 60 a second.

    std::size_t iterationsPerTrack = usualIterations;
    std::size_t zoneBytes = std::size_t{32} << 20U;

    /// For the zones, and for at most a usual number of updates and columns. Frames are too slow to feel new memory.
    [[nodiscard]] std::size_t bytesSetAside() const
    {
        constexpr std::size_t usualColumns = 48;
        const std::size_t updates = std::min(iterationsPerTrack, usualIterations);
        return zoneBytes + updates * (sizeof(Iteration) + usualColumns * sizeof(float));
    }
};

/// What a Recorder hands over. The three tallies are indexed by site number, and are left at zero.
struct FinishedIteration {
    IterationKind kind = IterationKind::Task;
    Iteration iteration;
    std::span<const ZoneRun> zones;
    std::span<std::int64_t> ownCycles;
    double nanosecondsPerCycle = 0;
    std::span<std::int64_t> gpuNanoseconds;
    std::span<std::int64_t> counts;
    std::span<const std::uint32_t> routeTablesBuilt = {};
};

class Recording {
public:
    using LogWriter = std::function<void(std::string_view lines)>;

    explicit Recording(const RecordingLimits& limits = {});

    /// Calls `reader` with the profile and returns its result. Recorders wait meanwhile, so copy
    /// out what is needed and draw afterwards.
    template <typename Reader>
    auto read(const Reader& reader) const
    {
        const std::scoped_lock lock(m_mutex);
        return reader(m_profile);
    }

    /// Without a writer, the log goes to standard error.
    void setLog(LogLevel level, LogWriter writer = {});

    /// Also looks for hitches again, in every iteration that is still held.
    void setThresholds(const HitchThresholds& thresholds);

    void setGpuName(std::string_view name);
    void setMemory(std::string_view part, std::int64_t bytes);

    /// Notes the hash of the state at the start of `tick`, which proves two profiles comparable.
    void noteHash(std::int64_t tick, std::uint64_t hash);

    void keepExplanation(Explanation explanation);

    // What recorders call.
    [[nodiscard]] std::int64_t originNs() const { return m_originNs; }
    std::uint16_t claimThread(std::string_view name);
    void releaseThread(std::uint16_t thread);
    void add(const FinishedIteration& finished);
    [[nodiscard]] std::uint64_t framesAdded() const;
    /// To a frame that has been added already, unless it is forgotten. The first frame is 0.
    void addGpuTime(std::string_view phase, std::uint64_t frame, std::int64_t nanoseconds);

private:
    struct Fillers {
        ColumnFiller phases;
        ColumnFiller counters;
    };
    struct ThreadSlot {
        std::string name;
        bool claimed = false;
    };

    void addZones(Iteration& iteration, std::span<const ZoneRun> zones);
    void checkLatestForHitch(IterationKind kind);

    mutable std::mutex m_mutex;
    RecordingLimits m_limits;
    std::int64_t m_originNs = wallNanoseconds();
    std::unique_ptr<std::pmr::memory_resource> m_memory;
    Profile m_profile;
    std::array<Fillers, iterationKinds.size()> m_fillers;
    std::vector<ThreadSlot> m_threads;
    LogLevel m_logLevel = LogLevel::Off;
    LogWriter m_log;
};

} // namespace steading::profile
