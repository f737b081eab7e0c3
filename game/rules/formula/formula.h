// A test or an amount of the condition language, compiled once. It knows no world: `Names` gives its words their
// meaning, and a `Source` their values. All of its sums are of whole numbers, so it may decide the future.
#pragma once

#include "game/rules/formula/syntax.h"

#include <array>
#include <optional>
#include <span>

namespace steading::formula {

/// Holds any field, with a sign or without, and any sum of them.
__extension__ using Whole = __int128;

/// How deep `any`, `all`, `count` and `sum` may lie in each other. Each level multiplies the cost.
constexpr std::size_t mostLevels = 2;

/// The row that each level has come to, outermost first.
using Slots = std::array<std::size_t, mostLevels>;

enum class Sort : std::uint8_t {
    Number, ///< Also a kind, an enum or a flag, which has words for its numbers.
    Id,
    Text, ///< Also anything larger, by its text in brief.
};

struct Name {
    std::size_t id = 0; ///< By which the `Source` knows it.
    Sort sort = Sort::Number;
    std::vector<std::pair<std::string, std::int64_t>> words;
};

class Names {
public:
    virtual ~Names() = default;

    /// `tables` are those of the levels around it, outermost first.
    virtual Result<Name> name(std::string_view word, std::span<const std::size_t> tables) = 0;
    virtual Result<std::size_t> table(std::string_view word) = 0;
};

class Source {
public:
    virtual ~Source() = default;

    /// These give nothing for a name that leads nowhere now, which makes its comparison false.
    virtual std::optional<Whole> number(std::size_t name, const Slots& slots) const = 0;
    virtual std::optional<std::string> text(std::size_t name, const Slots& slots) const = 0;

    virtual std::size_t slotCount(std::size_t table) const = 0;
    virtual bool inUse(std::size_t table, std::size_t slot) const = 0;
};

/// What becomes of a word on the right of a comparison that the left can never be.
enum class StrayWords : std::uint8_t { Refuse, Unequal };

struct Options {
    Form form = Form::Test;
    StrayWords strayWords = StrayWords::Refuse;
    std::optional<std::size_t> table; ///< If the formula is about one row, whose slot the caller gives.
};

/// A term whose words have their meaning.
struct Node {
    Operation operation = Operation::Number;
    Sort sort = Sort::Number;
    bool hasFraction = false; ///< A number that lies between `number` and the next.
    bool isUnordered = false; ///< A number that was written as a word, and so is neither less nor more than others.
    std::size_t id = 0;       ///< Of a name or a table.
    std::size_t level = 0;    ///< At which a table is walked.
    Whole number = 0;
    std::vector<Node> operands;
    std::string text;
    std::string table;
};

/// The error quotes the word at fault, and suggests another if it can.
Result<Node> compile(std::string_view text, Names& names, const Options& options = {});

bool holds(const Node& test, const Source& source, Slots slots = {});

/// A test gives 1 or 0. Nothing if it leads nowhere now, or has no number.
std::optional<Whole> numberOf(const Node& node, const Source& source, Slots slots = {});

/// A kind or an enum gives its word.
std::optional<std::string> textOf(const Node& node, const Source& source, Slots slots = {});

/// "stock.log is 12 and there is no citizens[3].hunger": all that a test compares, and the row that decides an `any`
/// or an `all`.
Message findingsOf(const Node& test, const Source& source);

} // namespace steading::formula
