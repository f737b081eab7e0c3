#include "app/cli/files/history_listing.h"

#include "game/play/summary.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace steading::cli {
namespace {

using play::Json;

Json branchesOf(const history::History& history)
{
    Json rows = Json::array();
    for (const history::BranchOutline& branch : history.branches())
        rows.push_back({{"name", branch.name},
                        {"from", (branch.parent ? branch.fork : history.record().first).value},
                        {"to", branch.last.tick.value},
                        {"id", branch.id},
                        {"parent", branch.parent ? Json(*branch.parent) : Json()},
                        {"current", branch.id == history.branch().id}});
    return rows;
}

Json listingOf(const history::History& history)
{
    const history::Record& record = history.record();
    Json listing{{"town", fmt::format("{:016x}", record.terms.town.value)},
                 {"playhead", history.now().value},
                 {"branches", branchesOf(history)},
                 {"bookmarks", Json::array()},
                 {"keyframes", Json::array()},
                 {"epochs", Json::array()}};
    for (const history::Bookmark& bookmark : record.bookmarks)
        listing["bookmarks"].push_back({{"tick", bookmark.tick.value}, {"note", bookmark.name}});
    std::vector<Tick> ticks = history.keyframes().ticksOn(history.branch());
    ticks.erase(std::ranges::unique(ticks).begin(), ticks.end());
    for (const Tick tick : ticks)
        listing["keyframes"].push_back(tick.value);
    for (const auto& [epoch, at] : history.epochs())
        listing["epochs"].push_back({{"simulation", record.epochs[epoch.value].simulation},
                                     {"from", at.tick.value},
                                     {"playable", epoch == record.present()}});
    return listing;
}

void printListing(const Json& listing)
{
    fmt::print("Town {}, left at tick {}\nBranches\n", listing["town"].get<std::string>(), listing["playhead"].dump());
    for (const Json& branch : listing["branches"])
        fmt::print("{} {:>4}  {:>10} to {:<10}  {}\n", branch["current"] ? '*' : ' ', branch["id"].dump(),
                   branch["from"].dump(), branch["to"].dump(), branch["name"].get<std::string>());
    fmt::print("Epochs\n");
    for (const Json& epoch : listing["epochs"])
        fmt::print("  from {:>10}  simulation {}{}\n", epoch["from"].dump(), epoch["simulation"].dump(),
                   epoch["playable"] ? "" : ", seen only at its keyframes");
    fmt::print("Bookmarks\n");
    for (const Json& bookmark : listing["bookmarks"])
        fmt::print("  {:>10}  {}\n", bookmark["tick"].dump(), bookmark["note"].get<std::string>());
    fmt::print("Keyframes\n  {}\n", fmt::join(listing["keyframes"].get<std::vector<std::uint32_t>>(), " "));
}

} // namespace

void printHistory(const history::History& history, bool asJson)
{
    if (asJson)
        play::printJson(listingOf(history));
    else
        printListing(listingOf(history));
}

} // namespace steading::cli
