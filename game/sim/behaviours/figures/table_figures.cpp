// The fields that the rules' `any`, `all`, `count` and `sum` can name. Each is called what its path is, but unlike a
// path it keeps that name and its meaning in every later release.
#include "game/base/enum_keys.h"
#include "game/world/queries.h"

namespace steading {
namespace {

template <auto Rows>
TableMechanism tableOver()
{
    return {[](const World& world) -> std::size_t { return (world.state.*Rows).slotCount(); },
            [](const World& world, std::size_t slot) {
                return static_cast<bool>((world.state.*Rows).idAt(static_cast<std::uint32_t>(slot)));
            }};
}

template <class Rule>
std::int64_t fieldNumber(const Rules& rules, Kind<Rule> kind)
{
    return static_cast<std::int64_t>(kind ? kind.index() : rules.tableOf(kind).size());
}

/// Only whether there is one.
template <class Row>
std::int64_t fieldNumber(const Rules& /*rules*/, Id<Row> id)
{
    return id ? 1 : 0;
}

std::int64_t fieldNumber(const Rules& /*rules*/, auto number)
{
    return static_cast<std::int64_t>(number);
}

template <class Rule>
std::vector<std::string> fieldWords(const Rules& rules, Kind<Rule> kind)
{
    std::vector<std::string> words = rules.tableOf(kind).keys();
    words.emplace_back("none");
    return words;
}

template <class Row>
std::vector<std::string> fieldWords(const Rules& /*rules*/, Id<Row> /*id*/)
{
    return {"none"};
}

template <class Value>
std::vector<std::string> fieldWords(const Rules& /*rules*/, Value /*value*/)
{
    if constexpr (DescribedEnum<Value>)
        return {enumKeys<Value>().begin(), enumKeys<Value>().end()};
    else if constexpr (std::is_same_v<Value, bool>)
        return {"false", "true"};
    else
        return {};
}

template <auto Rows, auto Member>
FieldMechanism fieldOver()
{
    using Value = std::remove_cvref_t<decltype((std::declval<State>().*Rows).rows.front().*Member)>;
    return {.read = [](const World& world, std::size_t slot,
                       std::size_t) { return fieldNumber(*world.rules, (world.state.*Rows).rows[slot].*Member); },
            .words = [](const Rules& rules) { return fieldWords(rules, Value{}); }};
}

TableMechanism citizenTable()
{
    constexpr auto rows = &State::citizens;
    TableMechanism table = tableOver<rows>();
    table.fields = {
        {"age_months", fieldOver<rows, &Citizen::ageMonths>()},  {"stage", fieldOver<rows, &Citizen::stage>()},
        {"profession", fieldOver<rows, &Citizen::profession>()}, {"home", fieldOver<rows, &Citizen::home>()},
        {"workplace", fieldOver<rows, &Citizen::workplace>()},   {"children", fieldOver<rows, &Citizen::children>()},
        {"hunger", fieldOver<rows, &Citizen::hunger>()},         {"chill", fieldOver<rows, &Citizen::chill>()},
        {"health", fieldOver<rows, &Citizen::health>()},         {"happiness", fieldOver<rows, &Citizen::happiness>()},
        {"schooling", fieldOver<rows, &Citizen::schooling>()},   {"illness", fieldOver<rows, &Citizen::illness>()},
        {"contagious", fieldOver<rows, &Citizen::contagious>()}};
    return table;
}

std::int64_t stockInSlot(const World& world, std::size_t slot, std::size_t good)
{
    return stockOf(world, world.state.buildings.rows[slot])[GoodKind::of(good)];
}

TableMechanism buildingTable()
{
    constexpr auto rows = &State::buildings;
    TableMechanism table = tableOver<rows>();
    table.fields = {{"kind", fieldOver<rows, &Building::kind>()},
                    {"stage", fieldOver<rows, &Building::stage>()},
                    {"tier", fieldOver<rows, &Building::tier>()},
                    {"posts", fieldOver<rows, &Building::posts>()},
                    {"paused", fieldOver<rows, &Building::paused>()},
                    {"fire", fieldOver<rows, &Building::fire>()},
                    {"damage", fieldOver<rows, &Building::damage>()},
                    {"sickness", fieldOver<rows, &Building::sickness>()},
                    {"stock.", {stockInSlot, [](const Rules& rules) { return rules.goods.keys(); }}}};
    return table;
}

} // namespace

void registerTableFigures(Registry& registry)
{
    registry.tables.add("citizens", citizenTable());
    registry.tables.add("buildings", buildingTable());
}

} // namespace steading
