#include "game/reflect/query/vocabulary.h"

#include "game/base/text.h"
#include "game/reflect/pool_view.h"
#include "game/reflect/query/row_parts.h"
#include "game/reflect/query/words.h"
#include "game/reflect/views.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace steading::reflect {
namespace {

constexpr std::string_view none = "none";
constexpr std::size_t mostPartsInBrief = 4;

AnyId idIn(Value value)
{
    return {static_cast<std::uint32_t>(value.integer())};
}

Message briefOfId(Value value, const Vocabulary& vocabulary)
{
    const AnyId id = idIn(value);
    const Field* pool = vocabulary.poolOf(*value.type);
    if (!id)
        return Message::verbatim(none);
    if (pool == nullptr)
        return Message::verbatim(fmt::format("#{}.{}", id.index(), id.generation()));
    if (PoolView{vocabulary.root.field(*pool)}.contains(id))
        return Message::verbatim(fmt::format("{}[{}]", pool->name, id.index()));
    return Message{"%1[%2] (gone, generation %3)", pool->name, id.index(), id.generation()};
}

std::string scalarText(Value value, const Vocabulary& vocabulary)
{
    const Type& type = *value.type;
    const std::int64_t number = value.integer();

    if (type.role == TypeRole::RuleKind && number == noKindOf(type))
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

Message enclosed(std::string_view open, std::span<const Message> parts, std::string_view close)
{
    return Message::joined(std::array{Message::verbatim(open), Message::joined(parts, ", "), Message::verbatim(close)},
                           "");
}

Message briefOfStruct(Value value, const Vocabulary& vocabulary)
{
    const Type& type = *value.type;
    if (type.role == TypeRole::TaggedId)
        return briefOfId(heldId(value), vocabulary);
    if (type.role == TypeRole::Pool)
        return Message{"%1 rows", PoolView{value}.size()};
    if (type.role == TypeRole::Grid)
        return Message::verbatim(fmt::format("{} x {}", value.field(0).integer(), value.field(1).integer()));
    if (type.fields.empty() || type.fields.size() > mostPartsInBrief || !partsOf(value, vocabulary).empty())
        return Message::verbatim(type.name);
    std::vector<Message> parts;
    parts.reserve(type.fields.size());
    for (const Field& field : type.fields)
        parts.push_back(briefOf(value.field(field), vocabulary));
    return enclosed("(", parts, ")");
}

/// "log 4, stone 2": the numbers that are not zero.
std::string tallyText(Value value, const std::vector<std::string>& keys, const Vocabulary& vocabulary)
{
    std::vector<std::string> parts;
    for (const auto& [kind, number] : valuesByKind(value))
        if (kind < keys.size() && number.integer() != 0)
            parts.push_back(fmt::format("{} {}", keys[kind], textOf(number, vocabulary)));
    return parts.empty() ? std::string(none) : fmt::format("{}", fmt::join(parts, ", "));
}

Message briefOfSequence(Value value, const Vocabulary& vocabulary)
{
    if (const auto* keys = vocabulary.keysOf(*value.type)) {
        const bool numbers = value.type->role == TypeRole::SparseByKind || value.type->element->isScalar();
        return numbers ? Message::verbatim(tallyText(value, *keys, vocabulary)) : Message{"%1 items", keys->size()};
    }
    if (value.count() > mostPartsInBrief)
        return Message{"%1 items", value.count()};
    std::vector<Message> parts;
    parts.reserve(value.count());
    for (std::size_t index = 0; index < value.count(); ++index)
        parts.push_back(briefOf(value.element(index), vocabulary));
    return enclosed("[", parts, "]");
}

Result<std::int64_t> parseId(const Type& type, std::string_view text, const Vocabulary& vocabulary)
{
    if (sameWord(text, none))
        return 0;
    const Field* field = vocabulary.poolOf(type);
    const std::size_t bracket = text.find('[');
    if (field == nullptr || bracket == std::string_view::npos || !text.ends_with(']') ||
        !sameWord(text.substr(0, bracket), field->name))
        return Error{"'%1' is neither 'none' nor a row of %2", text,
                     field ? Message::verbatim(field->name) : Message{"its table"}};
    const PoolView pool{vocabulary.root.field(*field)};
    const auto slot =
        static_cast<std::size_t>(parseInteger(text.substr(bracket + 1, text.size() - bracket - 2)).value_or(-1));
    if (!pool.inUse(slot))
        return Error{"there is no %1", text};
    return AnyId::of(static_cast<std::uint32_t>(slot), pool.generations()[slot]).value;
}

Result<std::int64_t> parseScalar(const Type& type, std::string_view text, const Vocabulary& vocabulary)
{
    if (type.role == TypeRole::Id)
        return parseId(type, text, vocabulary);
    if (type.role == TypeRole::RuleKind && sameWord(text, none))
        return noKindOf(type);
    const std::vector<std::string> choices = choicesOf(type, vocabulary);
    for (std::size_t index = 0; index < choices.size(); ++index)
        if (sameWord(choices[index], text))
            return type.shape == Shape::Enum ? type.enumerators[index].value : static_cast<std::int64_t>(index);
    const std::optional<std::int64_t> number = parseInteger(text);
    if (!choices.empty() && (!number || type.role == TypeRole::RuleKind))
        return Error{"'%1' is not one of %2", text, fmt::to_string(fmt::join(choices, ", "))};
    if (!number)
        return Error{"'%1' is not a whole number", text};
    if (!canHold(type, *number) || (*number < 0 && type.shape != Shape::Signed))
        return Error{"%1 is out of this field's range", text};
    return *number;
}

Result<void> assignTagged(Target target, std::string_view text, const Vocabulary& vocabulary)
{
    const auto store = [&](std::size_t field, std::int64_t number) {
        const Field& member = target.type->fields[field];
        storeInteger({member.type, static_cast<std::byte*>(target.address) + member.offset}, number);
    };
    const std::vector<IdView>& views = target.type->views;
    const auto named = std::ranges::find_if(views, [&](const IdView& view) {
        const Field* pool = vocabulary.poolOf(*view.type);
        return pool != nullptr && sameWord(text.substr(0, text.find('[')), pool->name);
    });
    const IdView& view = named == views.end() ? views.front() : *named;
    const auto id = parseId(*view.type, text, vocabulary);
    if (!id)
        return id.error();
    store(0, *id);
    store(1, *id == 0 ? 0 : view.tag);
    return {};
}

} // namespace

const Field* Vocabulary::poolOf(const Type& id) const
{
    if (root.type == nullptr || id.role != TypeRole::Id)
        return nullptr;
    for (const Field& field : root.type->fields)
        if (field.type->role == TypeRole::Pool && field.type->tag == id.tag)
            return &field;
    return nullptr;
}

const std::vector<std::string>* Vocabulary::keysOf(const Type& kind) const
{
    if (kinds == nullptr || (kind.role != TypeRole::RuleKind && !isByKind(kind)))
        return nullptr;
    const auto found = std::ranges::find(*kinds, kind.tag, &KindKeys::tag);
    return found == kinds->end() ? nullptr : &found->keys;
}

Message briefOf(Value value, const Vocabulary& vocabulary)
{
    switch (value.type->shape) {
    case Shape::Text:
        return Message::verbatim(*static_cast<const std::string*>(value.address));
    case Shape::Struct:
        return briefOfStruct(value, vocabulary);
    case Shape::Array:
    case Shape::List:
        return briefOfSequence(value, vocabulary);
    case Shape::Optional:
        return value.count() == 0 ? Message::verbatim(none) : briefOf(value.element(0), vocabulary);
    case Shape::Variant:
        return Message::verbatim(value.alternative().type->name);
    default:
        return value.type->role == TypeRole::Id ? briefOfId(value, vocabulary)
                                                : Message::verbatim(scalarText(value, vocabulary));
    }
}

std::string textOf(Value value, const Vocabulary& vocabulary)
{
    return briefOf(value, vocabulary).english();
}

std::optional<double> numberOf(Value value)
{
    if (!value.type->isScalar() || value.type->role == TypeRole::Id)
        return std::nullopt;
    if (value.type->shape == Shape::Signed)
        return static_cast<double>(value.integer());
    return static_cast<double>(static_cast<std::uint64_t>(value.integer()));
}

std::string linkOf(Value value, const Vocabulary& vocabulary)
{
    if (value.type->role == TypeRole::TaggedId)
        return linkOf(heldId(value), vocabulary);
    const Field* pool = vocabulary.poolOf(*value.type);
    if (pool == nullptr || !PoolView{vocabulary.root.field(*pool)}.contains(idIn(value)))
        return {};
    return textOf(value, vocabulary);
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
    if (target.type->role == TypeRole::TaggedId)
        return assignTagged(target, text, vocabulary);
    if (!target.type->isScalar())
        return Error{"only a single number, word or text can be set"};
    const auto number = parseScalar(*target.type, text, vocabulary);
    if (!number)
        return number.error();
    storeInteger(target, *number);
    return {};
}

} // namespace steading::reflect
