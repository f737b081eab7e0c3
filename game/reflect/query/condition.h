// Conditions on named values: "hunger > 80 and not (trade == builder or age < 10)". The left of a
// comparison is a name; the right is a number, a name, or else a word. Letter case is ignored.
#pragma once

#include "game/base/result.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace steading::reflect {

/// A value as a condition sees it. An enum has both a number and a text.
struct Reading {
    std::optional<double> number;
    std::string text;
};

class Condition {
public:
    /// Gives nothing for a name that means nothing now, which makes its comparison false.
    using Lookup = std::function<std::optional<Reading>(std::string_view name)>;

    /// The error quotes the word at fault.
    static Result<Condition> parse(std::string_view text);

    /// Whether a text has a comparison in it, rather than being a name or plain words.
    static bool isOne(std::string_view text);

    bool holds(const Lookup& lookup) const;

    /// The left side of each comparison.
    std::vector<std::string> names() const;

    /// The right side of each, in the same order.
    std::vector<Reading> operands() const;

private:
    enum class Operator : std::uint8_t { Or, And, Not, Equal, Unequal, Less, AtMost, Greater, AtLeast };

    struct Node {
        Operator operation = Operator::Equal;
        std::size_t first = 0; ///< The operands of Or, And and Not, as indexes of earlier nodes.
        std::size_t second = 0;
        std::string name;
        Reading operand;
    };

    class Parser;

    bool holds(const Node& node, const Lookup& lookup) const;
    static bool compare(const Node& node, const Lookup& lookup);

    std::vector<Node> m_nodes; ///< The root is last.
};

} // namespace steading::reflect
