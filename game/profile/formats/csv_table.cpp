#include "game/profile/formats/exports.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iterator>

namespace steading::profile {
namespace {

/// One heading's values in each kind of iteration, or null where that kind has no such column.
template <typename Value>
using Sources = std::map<std::string, std::array<const Column<Value>*, 3>>;

template <typename Value>
void gather(Sources<Value>& sources, IterationKind kind, const std::vector<Column<Value>>& columns,
            std::string_view suffix)
{
    for (const Column<Value>& column : columns) {
        sources[column.name + std::string(suffix)].at(static_cast<std::size_t>(kind)) = &column;
    }
}

template <typename Value>
void appendHeadings(std::string& text, const Sources<Value>& sources)
{
    for (const auto& source : sources) {
        text += ',' + csvText(source.first);
    }
}

template <typename Value>
void appendValues(std::string& text, const Sources<Value>& sources, IterationPlace place)
{
    for (const auto& source : sources) {
        text += ',';
        if (const Column<Value>* column = source.second.at(static_cast<std::size_t>(place.kind))) {
            fmt::format_to(std::back_inserter(text), "{}", column->values[place.index]);
        }
    }
}

} // namespace

std::string csvText(std::string_view text)
{
    std::string field = "\"";
    if (text.find_first_of("=+-@\t\r") == 0) {
        field += '\'';
    }
    for (const char letter : text) {
        field.append(letter == '"' ? 2 : 1, letter);
    }
    return field + '"';
}

std::string csvTable(const Profile& profile)
{
    Sources<float> times;
    Sources<std::uint32_t> counts;
    for (const IterationKind kind : iterationKinds) {
        gather(times, kind, profile.track(kind).phases, " (us)");
        gather(times, kind, profile.track(kind).gpuPhases, " (GPU us)");
        gather(counts, kind, profile.track(kind).counters, "");
    }
    std::string text = "kind,thread,start (s),tick,ticks,population,time (us),allocations";
    appendHeadings(text, times);
    appendHeadings(text, counts);
    for (const IterationPlace place : iterationsInOrder(profile)) {
        const Iteration& iteration = profile.track(place.kind).iterations[place.index];
        fmt::format_to(std::back_inserter(text), "\r\n{},{},{:.6f},{},{},{},{},{}", nameOf(place.kind),
                       csvText(profile.threads[iteration.thread]), static_cast<double>(iteration.startNs) / 1e9,
                       iteration.moment.firstTick, iteration.moment.ticks, iteration.moment.population,
                       iteration.busyUs, iteration.allocations);
        appendValues(text, times, place);
        appendValues(text, counts, place);
    }
    return text + "\r\n";
}

} // namespace steading::profile
