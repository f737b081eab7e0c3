// The condition language over all that a game has: docs/scripts.md. Each of these is compiled once, for any world under
// those rules, and then reads only what it names. They never change, copy cheaply, and may be shared between threads.
#pragma once

#include "game/base/result.h"
#include "game/conditions/subject.h"

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace steading {
struct Rules;
}

namespace steading::conditions {

struct Compiled;

/// `stock.log < 20 and any(citizens, hunger > 80)`.
class Condition {
public:
    /// The error quotes the word at fault, and suggests another if it can.
    static Result<Condition> compile(std::string_view text, const Rules& rules);

    /// Whether a text is meant as one, rather than as a path, an amount or plain words.
    static bool isOne(std::string_view text);

    const std::string& text() const;
    bool holds(const Subject& subject) const;

    /// "stock.log is 12 and for citizens[3], hunger is 91".
    Message findings(const Subject& subject) const;

private:
    explicit Condition(std::shared_ptr<const Compiled> compiled) : m_compiled(std::move(compiled)) {}

    std::shared_ptr<const Compiled> m_compiled;
};

/// Whose meaning a name has if the summary and the goals' figures both have it. Only `standing.KEY` differs.
enum class Prefer : std::uint8_t { Summary, Figures };

/// A path, a figure, a sum of them, or a condition, which counts as 1 or 0: `stock.log - stock.firewood`.
class Quantity {
public:
    static Result<Quantity> compile(std::string_view text, const Rules& rules, Prefer prefer = Prefer::Summary);

    const std::string& text() const;
    /// False for an id, a text, and anything larger than one field.
    bool isNumber() const;

    /// These give nothing while it leads nowhere. A number beyond 64 bits gives the nearest that is not.
    std::optional<std::int64_t> numberIn(const Subject& subject) const;
    /// A kind or an enum as its word, and an id as its path.
    std::optional<std::string> textIn(const Subject& subject) const;

private:
    explicit Quantity(std::shared_ptr<const Compiled> compiled) : m_compiled(std::move(compiled)) {}

    std::shared_ptr<const Compiled> m_compiled;
};

/// A condition on each row of one table: `hunger > 80 and home == none`. A name that the rows of any table have, such
/// as `health`, is always the row's own, and so a table that lacks it is refused.
class RowFilter {
public:
    /// One filter may be put to several tables, of which only one has the kind or the enum that it names.
    enum class OtherWords : std::uint8_t { Refuse, Unequal };

    static Result<RowFilter> compile(std::string_view text, const Rules& rules, std::string_view table,
                                     OtherWords otherWords);

    /// The slot must be in use.
    bool accepts(const Subject& subject, std::size_t slot) const;

private:
    explicit RowFilter(std::shared_ptr<const Compiled> compiled) : m_compiled(std::move(compiled)) {}

    std::shared_ptr<const Compiled> m_compiled;
};

/// Every name that is no path, for completion.
std::vector<std::string> figureNames(const Rules& rules);

} // namespace steading::conditions
