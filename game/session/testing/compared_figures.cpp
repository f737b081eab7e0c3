#include "game/session/testing/compared_figures.h"

#include "game/base/enum_keys.h"
#include "game/session/testing/probe.h"

#include <fmt/format.h>

#include <cmath>

namespace steading::session {
namespace {

using protocol::Better;
using protocol::ComparedFigure;

Message deathsText(DeathCause cause)
{
    switch (cause) {
    case DeathCause::Starvation:
        return Message{"Deaths of hunger"};
    case DeathCause::Cold:
        return Message{"Deaths of cold"};
    case DeathCause::Illness:
        return Message{"Deaths of illness"};
    case DeathCause::Drowning:
        return Message{"Deaths by drowning"};
    case DeathCause::OldAge:
        break;
    }
    return Message{"Deaths of old age"};
}

ComparedFigure unmeasured(Message name, std::string path, Better better = Better::More)
{
    return {.name = std::move(name), .path = std::move(path), .better = better};
}

std::vector<ComparedFigure> mainFigures()
{
    return {unmeasured(Message{"Population"}, "population"),
            unmeasured(Message{"Deaths"}, "deaths", Better::Fewer),
            unmeasured(Message{"Births"}, "births"),
            unmeasured(Message{"Departures"}, "departures", Better::Fewer),
            unmeasured(Message{"Homeless"}, "homeless", Better::Fewer),
            unmeasured(Message{"Ill"}, "ill", Better::Fewer),
            unmeasured(Message{"Health"}, "health"),
            unmeasured(Message{"Happiness"}, "happiness"),
            unmeasured(Message{"Months of food"}, "months_of_food"),
            unmeasured(Message{"Months of fuel"}, "months_of_fuel"),
            unmeasured(Message{"Rank"}, "rank"),
            unmeasured(Message{"Renown"}, "renown")};
}

/// More of one good is not better as such: the logs of one town may be the houses of the other.
std::vector<ComparedFigure> detailedFigures(const Rules& rules)
{
    std::vector<ComparedFigure> figures;
    for (std::size_t index = 0; index < enumSize<DeathCause>; ++index) {
        const auto cause = static_cast<DeathCause>(index);
        figures.push_back(unmeasured(deathsText(cause), fmt::format("deaths.{}", enumKey(cause)), Better::Neither));
    }
    for (const GoodRule& good : rules.goods)
        figures.push_back(unmeasured(Message::name(good.name), "stock." + good.key, Better::Neither));
    return figures;
}

} // namespace

std::vector<ComparedFigure> comparedFigures(const World& here, const World& there)
{
    const auto measure = [&](ComparedFigure& figure) {
        const Probe probe = *Probe::parse(figure.path, here);
        figure.here = std::llround(probe.number(here));
        figure.there = std::llround(probe.number(there));
    };
    std::vector<ComparedFigure> figures = mainFigures();
    std::ranges::for_each(figures, measure);
    for (ComparedFigure& figure : detailedFigures(*here.rules))
        if (measure(figure); figure.here != 0 || figure.there != 0)
            figures.push_back(std::move(figure));
    return figures;
}

} // namespace steading::session
