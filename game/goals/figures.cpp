#include "game/goals/figures.h"

#include "game/base/enum_keys.h"
#include "game/steward/advice.h"
#include "game/world/wellbeing.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace steading::goals {
namespace {

const Town& townOf(const Survey& survey)
{
    return survey.world.state.town;
}

std::int64_t deathsOf(const Survey& survey)
{
    const auto& deaths = townOf(survey).census.deaths;
    return std::accumulate(deaths.begin(), deaths.end(), std::int64_t{0});
}

std::int64_t untimelyDeathsOf(const Survey& survey)
{
    return deathsOf(survey) - townOf(survey).census.deaths[indexOf(DeathCause::OldAge)];
}

std::int64_t percentHoused(const Survey& survey)
{
    const TownSummary& town = survey.town;
    return (town.population - town.homeless) * 100 / std::max(town.population, 1);
}

std::int64_t oldestAge(const Survey& survey)
{
    int oldest = 0;
    for (const Citizen& citizen : survey.world.state.citizens)
        oldest = std::max(oldest, ageOf(citizen));
    return oldest;
}

std::int64_t schooledAdults(const Survey& survey)
{
    constexpr Percent schooled = 50;
    std::int64_t count = 0;
    for (const Citizen& citizen : survey.world.state.citizens)
        count += ofWorkingAge(citizen) && citizen.schooling >= schooled ? 1 : 0;
    return count;
}

std::int64_t goodsSold(const Survey& survey)
{
    std::int64_t sold = 0;
    for (const Account& account : townOf(survey).accounts.values)
        sold += account.sold;
    return sold;
}

std::int64_t beaconStages(const Survey& survey)
{
    int stages = 0;
    for (const Building& building : survey.world.state.buildings)
        if ((*survey.world.rules)[building.kind].provides == Facility::Beacon)
            stages = std::max<int>(stages, building.tier);
    return stages;
}

std::int64_t eventsOf(const Survey& survey, EventKind kind)
{
    return std::ranges::count_if(survey.history.branch().chronicle.events, [&](const history::ChronicleEntry& entry) {
        return entry.event.kind == kind && entry.at <= survey.history.position();
    });
}

std::vector<NamedFigure> plainFigures()
{
    using S = const Survey&;
    return {{"years", [](S of) { return yearOf(of.history.now()) - 1; }},
            {"population", [](S of) { return of.town.population; }},
            {"adults", [](S of) { return of.town.adults; }},
            {"homeless", [](S of) { return of.town.homeless; }},
            {"housed", percentHoused},
            {"ill", [](S of) { return of.town.ill; }},
            {"health", [](S of) { return of.town.meanHealth; }},
            {"happiness", [](S of) { return of.town.meanHappiness; }},
            {"oldest", oldestAge},
            {"schooled", schooledAdults},
            {"births", [](S of) { return townOf(of).census.births; }},
            {"arrivals", [](S of) { return townOf(of).census.arrivals; }},
            {"deaths", deathsOf},
            {"deaths.untimely", untimelyDeathsOf},
            {"months_of_food", [](S of) { return advice::monthsOfFood(of.world); }},
            {"seeds", [](S of) { return std::ranges::count(townOf(of).seeds.values, Flag{true}); }},
            {"sold", goodsSold},
            {"beacon_stages", beaconStages},
            {"no_rewind", [](S of) { return of.history.terms().noRewind ? 1 : 0; }}};
}

} // namespace

std::vector<NamedFigure> figuresUnder(const Rules& rules)
{
    using S = const Survey&;
    std::vector<NamedFigure> figures = plainFigures();
    const auto addGroup = [&](std::string_view group, const auto& keys, auto figureAt) {
        for (std::size_t index = 0; index < keys.size(); ++index)
            figures.push_back({fmt::format("{}.{}", group, keys[index]),
                               [figureAt, index](S of) -> std::int64_t { return figureAt(of, index); }});
    };
    addGroup("deaths", enumKeys<DeathCause>(), [](S of, std::size_t i) { return townOf(of).census.deaths.at(i); });
    addGroup("stock", rules.goods.keys(), [](S of, std::size_t i) { return townOf(of).accounts.values.at(i).held(); });
    addGroup("produced", rules.goods.keys(), [](S of, std::size_t i) { return townOf(of).accounts.values.at(i).made; });
    addGroup("buildings", rules.buildings.keys(), [](S of, std::size_t i) { return of.town.finishedBuildings.at(i); });
    addGroup("needs", rules.needs.keys(), [](S of, std::size_t i) { return shareWithNeedsMet(of.world).at(i); });
    addGroup("events", enumKeys<EventKind>(),
             [](S of, std::size_t i) { return eventsOf(of, static_cast<EventKind>(i)); });
    return figures;
}

} // namespace steading::goals
