// How a report is made, and how often. A report names its maker by declaring
//
//     static ReportMaker<Report> maker();
//
// which takes `const Parameters&` if the report has such a struct. The game defines the function and calls it on its
// own thread, so a dock can subscribe without seeing the world, and a report without a maker does not link.
#pragma once

#include <chrono>
#include <functional>
#include <memory>

namespace steading::history {
class History;
}

namespace steading::protocol {

/// By default a report is made again whenever the world has changed.
struct Pace {
    /// The least time between two reports while the world keeps changing. When it stops, the report catches up at once.
    std::chrono::milliseconds interval{};
    /// An order does not wait for the interval.
    bool afterEveryOrder = false;
    /// Also while the world stands still or a seek is under way: for a report of the history, not of the world.
    bool everyFrame = false;
};

/// For a report that walks a whole table or a part of the map. Nobody reads faster than this.
constexpr Pace expensivePace{std::chrono::milliseconds(250)};

template <class Report>
struct ReportMaker {
    Pace pace;
    /// It lasts as long as its subscription and its game, so it may keep a cache, and may return its last report again.
    std::function<std::shared_ptr<const Report>(const history::History&)> make;
};

} // namespace steading::protocol
