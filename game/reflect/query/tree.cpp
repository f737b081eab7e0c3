#include "game/reflect/query/tree.h"

#include "game/reflect/pool_view.h"
#include "game/reflect/query/path.h"
#include "game/reflect/query/row_parts.h"
#include "game/reflect/views.h"

#include <algorithm>
#include <array>

namespace steading::reflect {
namespace {

struct TreeMaker {
    Vocabulary vocabulary;
    std::size_t mostElements = 0;
    bool withAbsent = false;

    Property make(std::string_view name, std::string path, Value value, int depth) const
    {
        if (value.type->shape == Shape::Optional && value.count() == 1) {
            Property held = make(name, std::move(path), value.element(0), depth);
            held.editable = false;
            return held;
        }
        Property property{std::string(name), std::move(path), briefOf(value, vocabulary), numberOf(value)};
        if (value.type->isScalar() || value.type->shape == Shape::Text || value.type->role == TypeRole::TaggedId) {
            property.link = linkOf(value, vocabulary);
            property.choices = choicesOf(*value.type, vocabulary);
            property.editable = true;
        } else if (depth == 0) {
            property.link = property.path;
        } else {
            addParts(property, value, depth - 1);
        }
        return property;
    }

    void addChild(Property& parent, std::string_view name, Value value, int depth) const
    {
        parent.children.push_back(make(name, joinPath(parent.path, name), value, depth));
    }

    void addParts(Property& parent, Value value, int depth) const
    {
        const Type& type = *value.type;
        if (type.role == TypeRole::Pool) {
            addRows(parent, {value}, depth);
        } else if (type.role == TypeRole::SparseByKind) {
            addCounts(parent, value, depth);
        } else if (type.role == TypeRole::Grid || type.isSequence()) {
            addElements(parent, value, depth);
        } else if (type.shape == Shape::Variant) {
            addChild(parent, value.alternative().type->name, value.alternative(), depth);
        } else {
            addFields(parent, value, depth);
        }
    }

    /// The parts of a pool's rows are shown with each row, and not as tables.
    void addFields(Property& parent, Value value, int depth) const
    {
        for (const Field& field : value.type->fields) {
            if (field.type->role != TypeRole::Parts)
                addChild(parent, field.name, value.field(field), depth);
            for (const IdView& view : field.type->views)
                if (withAbsent)
                    addChild(parent, view.name, idAs(value.field(field), view).value, depth);
        }
        // A group that is a field, such as "memories", has shown its own.
        for (const RowPart& part : partsOf(value, vocabulary))
            if ((part.found.present || withAbsent) && findField(*value.type, part.group()) == nullptr)
                addRowPart(parent, part, depth);
    }

    void addRowPart(Property& row, const RowPart& part, int depth) const
    {
        const std::string_view group = part.group();
        if (group.empty()) {
            addChild(row, part.name, part.found.value, depth);
            return;
        }
        if (row.children.back().name != group)
            row.children.push_back({std::string(group), joinPath(row.path, group)});
        addChild(row.children.back(), part.name.substr(group.size() + 1), part.found.value, depth);
    }

    void addCounts(Property& parent, Value counts, int depth) const
    {
        const std::vector<std::string>* keys = vocabulary.keysOf(*counts.type);
        const std::vector<KindValue> stored = valuesByKind(counts);
        const bool every = withAbsent && keys != nullptr;
        for (std::size_t index = 0; index < (every ? keys->size() : stored.size()); ++index) {
            const KindValue entry = every ? KindValue{index, valueOfKind(counts, index).value} : stored[index];
            addChild(parent, elementStep(counts, entry.kind, vocabulary), entry.value, depth);
        }
    }

    void addRows(Property& parent, PoolView pool, int depth) const
    {
        for (std::size_t slot = 0; slot < pool.slotCount() && parent.children.size() < mostElements; ++slot)
            if (pool.inUse(slot))
                addChild(parent, indexStep(slot), pool.rows().element(slot), depth);
        addRest(parent, pool.size());
    }

    void addElements(Property& parent, Value container, int depth) const
    {
        const Value list = elementsOf(container);
        const std::size_t count = list.count();
        for (std::size_t index = 0; index < std::min(count, mostElements); ++index)
            addChild(parent, elementStep(container, index, vocabulary), list.element(index), depth);
        addRest(parent, count);
    }

    static void addRest(Property& parent, std::size_t total)
    {
        if (total > parent.children.size())
            parent.children.push_back({"...", "", Message{"%1 more", total - parent.children.size()}});
    }
};

void addOutline(std::vector<Message>& lines, const Property& property, std::size_t indent)
{
    const Message name = Message::verbatim(std::string(indent, ' ') + property.name);
    lines.push_back(Message::joined(std::array{name, property.value}, ": "));
    for (const Property& child : property.children)
        addOutline(lines, child, indent + 2);
}

} // namespace

Message outlineOf(const Property& property)
{
    std::vector<Message> lines;
    addOutline(lines, property, 0);
    return Message::joined(lines, "\n");
}

Property treeOf(Value value, std::string_view path, const Vocabulary& vocabulary, TreeLimits limits)
{
    return TreeMaker{vocabulary, limits.elements, limits.withAbsent}.make(path, std::string(path), value, limits.depth);
}

bool markChanges(std::vector<Property>& properties, const std::vector<Property>& before)
{
    bool any = properties.size() != before.size();
    for (std::size_t index = 0; index < properties.size(); ++index) {
        Property& property = properties[index];
        const bool inPlace = index < before.size() && before[index].name == property.name;
        const auto old = inPlace ? before.begin() + static_cast<std::ptrdiff_t>(index)
                                 : std::ranges::find(before, property.name, &Property::name);
        property.changed =
            old == before.end() || markChanges(property.children, old->children) || old->value != property.value;
        any = any || property.changed;
    }
    return any;
}

} // namespace steading::reflect
