// Following values through time: the watch list and the plots. Each value is named by a path, or by any expression of
// the condition language, such as "stock.log".
#pragma once

#include "game/base/message.h"
#include "game/base/time.h"
#include "game/protocol/report_maker.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace steading::protocol {

struct LastChanges;
struct PlotAnswer;

struct WatchedValue {
    std::string path;
    std::optional<Message> value; ///< None while the path leads nowhere.
    bool plottable = false;
    Message error; ///< What is wrong with the path.
};

struct WatchReport {
    Tick tick{};
    std::vector<WatchedValue> values; ///< In the order of the paths.

    struct Parameters {
        std::vector<std::string> paths;

        bool operator==(const Parameters&) const = default;
    };
    static ReportMaker<WatchReport> maker(const Parameters& parameters);
};

/// Asks when each last changed before the playhead, looking a year back. A newer request cancels an older one.
struct FindLastChanges {
    using Answer = LastChanges;

    std::vector<std::string> paths;
};

struct ValueChange {
    Tick tick{}; ///< In which it changed, by an order or as the tick ran.
    std::optional<Message> before;
    std::optional<Message> after;
};

struct LastChange {
    std::string path;
    std::optional<ValueChange> change;
    Tick unchangedSince{}; ///< How far back it was looked for, if there is none.
};

struct LastChanges {
    std::vector<LastChange> found; ///< So far. A path that is wrong has no entry.
    bool finished = false;
    Message error;
};

/// Runs a range again in the background, once for all the paths. A newer request cancels an older one.
struct PlotFields {
    using Answer = PlotAnswer;

    std::vector<std::string> paths;
    Tick from{};
    Tick to{};
    std::optional<std::uint32_t> otherBranch; ///< To plot as well, from where it parts from this one.
};

struct PlotPoint {
    Tick tick{};
    double value = 0; ///< Not a number while the field does not exist.
};

struct PlotSeries {
    std::string path;
    std::vector<PlotPoint> points;
    std::vector<PlotPoint> otherPoints;
    Message error;
};

/// Sent several times, with more points each time.
struct PlotAnswer {
    std::vector<PlotSeries> series; ///< In the order of the paths.
    bool finished = false;
    Message error;
};

} // namespace steading::protocol
