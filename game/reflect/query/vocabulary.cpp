#include "game/reflect/query/vocabulary.h"

#include "game/base/text.h"
#include "game/reflect/pool_view.h"
#include "game/reflect/query/words.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace steading::reflect {
namespace {

constexpr std::string_view none = "none";
constexpr std::int64_t noKind = Kind<void>::none;
constexpr std::size_t mostPartsInBrief = 4;

AnyId idIn(Value value)
{
    return {static_cast<std::uint32_t>(value.integer())};
}

std::string idText(Value value, const Vocabulary& vocabulary)
{
    const AnyId id = idIn(value);
    const Field* pool = vocabulary.poolOf(*value.type);
    if (!id)
        return std::string(none);
    if (pool == nullptr)
        return fmt::format("#{}.{}", id.index(), id.generation());
    if (PoolView{vocabulary.root.field(*pool)}.contains(id))
        return fmt::format("{}[{}]", pool->name, id.index());
    return fmt::format("{}[{}] (gone, generation {})", pool->name, id.index(), id.generation());
}

std::string scalarText(Value value, const Vocabulary& vocabulary)
{
    const Type& type = *value.type;
    const std::int64_t number = value.integer();
    if (type.role == Role::Id)
        return idText(value, vocabulary);
    if (type.role == Role::RuleKind && number == noKind)
        return std::string(none);
    if (const auto* keys = vocabulary.keysOf(type); keys != nullptr && number < std::ssize(*keys))
        return (*keys)[static_cast<std::size_t>(number)];
    if (type.shape == Shape::Flag)
        return number != 0 ? "true" : "false";
    for (const Enumerator& enumerator : type.enumerators)
        if (enumerator.value == number)
            return snakeCase(enumerator.name);
    return type.shape == Shape::Signed ? std::to_string(number) : std::to_string(static_cast<std::uint64_t>(number));
}

std::string structText(Value value, const Vocabulary& vocabulary)
{
    const Type& type = *value.type;
    if (type.role == Role::Pool)
        return fmt::format("{} rows", PoolView{value}.size());
    if (type.role == Role::Grid)
        return fmt::format("{} x {}", value.field(0).integer(), value.field(1).integer());
    if (type.fields.empty() || type.fields.size() > mostPartsInBrief)
        return std::string(type.name);
    std::vector<std::string> parts;
    parts.reserve(type.fields.size());
    for (const Field& field : type.fields)
        parts.push_back(textOf(value.field(field), vocabulary));
    return fmt::format("({})", fmt::join(parts, ", "));
}

/// "log 4, stone 2": the numbers that are not zero.
std::string tallyText(Value value, const std::vector<std::string>& keys, const Vocabulary& vocabulary)
{
    std::vector<std::string> parts;
    for (std::size_t index = 0; index < keys.size(); ++index)
        if (value.element(index).integer() != 0)
            parts.push_back(fmt::format("{} {}", keys[index], textOf(value.element(index), vocabulary)));
    return parts.empty() ? std::string(none) : fmt::format("{}", fmt::join(parts, ", "));
}

std::string sequenceText(Value value, const Vocabulary& vocabulary)
{
    if (const auto* keys = vocabulary.keysOf(*value.type)) {
        const bool numbers = value.type->element->isScalar();
        return numbers ? tallyText(value, *keys, vocabulary) : fmt::format("{} items", keys->size());
    }
    if (value.count() > mostPartsInBrief)
        return fmt::format("{} items", value.count());
    std::vector<std::string> parts;
    parts.reserve(value.count());
    for (std::size_t index = 0; index < value.count(); ++index)
        parts.push_back(textOf(value.element(index), vocabulary));
    return fmt::format("[{}]", fmt::join(parts, ", "));
}

Result<std::int64_t> parseId(const Type& type, std::string_view text, const Vocabulary& vocabulary)
{
    if (sameWord(text, none))
        return 0;
    const Field* field = vocabulary.poolOf(type);
    const std::size_t bracket = text.find('[');
    if (field == nullptr || bracket == std::string_view::npos || !text.ends_with(']') ||
        !sameWord(text.substr(0, bracket), field->name))
        return Error{fmt::format("'{}' is neither 'none' nor a row of {}", text, field ? field->name : "its table")};
    const PoolView pool{vocabulary.root.field(*field)};
    const auto slot =
        static_cast<std::size_t>(parseInteger(text.substr(bracket + 1, text.size() - bracket - 2)).value_or(-1));
    if (!pool.inUse(slot))
        return Error{fmt::format("there is no {}", text)};
    return AnyId::of(static_cast<std::uint32_t>(slot), pool.generations()[slot]).value;
}

Result<std::int64_t> parseScalar(const Type& type, std::string_view text, const Vocabulary& vocabulary)
{
    if (type.role == Role::Id)
        return parseId(type, text, vocabulary);
    if (type.role == Role::RuleKind && sameWord(text, none))
        return noKind;
    const std::vector<std::string> choices = choicesOf(type, vocabulary);
    for (std::size_t index = 0; index < choices.size(); ++index)
        if (sameWord(choices[index], text))
            return type.shape == Shape::Enum ? type.enumerators[index].value : static_cast<std::int64_t>(index);
    const std::optional<std::int64_t> number = parseInteger(text);
    if (!choices.empty() && (!number || type.role == Role::RuleKind))
        return Error{fmt::format("'{}' is not one of {}", text, fmt::join(choices, ", "))};
    if (!number)
        return Error{fmt::format("'{}' is not a whole number", text)};
    if (!canHold(type, *number) || (*number < 0 && type.shape != Shape::Signed))
        return Error{fmt::format("{} is out of this field's range", text)};
    return *number;
}

} // namespace

const Field* Vocabulary::poolOf(const Type& id) const
{
    if (root.type == nullptr || id.role != Role::Id)
        return nullptr;
    for (const Field& field : root.type->fields)
        if (field.type->role == Role::Pool && field.type->tag == id.tag)
            return &field;
    return nullptr;
}

const std::vector<std::string>* Vocabulary::keysOf(const Type& kind) const
{
    if (kinds == nullptr || (kind.role != Role::RuleKind && kind.role != Role::ByKind))
        return nullptr;
    const auto found = std::ranges::find(*kinds, kind.tag, &KindKeys::tag);
    return found == kinds->end() ? nullptr : &found->keys;
}

std::string textOf(Value value, const Vocabulary& vocabulary)
{
    switch (value.type->shape) {
    case Shape::Text:
        return *static_cast<const std::string*>(value.address);
    case Shape::Struct:
        return structText(value, vocabulary);
    case Shape::Array:
    case Shape::List:
        return sequenceText(value, vocabulary);
    case Shape::Optional:
        return value.count() == 0 ? std::string(none) : textOf(value.element(0), vocabulary);
    case Shape::Variant:
        return std::string(value.alternative().type->name);
    default:
        return scalarText(value, vocabulary);
    }
}

std::optional<double> numberOf(Value value)
{
    if (!value.type->isScalar() || value.type->role == Role::Id)
        return std::nullopt;
    if (value.type->shape == Shape::Signed)
        return static_cast<double>(value.integer());
    return static_cast<double>(static_cast<std::uint64_t>(value.integer()));
}

Reading readingOf(Value value, const Vocabulary& vocabulary)
{
    return {numberOf(value), textOf(value, vocabulary)};
}

std::string linkOf(Value value, const Vocabulary& vocabulary)
{
    const Field* pool = vocabulary.poolOf(*value.type);
    if (pool == nullptr || !PoolView{vocabulary.root.field(*pool)}.contains(idIn(value)))
        return {};
    return idText(value, vocabulary);
}

std::vector<std::string> choicesOf(const Type& type, const Vocabulary& vocabulary)
{
    if (type.shape == Shape::Flag)
        return {"false", "true"};
    std::vector<std::string> choices;
    if (const auto* keys = vocabulary.keysOf(type); keys != nullptr && type.isScalar()) {
        choices = *keys;
        choices.emplace_back(none);
    }
    if (type.shape == Shape::Enum)
        for (const Enumerator& enumerator : type.enumerators)
            choices.push_back(snakeCase(enumerator.name));
    return choices;
}

Result<void> assign(Target target, std::string_view text, const Vocabulary& vocabulary)
{
    if (target.type->shape == Shape::Text) {
        *static_cast<std::string*>(target.address) = text;
        return {};
    }
    if (!target.type->isScalar())
        return Error{"only a single number, word or text can be set"};
    const auto number = parseScalar(*target.type, text, vocabulary);
    if (!number)
        return number.error();
    storeInteger(target, *number);
    return {};
}

} // namespace steading::reflect
