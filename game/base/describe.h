// Describing a type once, so that hash, diff, save and inspector can all walk it.
//
// A described struct is an aggregate of integers, enums, wrapped integers, described structs, and arrays, vectors,
// strings, optionals, variants, pools and grids of those. Nearly every file includes this, so it takes only Boost's
// macros. What reads a struct's description is in fields.h, and the walks themselves belong in game/reflect.
#pragma once

#include <boost/describe/class.hpp>
#include <boost/mp11/list.hpp>

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <string_view>
#include <type_traits>

namespace steading {

template <class T>
concept DescribedEnum = std::is_enum_v<T> && requires { enumeratorList(T{}); };

/// One integer, `value`, under a type of its own: a tick, an id, a kind.
template <class T>
concept Wrapped = std::same_as<typename T::Representation, decltype(T::value)>;

/// Has no padding and owns nothing, so that a table of them is copied, compared and hashed as one block.
template <class T>
concept Flat = std::has_unique_object_representations_v<T>;

/// How many values a described enum has. They run from zero without gaps.
template <DescribedEnum E>
constexpr std::size_t enumSize = static_cast<std::size_t>(std::ranges::count(enumeratorList(E{}), ',')) + 1;

/// As the source spells them, in the order of the values.
template <DescribedEnum E>
constexpr std::array<std::string_view, enumSize<E>> enumeratorNames()
{
    std::array<std::string_view, enumSize<E>> names;
    std::string_view rest = enumeratorList(E{});
    for (std::string_view& name : names) {
        rest.remove_prefix(rest.find_first_not_of(", "));
        name = rest.substr(0, rest.find_first_of(", "));
        rest.remove_prefix(name.size());
    }
    return names;
}

template <class E>
    requires std::is_enum_v<E>
constexpr std::size_t indexOf(E value)
{
    return static_cast<std::size_t>(value);
}

} // namespace steading

/// Goes under a struct, in its namespace, and names every field in order. Leaving one out fails to compile, because a
/// structured binding must name them all.
// NOLINTBEGIN(bugprone-macro-parentheses): `Type` is a type
#define STEADING_DESCRIBE(Type, ...)                                                                                   \
    BOOST_DESCRIBE_STRUCT(Type, (), (__VA_ARGS__))                                                                     \
    [[maybe_unused]] inline void everyFieldIsDescribed([[maybe_unused]] const Type& whole)                             \
    {                                                                                                                  \
        __VA_OPT__([[maybe_unused]] const auto& [__VA_ARGS__] = whole;)                                                \
    }                                                                                                                  \
    static_assert(__VA_OPT__(!) std::is_empty_v<Type>, "the fields of " #Type " are missing from its description")
// NOLINTEND(bugprone-macro-parentheses)

/// STEADING_DESCRIBE for the row of a table, which must also be flat.
#define STEADING_DESCRIBE_ROW(Type, ...)                                                                               \
    STEADING_DESCRIBE(Type, __VA_ARGS__);                                                                              \
    static_assert(::steading::Flat<Type>, #Type " has padding: reorder or resize its fields")

/// Defines and describes a one-byte `enum class`. Files store their names.
#define STEADING_ENUM(Type, ...) STEADING_ENUM_OF(unsigned char, Type, __VA_ARGS__)

/// A wider one, for a row that would otherwise have padding.
#define STEADING_ENUM_OF(Underlying, Type, ...)                                                                        \
    enum class Type : Underlying { __VA_ARGS__ };                                                                      \
    [[maybe_unused]] constexpr std::string_view enumeratorList(Type)                                                   \
    {                                                                                                                  \
        return #__VA_ARGS__;                                                                                           \
    }                                                                                                                  \
    static_assert(::steading::DescribedEnum<Type>)
