// Comparing two states field by field, and two branches by their orders and their figures. A newer request cancels an
// older one of its kind. A branch that ends too early is played on with no more orders.
#pragma once

#include "game/base/message.h"
#include "game/base/time.h"
#include "game/reflect/difference.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace steading::protocol {

struct BranchComparison;
struct ComparisonAnswer;

/// Compares the states at the start of two ticks.
struct CompareTicks {
    using Answer = ComparisonAnswer;

    Tick a{};
    Tick b{};
    std::optional<std::uint32_t> branchOfB; ///< By default both are of the current branch.
    /// Words that a row must all have in its path or its values. One that begins with a minus must be missing.
    std::string filter;
    bool withBookkeeping = false;
};

struct ComparisonAnswer {
    Tick a{};
    Tick b{};
    std::vector<reflect::Difference> differences; ///< The first of those that match.
    std::int64_t matches = 0;
    std::int64_t bookkeeping = 0; ///< Rows that are hidden only for being that.
    std::int64_t filteredOut = 0;
    Message error;
};

/// Compares the current branch with another.
struct CompareBranches {
    using Answer = BranchComparison;

    std::uint32_t other = 0;
    /// Of the figures. By default the last tick that both have, or the later end if they have not parted by then.
    std::optional<Tick> at;
};

enum class OrderFate : std::uint8_t { NotGiven, CarriedOut, Refused };

/// One order at one tick.
struct ComparedOrder {
    Tick tick{};
    std::string text;
    OrderFate here = OrderFate::NotGiven;
    OrderFate there = OrderFate::NotGiven;
};

enum class Better : std::uint8_t { Neither, More, Fewer };

struct ComparedFigure {
    Message name;
    std::string path; ///< To plot it by.
    std::int64_t here = 0;
    std::int64_t there = 0;
    Better better = Better::Neither;
};

/// The first part has the orders. The last has the figures too, and knows which orders are refused by then.
struct BranchComparison {
    std::optional<Tick> parting; ///< The tick of the first order that only one has.
    std::uint32_t ordersBefore = 0;
    std::vector<ComparedOrder> orders; ///< From the parting on.
    Tick at{};
    std::vector<ComparedFigure> figures;
    bool finished = false;
    Message error;
};

} // namespace steading::protocol
