// The figures that a run prints and that `expect` and `mark` work with. docs/command-line.md lists them.
#pragma once

#include "game/reflect/query/condition.h"

#include <nlohmann/json_fwd.hpp>

#include <array>
#include <span>

namespace steading {
struct World;
}

namespace steading::play {

class Game;

using Json = nlohmann::ordered_json;

/// Figures by their dotted paths, such as "deaths.cold", in the order in which they are printed.
struct Summary {
    std::string hash;
    std::vector<std::pair<std::string, std::int64_t>> figures;

    std::optional<reflect::Reading> read(std::string_view path) const;
    std::vector<std::string> paths() const;
};

struct Mark {
    std::string name;
    Summary summary;
};

Summary summaryOf(const World& world);
/// In a scenario, with `scenarioFigures` too.
Summary summaryOf(const Game& game);

/// Whether it has been won, whether it has been lost, and the tick at which it ended or else will.
constexpr std::array<std::string_view, 3> scenarioFigures{"scenario.won", "scenario.lost", "scenario.ends"};

/// What the names in an `expect` mean: a figure of the summary, or else a path into the world, which must outlive it.
reflect::Condition::Lookup expectLookup(Summary summary, const World& world);

Json summaryJson(const Summary& summary, std::span<const Mark> marks);

/// A few lines for people, leaving out what is zero.
std::string summaryText(const Summary& summary, std::span<const Mark> marks);

/// To standard output. Text that is not UTF-8, such as a file's name, is mended rather than refused.
void printJson(const Json& json);

/// With the failure, if there was one.
void printSummaryJson(const Summary& summary, std::span<const Mark> marks, std::string_view failure);

} // namespace steading::play
