// What a town must have for something to happen: a rank, a building's opening, a dilemma, a goal. A condition bounds
// one of the figures that game/sim/behaviours/figures registers, or one that is written in the condition language.
// docs/modding.md lists them.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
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

/// One field of a row, or like a figure a group of them.
struct FieldMechanism {
    std::int64_t (*read)(const World& world, std::size_t slot, std::size_t index) = nullptr;
    std::vector<std::string> (*keys)(const Rules& rules) = nullptr;
    /// What its numbers are called, from zero on.
    std::vector<std::string> (*words)(const Rules& rules) = nullptr;
};

/// A table that the rules' `any`, `all`, `count` and `sum` can go over.
struct TableMechanism {
    std::size_t (*slotCount)(const World& world) = nullptr;
    bool (*inUse)(const World& world, std::size_t slot) = nullptr;
    std::map<std::string, FieldMechanism> fields; ///< The key of a group ends in a dot.
};

/// An amount in the condition language, or a test, which counts as 1 or 0.
class WrittenFigure {
public:
    virtual ~WrittenFigure() = default;
    virtual std::int64_t of(const World& world) const = 0;
};

struct Figure {
    std::string name;
    std::int64_t (*read)(const World& world, std::size_t index) = nullptr;
    std::size_t index = 0;
    std::shared_ptr<const WrittenFigure> written; ///< In place of `read`.

    std::int64_t of(const World& world) const { return written ? written->of(world) : read(world, index); }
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

/// `key.population = { at_least = 60, name = "People" }`, and so on; or `key = "population >= 60"`.
Conditions readConditions(RuleSection& in, std::string_view key, const Rules& rules);

} // namespace steading
