#include "app/cli/files/figures_listing.h"

#include "game/base/enum_keys.h"
#include "game/play/summary.h"
#include "game/reports/output.h"
#include "game/reports/production/chains.h"
#include "game/reports/production/good_years.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace steading::cli {
namespace {

using play::Json;

/// `{"in": {...}, "out": {...}}`, by the kind of workplace or the type of flow.
Json flowsJson(const Rules& rules, const std::vector<protocol::FlowRow>& flows, GoodKind good)
{
    Json json{{"in", Json::object()}, {"out", Json::object()}};
    for (const auto& [key, amount] : flows)
        if (key.good == good)
            json[isSource(key.type) ? "in" : "out"][key.kind ? rules[key.kind].key : std::string(enumKey(key.type))] =
                amount;
    return json;
}

Json goodsJson(const history::History& history, const protocol::ChainsReport& report)
{
    const Rules& rules = *history.world().rules;
    Json goods = Json::object();
    for (const GoodRule& rule : rules.goods) {
        const GoodKind good = rules.goods.kindOf(rule);
        const Account& account = history.world().state.town.accounts[good];
        if (account.brought + account.made == 0)
            continue;
        const std::optional<Ticks> lasts = report.goods[good.index()].lasts;
        Json json{{"held", account.held()},
                  {"months_left", lasts ? Json(static_cast<double>(*lasts) / ticksPerMonth) : Json()}};
        json.update(flowsJson(rules, report.flows, good));
        for (const protocol::YearOfGood& year : reports::yearsOf(history, good)) {
            json["years"].push_back({{"from", year.from.value}, {"to", year.to.value}});
            json["years"].back().update(flowsJson(rules, year.flows, good));
        }
        goods[rule.key] = std::move(json);
    }
    return goods;
}

Json landmarkJson(const protocol::Landmark& place)
{
    return place ? Json(fmt::format("buildings[{}]", place.entity.index)) : Json();
}

Json bottleneckJson(const Rules& rules, const protocol::Bottleneck& fault)
{
    Json trail = Json::array();
    for (const GoodKind good : fault.trail)
        trail.push_back(rules[good].key);
    return {{"trail", trail},
            {"cause", enumKey(fault.cause)},
            {"harm", enumKey(fault.harm)},
            {"kind", fault.kind ? Json(rules[fault.kind].key) : Json()},
            {"good", fault.good ? Json(rules[fault.good].key) : Json()},
            {"reason", fault.reason != Reason::None ? Json(enumKey(fault.reason)) : Json()},
            {"percent", fault.percent},
            {"workplace", landmarkJson(fault.workplace)},
            {"store", landmarkJson(fault.store)},
            {"nearer", landmarkJson(fault.nearer)}};
}

Json workYearJson(const Rules& rules, const std::optional<protocol::YearOfWork>& year)
{
    if (!year)
        return {};
    Json json{{"made", Json::object()}, {"used", Json::object()}, {"time", Json::object()}};
    for (const auto& [good, amount] : year->made)
        json["made"][rules[good].key] = amount;
    for (const auto& [good, amount] : year->used)
        json["used"][rules[good].key] = amount;
    for (const auto& [use, reason, good, percent] : year->time)
        json["time"][fmt::format("{}{}{}{}{}", enumKey(use), reason != Reason::None ? "." : "",
                                 reason != Reason::None ? enumKey(reason) : "", good ? "." : "",
                                 good ? rules[good].key : "")] = percent;
    return json;
}

Json productionJson(const history::History& history)
{
    const World& world = history.world();
    const Rules& rules = *world.rules;
    const protocol::ChainsReport report = reports::chainsOf(world);
    Json json{{"tick", world.state.tick.value},
              {"counted", report.counted},
              {"goods", goodsJson(history, report)},
              {"bottlenecks", Json::array()},
              {"workplaces", Json::array()}};
    for (const GoodKind good : report.heldBack)
        if (const std::optional<protocol::Bottleneck>& fault = report.goods[good.index()].bottleneck)
            json["bottlenecks"].push_back(bottleneckJson(rules, *fault));
    for (const BuildingId id : world.state.buildingParts.work.owners)
        if (const Building& building = world.state.buildings[id]; building.stage == Stage::Finished)
            json["workplaces"].push_back({{"path", fmt::format("buildings[{}]", id.index())},
                                          {"kind", rules[building.kind].key},
                                          {"last_year", workYearJson(rules, reports::lastYearOf(world, id))},
                                          {"this_year", workYearJson(rules, reports::thisYearOf(world, id))}});
    return json;
}

/// "key value, key value", of the members that are not null or lists.
std::string membersText(const Json& object)
{
    std::vector<std::string> parts;
    for (const auto& [key, value] : object.items())
        if (!value.is_null() && !value.is_array())
            parts.push_back(key + ' ' + (value.is_string() ? value.get<std::string>() : value.dump()));
    return parts.empty() ? "none" : fmt::format("{}", fmt::join(parts, ", "));
}

void printProduction(const Json& json)
{
    fmt::print("Goods, a year\n");
    for (const auto& [key, good] : json["goods"].items())
        fmt::print("  {:<15}held {}{}; in: {}; out: {}\n", key, good["held"].dump(),
                   good["months_left"].is_null() ? "" : fmt::format(", for {} months", good["months_left"].dump()),
                   membersText(good["in"]), membersText(good["out"]));
    fmt::print("Bottlenecks\n");
    for (const Json& fault : json["bottlenecks"])
        fmt::print("  {}: {}\n", fmt::join(fault["trail"].get<std::vector<std::string>>(), " < "), membersText(fault));
    fmt::print("Workplaces\n");
    for (const Json& workplace : json["workplaces"]) {
        const bool hasLast = !workplace["last_year"].is_null();
        if (const Json& year = workplace[hasLast ? "last_year" : "this_year"]; !year.is_null())
            fmt::print("  {:<16}{:<16}{} year made: {}; used: {}; time in percent: {}\n",
                       workplace["path"].get<std::string>(), workplace["kind"].get<std::string>(),
                       hasLast ? "last" : "this", membersText(year["made"]), membersText(year["used"]),
                       membersText(year["time"]));
    }
}

} // namespace

void printFigures(const history::History& history, bool asJson)
{
    if (asJson)
        play::printJson(productionJson(history));
    else
        printProduction(productionJson(history));
}

} // namespace steading::cli
