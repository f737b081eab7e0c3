#include "app/cli/files/figures_listing.h"
#include "app/cli/files/file_commands.h"
#include "app/cli/files/history_listing.h"
#include "game/base/enum_keys.h"
#include "game/history/state_reader.h"
#include "game/play/game.h"
#include "game/play/summary.h"
#include "game/reflect/query/tree.h"
#include "game/reflect/query/words.h"
#include "game/script/script.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace steading::cli {
namespace {

using play::Json;

/// A struct or a table becomes an object, keyed by the steps of its paths.
Json jsonOf(const reflect::Property& property)
{
    if (!property.children.empty()) {
        // Appending to the underlying list spares a table of many rows a search for each key.
        Json::object_t parts;
        for (const reflect::Property& child : property.children)
            parts.emplace_back(child.name, jsonOf(child));
        return parts;
    }
    std::string value = property.value.english();
    if (const auto number = reflect::parseInteger(value); number && property.number)
        return *number;
    if (property.number && (value == "true" || value == "false"))
        return value == "true";
    return value;
}

void printOrders(const play::Game& game, bool asJson)
{
    Json rows = Json::array();
    for (const history::Order& order : game.history().branch().orders) {
        if (order.beginsEpoch())
            continue;
        const std::string line = script::formatAction(*game.world().rules, order.action);
        if (asJson)
            rows.push_back({{"tick", order.tick.value},
                            {"author", enumKey(order.author)},
                            {"order", line},
                            {"refused", order.refused}});
        else
            fmt::print("{:>10}  {:<9}  {}{}\n", order.tick.value, enumKey(order.author), line,
                       order.refused ? "  # refused" : "");
    }
    if (asJson)
        play::printJson({{"orders", rows}});
}

} // namespace

ExitStatus inspectFile(const InspectOptions& options)
{
    const auto game = play::Game::start({.load = options.file, .at = options.at}, {});
    if (!game)
        return fail(badInput(game.error()));
    for (const Message& warning : game->warnings())
        fmt::print(stderr, "steading: {}\n", warning.english());
    if (options.history) {
        printHistory(game->history(), options.json);
        return ExitStatus::Done;
    }
    if (options.figures) {
        printFigures(game->history(), options.json);
        return ExitStatus::Done;
    }
    if (options.orders) {
        printOrders(*game, options.json);
        return ExitStatus::Done;
    }

    const history::StateReader reader(game->world());
    const auto value = reader.find(options.path);
    if (!value)
        return fail(
            {ExitStatus::BadInput, Message{"%1: at tick %2, %3", options.file, game->now().value, value.error()}});
    // The whole state is megabytes of text, so by default it is shown as a list of its tables.
    const reflect::TreeLimits limits{options.depth.value_or(options.path.empty() ? 1 : 16), SIZE_MAX, options.json};
    reflect::Property tree = reflect::treeOf(*value, options.path, reader.vocabulary(), limits);
    if (options.path.empty())
        tree.name = options.file;
    if (options.json)
        play::printJson({{"tick", game->now().value}, {"path", options.path}, {"value", jsonOf(tree)}});
    else
        fmt::print("{}\n", reflect::outlineOf(tree).english());
    return ExitStatus::Done;
}

} // namespace steading::cli
