// The figures that a run prints, and that `mark` keeps. A condition reads the same one by one. docs/command-line.md
// lists them.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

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

    std::optional<std::int64_t> read(std::string_view path) const;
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

Json summaryJson(const Summary& summary, std::span<const Mark> marks);

/// A few lines for people, leaving out what is zero.
std::string summaryText(const Summary& summary, std::span<const Mark> marks);

/// To standard output. Text that is not UTF-8, such as a file's name, is mended rather than refused.
void printJson(const Json& json);

/// With the failure, if there was one.
void printSummaryJson(const Summary& summary, std::span<const Mark> marks, std::string_view failure);

} // namespace steading::play
