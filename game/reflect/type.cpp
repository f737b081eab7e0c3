#include "game/reflect/type.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace steading::reflect {

static_assert(std::endian::native == std::endian::little, "scalars are read by their low bytes");

Value Value::field(const Field& member) const
{
    return {member.type, bytes() + member.offset};
}

Value Value::element(std::size_t index) const
{
    const auto* first = static_cast<const std::byte*>(type->data(address));
    return {type->element, first + (index * type->element->size)};
}

Value Value::alternative() const
{
    return {type->fields[count()].type, type->data(address)};
}

std::int64_t Value::integer() const
{
    std::uint64_t bits = 0;
    std::memcpy(&bits, address, type->size);
    if (type->shape != Shape::Signed) {
        return static_cast<std::int64_t>(bits);
    }
    const std::size_t spare = 64 - (8 * type->size);
    return static_cast<std::int64_t>(bits << spare) >> spare;
}

void storeInteger(Target scalar, std::int64_t number)
{
    std::memcpy(scalar.address, &number, scalar.type->size);
}

bool canHold(const Type& scalar, std::int64_t number)
{
    if (scalar.shape == Shape::Enum) {
        return std::ranges::find(scalar.enumerators, number, &Enumerator::value) != scalar.enumerators.end();
    }
    if (scalar.shape == Shape::Flag) {
        return number == 0 || number == 1;
    }
    return Value{&scalar, &number}.integer() == number;
}

std::int64_t noKindOf(const Type& kind)
{
    return (std::int64_t{1} << (8 * kind.size)) - 1;
}

const Field* findField(const Type& type, std::string_view name)
{
    const auto found = std::ranges::find(type.fields, name, &Field::name);
    return found == type.fields.end() ? nullptr : &*found;
}

namespace {

std::size_t heapBytes(Value value)
{
    const Type& type = *value.type;
    if (type.flat) {
        return 0;
    }
    if (type.shape == Shape::Variant) {
        return heapBytes(value.alternative());
    }
    std::size_t bytes = 0;
    for (const Field& field : type.fields) {
        bytes += heapBytes(value.field(field));
    }
    if (type.shape == Shape::List || type.shape == Shape::Text) {
        bytes += value.count() * type.element->size;
    }
    if (type.isSequence() && !type.element->flat) {
        for (std::size_t index = 0; index < value.count(); ++index) {
            bytes += heapBytes(value.element(index));
        }
    }
    return bytes;
}

} // namespace

std::size_t bytesOf(Value value)
{
    return value.type->size + heapBytes(value);
}

} // namespace steading::reflect
