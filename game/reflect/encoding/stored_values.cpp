#include "game/reflect/encoding/stored_values.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

namespace steading::reflect {
namespace {

[[noreturn]] void lacks(const StoredValues& values, std::string_view what)
{
    throw DecodeError(fmt::format("{} has no {}", values.name.empty() ? values.typeName : values.name, what));
}

std::size_t offsetOfNumber(const StoredValues& values, std::size_t row)
{
    if (values.shape > Shape::Enum || row >= values.rows)
        lacks(values, fmt::format("[{}]", row));
    return row * values.extent;
}

} // namespace

RowSpan RowSpan::after(std::size_t count) const
{
    const auto dropped = static_cast<std::uint32_t>(std::min<std::size_t>(count, length));
    return {first + (dropped * step), length - dropped, step};
}

StoredValues StoredValues::scalars(Shape shape, std::size_t bytes, std::size_t rows)
{
    return {.typeName = "integer", .shape = shape, .extent = bytes, .rows = rows, .numbers = Bytes(bytes * rows)};
}

StoredValues StoredValues::structs(std::string typeName, std::size_t rows)
{
    return {.typeName = std::move(typeName), .rows = rows};
}

StoredValues StoredValues::listOf(StoredValues element)
{
    StoredValues list{.typeName = "list", .shape = Shape::List, .rows = 1};
    list.spans.push_back({0, static_cast<std::uint32_t>(element.rows)});
    list.parts.push_back(std::move(element));
    return list;
}

std::int64_t StoredValues::number(std::size_t row) const
{
    const std::size_t offset = offsetOfNumber(*this, row);
    std::uint64_t bits = 0;
    std::memcpy(&bits, &numbers[offset], extent);
    const std::size_t spare = shape == Shape::Signed ? 64 - (8 * extent) : 0;
    return static_cast<std::int64_t>(bits << spare) >> spare;
}

void StoredValues::setNumber(std::size_t row, std::int64_t number)
{
    const std::size_t offset = offsetOfNumber(*this, row);
    std::memcpy(&numbers[offset], &number, extent);
}

std::string StoredValues::text(std::size_t row) const
{
    if (shape != Shape::Text)
        lacks(*this, "text");
    const RowSpan& letters = span(row);
    std::string whole;
    for (std::size_t index = 0; index < letters.length; ++index)
        whole += static_cast<char>(parts.front().number(letters[index]));
    return whole;
}

const RowSpan& StoredValues::span(std::size_t row) const
{
    if (row >= spans.size())
        lacks(*this, fmt::format("[{}]", row));
    return spans[row];
}

StoredValues& StoredValues::element()
{
    if (shape < Shape::Array || shape > Shape::Text)
        lacks(*this, "[0]");
    return parts.front();
}

StoredValues& StoredValues::field(std::string_view fieldName)
{
    const auto found = std::ranges::find(parts, fieldName, &StoredValues::name);
    if (found == parts.end() || shape != Shape::Struct)
        lacks(*this, fieldName);
    return *found;
}

StoredValues& StoredValues::addField(std::string fieldName, StoredValues values)
{
    if (shape != Shape::Struct || values.rows != rows)
        lacks(*this, fieldName);
    values.name = std::move(fieldName);
    return parts.emplace_back(std::move(values));
}

StoredValues StoredValues::takeField(std::string_view fieldName)
{
    const auto place = parts.begin() + (&field(fieldName) - parts.data());
    StoredValues taken = std::move(*place);
    parts.erase(place);
    return taken;
}

void StoredValues::forEach(std::string_view ofType, const std::function<void(StoredValues&)>& visit)
{
    for (StoredValues& part : parts)
        part.forEach(ofType, visit);
    if (typeName == ofType)
        visit(*this);
}

} // namespace steading::reflect
