#include "game/profile/analysis/budget.h"

#include "game/base/limits.h"

#include <toml++/toml.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace steading::profile {
namespace {

Result<> addLimits(const toml::table& table, const std::string& prefix, const std::string& fileName, Budget& budget)
{
    for (const auto& [key, node] : table) {
        const std::string field = prefix + std::string(key.str());
        if (const toml::table* inner = node.as_table()) {
            if (Result<> added = addLimits(*inner, field + '.', fileName, budget); !added) {
                return added;
            }
        } else if (const std::optional<double> max = node.value<double>(); max && std::isfinite(*max)) {
            budget.push_back({field, *max});
        } else {
            return Error{"%1:%2: the limit on '%3' must be a number", fileName, node.source().begin.line, field};
        }
    }
    return {};
}

} // namespace

Result<Limit> parseLimit(std::string_view text)
{
    const std::size_t equals = text.rfind('=');
    if (equals != std::string_view::npos && equals > 0) {
        Limit limit{std::string(text.substr(0, equals))};
        const auto [end, error] = std::from_chars(text.begin() + equals + 1, text.end(), limit.max);
        if (error == std::errc() && end == text.end() && std::isfinite(limit.max)) {
            return limit;
        }
    }
    return Error{"'%1' is not a limit: write FIELD=MAX, such as tick_us.p95=100", text};
}

Result<Budget> parseBudget(std::string_view toml, const std::string& fileName)
{
    if (const Result<> shallow = limits::checkTomlNesting(toml, fileName); !shallow) {
        return shallow.error();
    }
    try {
        Budget budget;
        if (const Result<> added = addLimits(toml::parse(toml), "", fileName, budget); !added) {
            return added.error();
        }
        return budget;
    } catch (const toml::parse_error& error) {
        return Error{"%1:%2: %3", fileName, error.source().begin.line, error.description()};
    }
}

std::optional<double> limitOn(const Budget& budget, std::string_view field)
{
    std::optional<double> tightest;
    for (const Limit& limit : budget) {
        if (limit.field == field) {
            tightest = std::min(limit.max, tightest.value_or(limit.max));
        }
    }
    return tightest;
}

} // namespace steading::profile
