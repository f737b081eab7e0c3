#include "game/conditions/game_figures.h"

#include "game/base/enum_keys.h"
#include "game/history/history.h"

#include <fmt/format.h>

#include <algorithm>

namespace steading::conditions {
namespace {

using Figured = std::optional<std::int64_t>;

/// The index of any other figure of history is a kind of event.
constexpr std::size_t noRewind = enumSize<EventKind>;

/// The summary counts the households of exactly that standing, and the figure those above it too.
void addStandings(std::vector<GameFigure>& figures, const Rules& rules)
{
    for (const StandingRule& standing : rules.standings) {
        const auto level = static_cast<std::size_t>(standing.level - 1);
        figures.push_back({"standing." + standing.key, [level](const Subject& subject) -> Figured {
                               return subject.world->derived.households[level];
                           }});
    }
}

const history::Outcome* outcomeIn(const Subject& subject)
{
    return subject.history != nullptr ? subject.history->outcome() : nullptr;
}

template <bool Won>
Figured endedSo(const Subject& subject)
{
    if (subject.history == nullptr || subject.history->terms().scenario.empty())
        return std::nullopt;
    return outcomeIn(subject) != nullptr && outcomeIn(subject)->won == Won ? 1 : 0;
}

Figured endOfScenario(const Subject& subject)
{
    if (const history::Outcome* outcome = outcomeIn(subject))
        return outcome->tick.value;
    return subject.deadline ? Figured(subject.deadline->value) : std::nullopt;
}

} // namespace

std::vector<GameFigure> gameFigures(const Rules& rules, Prefer prefer)
{
    std::vector<GameFigure> figures{
        {"scenario.won", endedSo<true>}, {"scenario.lost", endedSo<false>}, {"scenario.ends", endOfScenario}};
    if (prefer == Prefer::Summary)
        addStandings(figures, rules);
    for (Figure& figure : figuresOf(rules))
        figures.push_back({std::move(figure.name), [read = figure.read, index = figure.index](const Subject& subject) {
                               return Figured(read(*subject.world, index));
                           }});
    for (const Figure& figure : figuresOfHistory())
        figures.push_back({figure.name, [&figure](const Subject& subject) {
                               return subject.history ? Figured(valueInHistory(figure, *subject.history)) : Figured();
                           }});
    return figures;
}

std::span<const Figure> figuresOfHistory()
{
    static const std::vector<Figure> figures = [] {
        std::vector<Figure> all{{.name = "no_rewind", .index = noRewind}};
        for (std::size_t index = 0; index < enumSize<EventKind>; ++index)
            all.push_back({.name = fmt::format("events.{}", enumKeys<EventKind>()[index]), .index = index});
        return all;
    }();
    return figures;
}

std::int64_t valueInHistory(const Figure& figure, const history::History& history)
{
    if (figure.index == noRewind)
        return history.terms().noRewind ? 1 : 0;
    return std::ranges::count_if(history.branch().chronicle.events, [&](const history::ChronicleEntry& entry) {
        return indexOf(entry.event.kind) == figure.index && entry.at <= history.position();
    });
}

} // namespace steading::conditions
