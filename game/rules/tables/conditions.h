// What a town must have for something to happen: a rank, a building's opening, a dilemma, a goal. A condition bounds
// one of the figures that game/sim/behaviours/figures registers. docs/modding.md lists them.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace steading {

class RuleSection;
struct Rules;
struct World;

/// One figure, such as `population`, or a group with one for each key, such as `stock.log`.
struct FigureMechanism {
    std::int64_t (*read)(const World& world, std::size_t index) = nullptr;
    /// Only for a group. It may rely on the keys of the rules' tables, and on nothing else in them.
    std::vector<std::string> (*keys)(const Rules& rules) = nullptr;
};

struct Figure {
    std::string name;
    std::int64_t (*read)(const World& world, std::size_t index) = nullptr;
    std::size_t index = 0;

    std::int64_t of(const World& world) const { return read(world, index); }
};

struct Condition {
    Figure figure;
    std::string name; ///< In English, for the player.
    std::optional<int> least;
    std::optional<int> most;

    bool admits(std::int64_t value) const { return value >= least.value_or(value) && value <= most.value_or(value); }
};
using Conditions = std::vector<Condition>;

/// Many figures count every citizen, so ask once a month and not on every tick.
bool allHold(const World& world, const Conditions& conditions);

std::vector<Figure> figuresOf(const Rules& rules);

/// `key.population = { at_least = 60, name = "People" }`, and so on. It may also name the `further` figures, which are
/// not of the world and have no `read`: the caller must measure those.
Conditions readConditions(RuleSection& in, std::string_view key, const Rules& rules,
                          std::span<const Figure> further = {});

} // namespace steading
