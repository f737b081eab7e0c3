#include "game/reflect/query/row_parts.h"

#include "game/base/containers/parts.h"
#include "game/reflect/pool_view.h"

#include <functional>
#include <ranges>

namespace steading::reflect {
namespace {

/// The slot of a row that is known only by its type.
constexpr std::size_t anySlot = -1;

/// Of a row, or of one of its fields.
std::optional<std::size_t> slotOf(Value row, PoolView pool)
{
    if (row.address == nullptr)
        return anySlot;
    if (pool.slotCount() == 0)
        return std::nullopt;
    const std::byte* first = pool.rows().element(0).bytes();
    const std::byte* last = pool.rows().element(pool.slotCount() - 1).bytes();
    const std::size_t size = pool.rows().type->element->size;
    if (std::less()(row.bytes(), first) || !std::less()(row.bytes(), last + size))
        return std::nullopt;
    return static_cast<std::size_t>(row.bytes() - first) / size;
}

FoundValue elementAt(Value list, std::size_t slot)
{
    return {slot == anySlot ? Value{list.type->element} : list.element(slot)};
}

FoundValue partAt(Value table, std::size_t slot)
{
    const Value owners = table.field(0);
    const Value parts = table.field(1);
    if (slot == anySlot)
        return elementAt(parts, slot);
    const auto slotOfOwner = [&](std::size_t index) -> std::size_t {
        return AnyId{static_cast<std::uint32_t>(owners.element(index).integer())}.index();
    };
    const auto indexes = std::views::iota(std::size_t{0}, owners.count());
    const auto found = std::ranges::lower_bound(indexes, slot, {}, slotOfOwner);
    if (found != indexes.end() && slotOfOwner(*found) == slot)
        return {parts.element(*found)};
    return {{parts.type->element, table.type->absent}, false};
}

void addParts(std::vector<RowPart>& parts, Value root, PartPlace place, std::size_t slot)
{
    for (const Field& field : place.tables->type->fields) {
        const Value table = root.field(*place.tables).field(field);
        place.table = &field;
        if (field.type->role != TypeRole::Columns) {
            const bool sparse = field.type->role == TypeRole::PartTable;
            parts.push_back({field.name, sparse ? partAt(table, slot) : elementAt(table, slot), place});
            continue;
        }
        for (place.column = 0; place.column < table.field(0).count(); ++place.column) {
            const Value column = table.field(0).element(place.column);
            parts.push_back(
                {static_cast<const DeclaredColumn*>(column.address)->name, elementAt(column.field(1), slot), place});
        }
    }
}

} // namespace

std::vector<RowPart> partsOf(Value value, const Vocabulary& vocabulary)
{
    std::vector<RowPart> parts;
    const Value root = vocabulary.root;
    if (root.address == nullptr)
        return parts;
    for (const Field& pool : root.type->fields) {
        if (pool.type->role != TypeRole::Pool)
            continue;
        const Type& rowType = *pool.type->fields.front().type->element;
        const auto group = std::ranges::find(rowType.fields, value.type, &Field::type);
        const bool isGroup = group != rowType.fields.end() && value.type->shape == Shape::Struct;
        const std::optional<std::size_t> slot =
            isGroup || value.type == &rowType ? slotOf(value, {root.field(pool)}) : std::nullopt;
        if (!slot)
            continue;
        std::vector<RowPart> ofRow;
        for (const Field& tables : root.type->fields)
            if (tables.type->role == TypeRole::Parts && tables.type->tag == pool.type->tag)
                addParts(ofRow, root, {&pool, &tables}, *slot);
        for (const RowPart& part : ofRow) {
            if (!isGroup)
                parts.push_back(part);
            else if (part.group() == group->name)
                parts.push_back({part.name.substr(group->name.size() + 1), part.found, part.place});
        }
    }
    return parts;
}

std::optional<FoundValue> partIn(Value value, const PartPlace& place, Value root)
{
    const std::optional<std::size_t> slot = slotOf(value, {root.field(*place.pool)});
    if (!slot)
        return std::nullopt;
    Value table = root.field(*place.tables).field(*place.table);
    if (table.type->role == TypeRole::PartTable)
        return partAt(table, *slot);
    if (table.type->role == TypeRole::Columns) {
        if (place.column >= table.field(0).count())
            return std::nullopt;
        table = table.field(0).element(place.column).field(1);
    }
    return *slot < table.count() ? std::optional(elementAt(table, *slot)) : std::nullopt;
}

std::vector<std::string> fieldNamesOf(const Type& type, const Vocabulary& vocabulary)
{
    std::vector<std::string> names;
    for (const Field& field : type.fields) {
        if (field.type->role != TypeRole::Parts)
            names.emplace_back(field.name);
        for (const IdView& view : field.type->views)
            names.emplace_back(view.name);
    }
    for (const RowPart& part : partsOf({&type}, vocabulary))
        names.emplace_back(part.name);
    return names;
}

} // namespace steading::reflect
