// Builds the table of any described type, once, on first use. The only templates of game/reflect are here: include
// this in few source files, and pass Values around.
#pragma once

#include "game/base/containers/grid.h"
#include "game/base/containers/parts.h"
#include "game/base/containers/per_enum.h"
#include "game/base/containers/per_kind.h"
#include "game/base/containers/pool.h"
#include "game/base/fields.h"
#include "game/reflect/type.h"

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <tuple>
#include <variant>

namespace steading::reflect {

template <class T>
const Type& typeOf();

template <class T>
Value valueOf(const T& value)
{
    return {&typeOf<T>(), &value};
}

template <class T>
Target targetOf(T& value)
{
    return {&typeOf<T>(), &value};
}

namespace detail {

/// "Citizen", from the compiler's "... [with T = steading::Citizen]".
std::string_view nameInSignature(std::string_view signature);

template <class T>
const char* signatureOf()
{
    return __PRETTY_FUNCTION__;
}

template <class T>
void addField(Type& type, std::string_view name, const void* owner, const T& member)
{
    const auto offset = reinterpret_cast<const char*>(&member) - static_cast<const char*>(owner);
    type.fields.push_back({name, &typeOf<T>(), static_cast<std::size_t>(offset)});
}

template <class List>
void describeList(Type& type, Shape shape)
{
    type.shape = shape;
    type.name = "list";
    type.element = &typeOf<typename List::value_type>();
    type.count = [](const void* list) { return static_cast<const List*>(list)->size(); };
    type.data = [](const void* list) -> const void* { return static_cast<const List*>(list)->data(); };
    type.reset = [](void* list, std::size_t count) -> void* {
        return (*static_cast<List*>(list) = List(count, typename List::value_type{})).data();
    };
}

template <class T>
void describe(Type& type, const std::vector<T>* /*unused*/)
{
    describeList<std::vector<T>>(type, Shape::List);
}

inline void describe(Type& type, const std::string* /*unused*/)
{
    describeList<std::string>(type, Shape::Text);
}

template <class T, std::size_t Count>
void describe(Type& type, const std::array<T, Count>* /*unused*/)
{
    static_assert(Count > 0);
    type.shape = Shape::Array;
    type.name = "array";
    type.element = &typeOf<T>();
    type.count = [](const void*) { return Count; };
    type.data = [](const void* array) { return array; };
}

template <class E, class T>
void describe(Type& type, const PerEnum<E, T>* /*unused*/)
{
    static_assert(Flat<T>, "the decoder moves the elements of such an array as bytes");
    describe(type, static_cast<const std::array<T, enumSize<E>>*>(nullptr));
    type.enumerators = typeOf<E>().enumerators;
}

template <class T>
void describeFields(Type& type)
{
    const auto sample = std::make_unique<T>();
    boost::mp11::mp_for_each<FieldsOf<T>>(
        [&](auto field) { addField(type, field.name, sample.get(), (*sample).*field.pointer); });
}

template <class T>
inline constexpr T defaultOf{};

template <class Rule, class T>
void describe(Type& type, const PerKind<Rule, T>* /*unused*/)
{
    static_assert(sizeof(PerKind<Rule, T>) == sizeof(std::vector<T>));
    describeList<std::vector<T>>(type, Shape::List);
    type.role = TypeRole::ByKind;
    type.tag = tagOf<Rule>;
}

template <class Rule>
void describe(Type& type, const SparseCounts<Rule>* /*unused*/)
{
    static_assert(sizeof(SparseCounts<Rule>) == sizeof(std::vector<KindCount<Rule>>));
    describeList<std::vector<KindCount<Rule>>>(type, Shape::List);
    type.role = TypeRole::SparseByKind;
    type.tag = tagOf<Rule>;
    type.absent = &defaultOf<KindCount<Rule>>;
}

template <class Owner, class Part>
void describe(Type& type, const PartTable<Owner, Part>* /*unused*/)
{
    describeFields<PartTable<Owner, Part>>(type);
    type.role = TypeRole::PartTable;
    type.absent = &defaultOf<Part>;
}

template <class Row>
void describe(Type& type, const Columns<Row>* /*unused*/)
{
    describeFields<Columns<Row>>(type);
    type.role = TypeRole::Columns;
}

template <class Row>
IdView viewOf(TaggedView<Row> view)
{
    return {view.name, &typeOf<Id<Row>>(), view.tag};
}

template <class T>
void describe(Type& type, const std::optional<T>* /*unused*/)
{
    using Optional = std::optional<T>;
    type.shape = Shape::Optional;
    type.name = "optional";
    type.element = &typeOf<T>();
    type.count = [](const void* held) -> std::size_t {
        return static_cast<const Optional*>(held)->has_value() ? 1 : 0;
    };
    type.data = [](const void* held) -> const void* { return &**static_cast<const Optional*>(held); };
    type.reset = [](void* held, std::size_t count) -> void* {
        if (count > 0)
            return &static_cast<Optional*>(held)->emplace();
        static_cast<Optional*>(held)->reset();
        return nullptr;
    };
}

template <class... Alternatives>
void describe(Type& type, const std::variant<Alternatives...>* /*unused*/)
{
    using Variant = std::variant<Alternatives...>;
    type.shape = Shape::Variant;
    type.name = "variant";
    type.fields = {Field{typeOf<Alternatives>().name, &typeOf<Alternatives>(), 0}...};
    type.count = [](const void* held) { return static_cast<const Variant*>(held)->index(); };
    type.data = [](const void* held) {
        return std::visit([](const auto& value) -> const void* { return &value; }, *static_cast<const Variant*>(held));
    };
    type.reset = [](void* held, std::size_t which) {
        return boost::mp11::mp_with_index<sizeof...(Alternatives)>(
            which, [&](auto index) -> void* { return &static_cast<Variant*>(held)->template emplace<index>(); });
    };
}

/// game/reflect/pool_view.h relies on this order of fields.
template <class Row>
void describe(Type& type, const Pool<Row>* /*unused*/)
{
    const Pool<Row> pool;
    type.name = "Pool";
    type.role = TypeRole::Pool;
    type.tag = tagOf<Row>;
    addField(type, "rows", &pool, pool.rows);
    addField(type, "generations", &pool, pool.generations);
    addField(type, "freeSlots", &pool, pool.freeSlots);
}

template <class T>
void describe(Type& type, const Grid<T>* /*unused*/)
{
    const Grid<T> grid;
    type.name = "Grid";
    type.role = TypeRole::Grid;
    addField(type, "width", &grid, grid.width);
    addField(type, "height", &grid, grid.height);
    addField(type, "cells", &grid, grid.cells);
}

template <std::integral T>
void describe(Type& type, const T* /*unused*/)
{
    // Whether a plain char is signed depends on the machine.
    const bool isSigned = std::is_signed_v<T> && !std::same_as<T, char>;
    type.name = "integer";
    type.shape = isSigned ? Shape::Signed : Shape::Unsigned;
    if constexpr (std::same_as<T, bool>)
        type.shape = Shape::Flag;
}

template <DescribedEnum T>
void describe(Type& type, const T* /*unused*/)
{
    static_assert(std::is_unsigned_v<std::underlying_type_t<T>>);
    type.shape = Shape::Enum;
    for (const std::string_view name : enumeratorNames<T>())
        type.enumerators.push_back({name, std::ssize(type.enumerators)});
}

template <Wrapped T>
void describe(Type& type, const T* /*unused*/)
{
    type.shape = typeOf<typename T::Representation>().shape;
    if constexpr (isId<T> || isKind<T>) {
        type.role = isId<T> ? TypeRole::Id : TypeRole::RuleKind;
        type.tag = tagOf<typename T::Target>;
    }
}

template <class T>
    requires(Described<T> && !Wrapped<T>)
void describe(Type& type, const T* /*unused*/)
{
    describeFields<T>(type);
    if constexpr (requires { typename T::Owner; }) {
        type.role = TypeRole::Parts;
        type.tag = tagOf<typename T::Owner>;
    } else if constexpr (requires { T::views; }) {
        type.role = TypeRole::TaggedId;
        type.views = std::apply([](auto... view) { return std::vector{viewOf(view)...}; }, T::views);
    }
}

inline void describe(Type& /*type*/, const std::monostate* /*unused*/) {}

} // namespace detail

template <class T>
const Type& typeOf()
{
    static const Type table = [] {
        Type type;
        type.name = detail::nameInSignature(detail::signatureOf<T>());
        type.size = sizeof(T);
        detail::describe(type, static_cast<const T*>(nullptr));
        type.flat = Flat<T> && type.shape != Shape::Optional && type.shape != Shape::Variant;
        return type;
    }();
    return table;
}

} // namespace steading::reflect
