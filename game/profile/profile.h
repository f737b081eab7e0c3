// A profile as plain values: what a Recording gathers, the panels show and a profile file holds.
//
// Time is cut into iterations. An iteration is one update of the simulation, one drawn frame, or one task such
// as loading. A phase's time is its own: zones inside it are charged to their own phases, so the
// phases of an iteration add up to the iteration.
#pragma once

#include "game/profile/again/explanation.h"

#include <array>
#include <cstdint>
#include <deque>
#include <map>
#include <memory_resource>
#include <string>
#include <string_view>
#include <vector>

namespace steading::profile {

enum class IterationKind : std::uint8_t { Update, Frame, Task };
inline constexpr std::array iterationKinds{IterationKind::Update, IterationKind::Frame, IterationKind::Task};

/// The phase that takes the time of an iteration that lies in no zone.
inline constexpr std::string_view unaccountedPhase = "unaccounted";

/// The camera, as a script's `camera` step takes it. A zoom of 0 means that there is none.
struct RecordedCamera {
    float x = 0;
    float y = 0;
    float zoom = 0;
    float yawDegrees = 0;
    float tiltDegrees = 0;

    bool operator==(const RecordedCamera&) const = default;
};

/// Where in the game an iteration happened.
struct Moment {
    std::int64_t firstTick = 0; ///< The first tick that an update ran, or the one a frame drew.
    std::int32_t ticks = 0;     ///< How many an update ran.
    std::int32_t month = 0;     ///< Months since the founding.
    std::int32_t population = 0;
    RecordedCamera camera = {}; ///< An update is given that of the latest frame.
    bool stewardThought = false;
    std::uint8_t strategy = 0; ///< The steward's, as its enumerator's number.
    bool checked = false;      ///< Whether the invariants were being checked.

    bool operator==(const Moment&) const = default;
};

/// One run of a zone. 16 bytes, so the ring holds two million.
struct ZoneRun {
    std::int64_t startNs = 0; ///< Since the recording began.
    float lengthNs = 0;
    std::uint16_t site = 0; ///< An index into Profile::sites.
    std::uint16_t depth = 0;

    bool operator==(const ZoneRun&) const = default;
};
static_assert(sizeof(ZoneRun) == 16);

struct SiteInfo {
    std::string name;
    std::string file;
    int line = 0;

    bool operator==(const SiteInfo&) const = default;
};

struct Iteration {
    std::int64_t startNs = 0; ///< Since the recording began.
    std::int64_t endNs = 0;
    float busyUs = 0; ///< Time at work. A frame may also have waited between its start and end.
    std::uint32_t allocations = 0;
    Moment moment;
    std::uint16_t thread = 0; ///< An index into Profile::threads.
    std::uint32_t zoneCount = 0;
    std::uint64_t firstZone = 0; ///< Counted from the first zone ever recorded.
    /// The part of `busyUs` in which the thread had a core, to within a millisecond. 0 if it is not known.
    float processorUs = 0;

    bool operator==(const Iteration&) const = default;
};

/// One value for each iteration of a track.
template <typename Value>
struct Column {
    std::string name;
    std::pmr::deque<Value> values;
    double total = 0; ///< Since the recording began, iterations since forgotten included.

    bool operator==(const Column&) const = default;
};
using TimeColumn = Column<float>; ///< Microseconds.
using CountColumn = Column<std::uint32_t>;

/// What one game month cost in all, however often it was played.
struct MonthTotals {
    std::int32_t population = 0;
    std::int64_t iterations = 0;
    std::int64_t ticks = 0;
    std::vector<double> phasesUs; ///< In the order of Track::phases; later phases may be missing.

    bool operator==(const MonthTotals&) const = default;
};

/// The iterations of one kind, oldest first. Columns are only ever appended, so an index stays valid.
struct Track {
    std::pmr::deque<Iteration> iterations;
    std::vector<TimeColumn> phases;
    std::vector<TimeColumn> gpuPhases;
    std::vector<CountColumn> counters;
    std::map<std::int32_t, MonthTotals> months;
    std::uint64_t forgotten = 0; ///< Iterations dropped from the front.

    bool operator==(const Track&) const = default;
};

/// A phase or counter of a hitch, beside its median over the iterations before.
struct Outlier {
    std::string name;
    double value = 0;
    double median = 0;

    bool operator==(const Outlier&) const = default;
};

struct Hitch {
    IterationKind kind = IterationKind::Update;
    Iteration iteration;
    double medianUs = 0;
    std::vector<Outlier> phases; ///< In microseconds, greatest excess first.
    std::vector<Outlier> counters;
    std::vector<ZoneRun> zones; ///< Kept by the worst hitches, after the ring has moved on.

    bool operator==(const Hitch&) const = default;
};

/// An iteration is a hitch when it is longer than both of these.
struct HitchThresholds {
    double milliseconds = 25;
    double timesMedian = 2;

    bool operator==(const HitchThresholds&) const = default;
};

struct Machine {
    std::string build;
    std::string cpu;
    std::string gpu;

    bool operator==(const Machine&) const = default;
};

struct RouteTableBuilt {
    std::int64_t endNs = 0; ///< Of the update that built it.
    std::uint32_t cluster = 0;

    bool operator==(const RouteTableBuilt&) const = default;
};

struct Profile {
    Machine machine;
    Track updates;
    Track frames;
    Track tasks;

    std::vector<std::string> threads;
    std::vector<SiteInfo> sites;
    std::pmr::deque<ZoneRun> zones; ///< The ring. Within an iteration, zones are in the order that they ended.
    std::uint64_t zonesForgotten = 0;

    HitchThresholds thresholds;
    std::vector<Hitch> hitches; ///< Oldest first.

    std::map<std::string, std::int64_t, std::less<>> memoryBytes;
    std::map<std::int64_t, std::uint64_t> hashes; ///< Of the state, by tick.

    std::deque<RouteTableBuilt> routeTablesBuilt; ///< Oldest first.
    std::vector<Explanation> explanations;        ///< Oldest first.

    [[nodiscard]] const Track& track(IterationKind kind) const;
    [[nodiscard]] Track& track(IterationKind kind);

    bool operator==(const Profile&) const = default;
};

/// Iterations `first` up to but not including `last`, as indexes into Track::iterations.
struct IterationRange {
    std::size_t first = 0;
    std::size_t last = 0;

    [[nodiscard]] std::size_t size() const { return last - first; }
    [[nodiscard]] bool empty() const { return last == first; }
};

struct IterationPlace {
    IterationKind kind = IterationKind::Update;
    std::size_t index = 0;
};

[[nodiscard]] std::string_view nameOf(IterationKind kind);
[[nodiscard]] IterationRange allIterations(const Track& track);

/// The iterations that end after `fromNs` and no later than `toNs`.
[[nodiscard]] IterationRange iterationsBetween(const Track& track, std::int64_t fromNs, std::int64_t toNs);

/// Every iteration of every kind, by when it started.
[[nodiscard]] std::vector<IterationPlace> iterationsInOrder(const Profile& profile);

/// The zones of an iteration, parents before children: from the ring or its hitch, or none if forgotten.
[[nodiscard]] std::vector<ZoneRun> zonesOf(const Profile& profile, const Iteration& iteration);

/// The part of a profile that ended in a span of time, with its zones, hitches and explanations.
[[nodiscard]] Profile excerpt(const Profile& profile, std::int64_t fromNs, std::int64_t toNs);

/// Replaces any of the same subject. Of many, the oldest is dropped.
void keepExplanation(Profile& profile, Explanation explanation);
/// Null if that has not been run again.
[[nodiscard]] const Explanation* explanationOf(const Profile& profile, const RerunSubject& subject);
[[nodiscard]] RerunSubject subjectOf(const Iteration& iteration);

/// When the latest iteration of any kind ended.
[[nodiscard]] std::int64_t latestNs(const Profile& profile);

/// Roughly what the profile itself occupies.
[[nodiscard]] std::int64_t bytesHeld(const Track& track);
[[nodiscard]] std::int64_t bytesHeld(const Profile& profile);

} // namespace steading::profile
