// Limits on measured figures. `bench` fails on them, and the panels highlight what exceeds them.
#pragma once

#include "game/base/result.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace steading::profile {

struct Limit {
    std::string field; ///< A dotted path into the JSON of `bench`, such as "phases.routes.p95".
    double max = 0;

    bool operator==(const Limit&) const = default;
};

using Budget = std::vector<Limit>;

/// Reads FIELD=MAX.
Result<Limit> parseLimit(std::string_view text);

/// Reads TOML whose keys, through any tables, spell fields, and whose values are their limits.
Result<Budget> parseBudget(std::string_view toml, const std::string& fileName);

/// The tightest limit on a field.
[[nodiscard]] std::optional<double> limitOn(const Budget& budget, std::string_view field);

} // namespace steading::profile
