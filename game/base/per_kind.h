// One value for each entry of a table of the rules, such as an amount of each good. Flat, so it fits in a row.
#pragma once

#include "game/base/describe.h"
#include "game/base/id.h"

#include <array>

namespace steading {

/// `Limit` is the most entries that the table may have.
template <class Rule, class T, std::size_t Limit>
struct PerKind {
    using Target = Rule;

    std::array<T, Limit> values{};

    constexpr T& operator[](Kind<Rule> kind) { return values[kind.index()]; }
    constexpr const T& operator[](Kind<Rule> kind) const { return values[kind.index()]; }
    bool operator==(const PerKind&) const = default;

    BOOST_DESCRIBE_CLASS(PerKind, (), (values), (), ())
};

template <class T>
constexpr bool isPerKind = false;
template <class Rule, class T, std::size_t Limit>
constexpr bool isPerKind<PerKind<Rule, T, Limit>> = true;

} // namespace steading
