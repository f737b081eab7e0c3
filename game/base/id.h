// Typed references: an `Id` names a row of a pool, and a `Kind` names an entry of the rules.
#pragma once

#include <compare>
#include <cstdint>
#include <type_traits>

namespace steading {

/// A slot and its generation in four bytes, so an id of something removed never finds its successor. Zero is none.
template <class Row>
struct Id {
    using Representation = std::uint32_t;
    using Target = Row;
    static constexpr unsigned generationBits = 11;
    static constexpr std::uint32_t generationMask = (1U << generationBits) - 1;

    Representation value = 0;

    static constexpr Id of(std::uint32_t index, std::uint32_t generation)
    {
        return {index << generationBits | generation};
    }
    constexpr std::uint32_t index() const { return value >> generationBits; }
    constexpr std::uint32_t generation() const { return value & generationMask; }
    constexpr explicit operator bool() const { return value != 0; }
    constexpr auto operator<=>(const Id&) const = default;
};

/// Whether that table of the rules may hold more than 255 entries, for which its kinds take two bytes.
template <class Rule>
constexpr bool hasManyKinds = false;

/// An index into one table of the rules. The default is none.
template <class Rule>
struct Kind {
    using Representation = std::conditional_t<hasManyKinds<Rule>, std::uint16_t, std::uint8_t>;
    using Target = Rule;
    static constexpr auto none = static_cast<Representation>(-1);

    Representation value = none;

    static constexpr Kind of(std::uint64_t index) { return {static_cast<Representation>(index)}; }
    constexpr std::uint32_t index() const { return value; }
    constexpr explicit operator bool() const { return value != none; }
    constexpr auto operator<=>(const Kind&) const = default;
};

template <class T>
constexpr bool isId = false;
template <class Row>
constexpr bool isId<Id<Row>> = true;

template <class T>
constexpr bool isKind = false;
template <class Rule>
constexpr bool isKind<Kind<Rule>> = true;

} // namespace steading
