#include "game/goals/figures.h"

#include "game/base/enum_keys.h"
#include "game/steward/advice.h"
#include "game/world/wellbeing.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace steading::goals {
namespace {

std::int64_t eventsOf(const Survey& survey, EventKind kind)
{
    return std::ranges::count_if(survey.history.branch().chronicle.events, [&](const history::ChronicleEntry& entry) {
        return entry.event.kind == kind && entry.at <= survey.history.position();
    });
}

} // namespace

std::vector<NamedFigure> figuresUnder(const Rules& rules)
{
    std::vector<NamedFigure> figures;
    for (const steading::Figure& figure : figuresOf(rules))
        figures.push_back({figure.name, [figure](const Survey& survey) { return figure.of(survey.world); }});
    figures.push_back({"no_rewind", [](const Survey& survey) { return survey.history.terms().noRewind ? 1 : 0; }});
    for (std::size_t index = 0; index < enumSize<EventKind>; ++index)
        figures.push_back({fmt::format("events.{}", enumKeys<EventKind>()[index]),
                           [index](const Survey& survey) { return eventsOf(survey, static_cast<EventKind>(index)); }});
    return figures;
}

} // namespace steading::goals
