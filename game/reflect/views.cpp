#include "game/reflect/views.h"

#include <algorithm>
#include <utility>

namespace steading::reflect {
namespace {

// The order of the fields of a KindCount, and of a tagged id.
constexpr std::size_t kindField = 0;
constexpr std::size_t countField = 1;
constexpr std::size_t idField = 0;
constexpr std::size_t tagField = 1;

constexpr std::uint32_t noId = 0;

} // namespace

bool isByKind(const Type& type)
{
    return type.role == TypeRole::ByKind || type.role == TypeRole::SparseByKind;
}

std::vector<KindValue> valuesByKind(Value byKind)
{
    std::vector<KindValue> values;
    for (std::size_t index = 0; index < byKind.count(); ++index) {
        const Value element = byKind.element(index);
        if (byKind.type->role == TypeRole::ByKind)
            values.push_back({index, element});
        else
            values.push_back({static_cast<std::size_t>(element.field(kindField).integer()), element.field(countField)});
    }
    return values;
}

FoundValue valueOfKind(Value byKind, std::size_t kind)
{
    const Type& element = *byKind.type->element;
    if (byKind.type->role == TypeRole::ByKind)
        return {byKind.address != nullptr ? byKind.element(kind) : Value{&element}};
    if (byKind.address == nullptr)
        return {{element.fields[countField].type}};
    for (std::size_t index = 0; index < byKind.count(); ++index)
        if (const Value stored = byKind.element(index); std::cmp_equal(stored.field(kindField).integer(), kind))
            return {stored.field(countField)};
    return {Value{&element, byKind.type->absent}.field(countField), false};
}

FoundValue idAs(Value tagged, const IdView& view)
{
    const bool held = tagged.field(tagField).integer() == view.tag;
    return {{view.type, held ? tagged.field(idField).address : &noId}, held};
}

Value heldId(Value tagged)
{
    const std::vector<IdView>& views = tagged.type->views;
    const auto held = std::ranges::find(views, tagged.field(tagField).integer(), &IdView::tag);
    return idAs(tagged, held == views.end() ? views.front() : *held).value;
}

} // namespace steading::reflect
