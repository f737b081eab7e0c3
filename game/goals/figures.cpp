#include "game/goals/figures.h"

#include "game/base/enum_keys.h"

#include <fmt/format.h>

#include <algorithm>

namespace steading::goals {
namespace {

/// The index of any other figure of history is a kind of event.
constexpr std::size_t noRewind = enumSize<EventKind>;

} // namespace

std::int64_t valueOf(const Figure& figure, const history::History& history)
{
    if (figure.read)
        return figure.of(history.world());
    if (figure.index == noRewind)
        return history.terms().noRewind ? 1 : 0;
    return std::ranges::count_if(history.branch().chronicle.events, [&](const history::ChronicleEntry& entry) {
        return indexOf(entry.event.kind) == figure.index && entry.at <= history.position();
    });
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

std::vector<protocol::AimRow> measure(const Conditions& aims, const history::History& history)
{
    std::vector<protocol::AimRow> rows;
    for (const Condition& aim : aims) {
        const std::int64_t figure = valueOf(aim.figure, history);
        if (aim.least)
            rows.push_back({aim.name, protocol::Bound::AtLeast, *aim.least, figure});
        if (aim.most)
            rows.push_back({aim.name, protocol::Bound::AtMost, *aim.most, figure});
    }
    return rows;
}

} // namespace steading::goals
