// The figures of the town's people.
#include "game/base/enum_keys.h"
#include "game/world/citizen_queries.h"
#include "game/world/people/skill.h"
#include "game/world/people/wellbeing.h"
#include "game/world/queries.h"
#include "game/world/town/progress.h"

#include <numeric>

namespace steading {
namespace {

template <auto Measure>
std::int64_t sumOverPeople(const World& world, std::size_t /*index*/)
{
    std::int64_t sum = 0;
    for (const Citizen& citizen : world.state.citizens)
        sum += Measure(citizen);
    return sum;
}

template <auto Measure>
std::int64_t meanOverPeople(const World& world, std::size_t index)
{
    return sumOverPeople<Measure>(world, index) / std::max(population(world), 1);
}

std::int64_t oldestAge(const World& world, std::size_t /*index*/)
{
    int oldest = 0;
    for (const Citizen& citizen : world.state.citizens)
        oldest = std::max(oldest, ageOf(citizen));
    return oldest;
}

std::int64_t allDeaths(const World& world, std::size_t /*index*/)
{
    const auto& deaths = world.state.town.census.deaths;
    return std::accumulate(deaths.begin(), deaths.end(), std::int64_t{0});
}

std::int64_t deathsBy(const World& world, std::size_t cause)
{
    return world.state.town.census.deaths.at(cause);
}

std::int64_t percentHoused(const World& world, std::size_t /*index*/)
{
    return std::int64_t{population(world) - world.derived.homeless} * 100 / std::max(population(world), 1);
}

std::int64_t adultsAt(const World& world, std::size_t activity)
{
    std::int64_t adults = 0;
    for (const Citizen& citizen : world.state.citizens)
        adults += ofWorkingAge(citizen) && indexOf(activityOf(*world.rules, citizen)) == activity ? 1 : 0;
    return adults;
}

} // namespace

void registerPeopleFigures(Registry& registry)
{
    using Number = std::int64_t;
    using Of = const World&;
    using Person = const Citizen&;
    constexpr Percent schooled = 50;
    auto& figures = registry.figures;
    figures.add("population", {[](Of world, std::size_t) -> Number { return population(world); }});
    figures.add("adults", {sumOverPeople<[](Person one) { return ofWorkingAge(one) ? 1 : 0; }>});
    figures.add("homeless", {[](Of world, std::size_t) -> Number { return world.derived.homeless; }});
    figures.add("housed", {percentHoused});
    figures.add("ill", {sumOverPeople<[](Person one) { return one.illness != 0 ? 1 : 0; }>});
    figures.add("health", {meanOverPeople<[](Person one) { return one.health; }>});
    figures.add("happiness", {meanOverPeople<[](Person one) { return one.happiness; }>});
    figures.add("oldest", {oldestAge});
    figures.add("schooled",
                {sumOverPeople<[](Person one) { return ofWorkingAge(one) && one.schooling >= schooled ? 1 : 0; }>});
    figures.add("masters", {[](Of world, std::size_t) -> Number {
                    Number masters = 0;
                    for (Person one : world.state.citizens)
                        masters += isMaster(*world.rules, one) ? 1 : 0;
                    return masters;
                }});
    figures.add("births", {[](Of world, std::size_t) -> Number { return world.state.town.census.births; }});
    figures.add("arrivals", {[](Of world, std::size_t) -> Number { return world.state.town.census.arrivals; }});
    figures.add("departures", {[](Of world, std::size_t) -> Number { return world.state.town.census.departures; }});
    figures.add("deaths", {allDeaths});
    figures.add("deaths.untimely", {[](Of world, std::size_t) {
                    return allDeaths(world, 0) - deathsBy(world, indexOf(DeathCause::OldAge));
                }});
    figures.add("deaths.", {deathsBy, [](const Rules&) {
                                return std::vector<std::string>(enumKeys<DeathCause>().begin(),
                                                                enumKeys<DeathCause>().end());
                            }});
    figures.add("activity.", {adultsAt, [](const Rules&) {
                                  return std::vector<std::string>(enumKeys<Activity>().begin(),
                                                                  enumKeys<Activity>().end());
                              }});
    figures.add("needs.", {[](Of world, std::size_t need) -> Number { return shareWithNeedsMet(world).at(need); },
                           [](const Rules& rules) { return rules.needs.keys(); }});
    figures.add("workers.", {[](Of world, std::size_t trade) { return std::ssize(world.derived.workers.at(trade)); },
                             [](const Rules& rules) { return rules.professions.keys(); }});
    figures.add("standing.", {[](Of world, std::size_t standing) -> Number {
                                  return householdsFrom(world, world.rules->standings.entries.at(standing).level);
                              },
                              [](const Rules& rules) { return rules.standings.keys(); }});
}

} // namespace steading
