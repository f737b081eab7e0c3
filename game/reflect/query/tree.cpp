#include "game/reflect/query/tree.h"

#include "game/reflect/pool_view.h"
#include "game/reflect/query/path.h"

#include <fmt/format.h>

#include <algorithm>

namespace steading::reflect {
namespace {

struct TreeMaker {
    Vocabulary vocabulary;
    std::size_t mostElements = 0;

    Property make(std::string_view name, std::string path, Value value, int depth) const
    {
        if (value.type->shape == Shape::Optional && value.count() == 1) {
            Property held = make(name, std::move(path), value.element(0), depth);
            held.editable = false;
            return held;
        }
        Property property{std::string(name), std::move(path), textOf(value, vocabulary), numberOf(value)};
        if (value.type->isScalar() || value.type->shape == Shape::Text) {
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
        if (type.role == Role::Pool) {
            addRows(parent, {value}, depth);
        } else if (type.role == Role::Grid || type.isSequence()) {
            addElements(parent, value, depth);
        } else if (type.shape == Shape::Variant) {
            addChild(parent, value.alternative().type->name, value.alternative(), depth);
        } else {
            for (const Field& field : type.fields)
                addChild(parent, field.name, value.field(field), depth);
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
        const auto* keys = vocabulary.keysOf(*list.type);
        const std::size_t count = keys != nullptr ? keys->size() : list.count();
        for (std::size_t index = 0; index < std::min(count, mostElements); ++index)
            addChild(parent, elementStep(container, index, vocabulary), list.element(index), depth);
        addRest(parent, count);
    }

    static void addRest(Property& parent, std::size_t total)
    {
        if (total > parent.children.size())
            parent.children.push_back({"...", "", fmt::format("{} more", total - parent.children.size())});
    }
};

void addOutline(std::string& text, const Property& property, std::size_t indent)
{
    text += fmt::format("{:{}}{}: {}\n", "", indent, property.name, property.value);
    for (const Property& child : property.children)
        addOutline(text, child, indent + 2);
}

} // namespace

std::string outlineOf(const Property& property)
{
    std::string text;
    addOutline(text, property, 0);
    return text;
}

Property treeOf(Value value, std::string_view path, const Vocabulary& vocabulary, TreeLimits limits)
{
    return TreeMaker{vocabulary, limits.elements}.make(path, std::string(path), value, limits.depth);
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
