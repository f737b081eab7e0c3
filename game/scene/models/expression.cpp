#include "game/scene/models/expression.h"

#include "game/base/numbers.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace steading::scene {
namespace {

constexpr std::size_t longestExpression = 200; // which also bounds the recursion
constexpr float invalid = std::numeric_limits<float>::quiet_NaN();

/// A mistake becomes NaN, which every later operation keeps.
struct ExpressionReader {
    std::string_view rest;
    const Variables& variables;

    bool take(char symbol)
    {
        const bool there = rest.starts_with(symbol);
        rest.remove_prefix(there ? 1 : 0);
        return there;
    }

    float factor()
    {
        if (take('-'))
            return -factor();
        if (take('(')) {
            const float inner = sum();
            return take(')') ? inner : invalid;
        }
        const std::string_view word = rest.substr(0, std::min(rest.find_first_of("+-*/()"), rest.size()));
        rest.remove_prefix(word.size());
        if (const auto variable = variables.find(word); variable != variables.end())
            return variable->second;
        return numberFrom<float>(word).value_or(invalid);
    }

    float product()
    {
        float value = factor();
        while (rest.starts_with('*') || rest.starts_with('/')) {
            if (take('*'))
                value *= factor();
            else if (take('/'))
                value /= factor();
        }
        return value;
    }

    float sum()
    {
        float value = product();
        while (rest.starts_with('+') || rest.starts_with('-')) {
            take('+'); // a minus is left to be the sign of the next term
            value += product();
        }
        return value;
    }
};

} // namespace

std::optional<float> evaluate(std::string_view text, const Variables& variables)
{
    if (text.size() > longestExpression)
        return std::nullopt;
    ExpressionReader reader{text, variables};
    const float value = reader.sum();
    return reader.rest.empty() && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

} // namespace steading::scene
