#include "game/reflect/soundness.h"

#include "game/reflect/pool_view.h"
#include "game/reflect/query/path.h"

#include <fmt/format.h>

#include <algorithm>

namespace steading::reflect {
namespace {

struct Flaw {
    std::string path;
    std::string_view what;
};

bool isWhole(PoolView pool)
{
    if (pool.rows().count() != pool.slotCount())
        return false;
    std::vector<bool> listed(pool.slotCount());
    for (const std::uint32_t slot : pool.freeSlots()) {
        if (slot >= pool.slotCount() || listed[slot])
            return false;
        listed[slot] = true;
    }
    for (std::size_t slot = 0; slot < pool.slotCount(); ++slot)
        if (listed[slot] == pool.inUse(slot) || pool.generations()[slot] > AnyId::generationMask)
            return false;
    return true;
}

bool isWholeGrid(Value grid)
{
    const std::int64_t width = grid.field(0).integer();
    const std::int64_t height = grid.field(1).integer();
    return width >= 0 && height >= 0 && static_cast<std::size_t>(width * height) == grid.field(2).count();
}

/// Lets the walk pass over great tables of plain numbers.
bool needsChecking(const Type& type)
{
    return (type.role != TypeRole::Plain && type.role != TypeRole::ByKind) ||
           (type.element != nullptr && needsChecking(*type.element)) ||
           std::ranges::any_of(type.fields, [](const Field& field) { return needsChecking(*field.type); });
}

std::string_view flawOf(Value value, const Vocabulary& vocabulary)
{
    switch (value.type->role) {
    case TypeRole::Plain:
    case TypeRole::TaggedId:
    case TypeRole::ByKind:
    case TypeRole::SparseByKind:
    case TypeRole::Parts:
    case TypeRole::PartTable:
    case TypeRole::Columns:
        break;
    case TypeRole::Pool:
        return isWhole({value}) ? "" : "has a broken list of free rows";
    case TypeRole::Grid:
        return isWholeGrid(value) ? "" : "has the wrong number of cells";
    case TypeRole::RuleKind: {
        const auto* keys = vocabulary.keysOf(*value.type);
        const bool known =
            keys == nullptr || value.integer() == noKindOf(*value.type) || value.integer() < std::ssize(*keys);
        return known ? "" : "is a kind that the rules do not have";
    }
    case TypeRole::Id: {
        const Field* pool = vocabulary.poolOf(*value.type);
        const AnyId id{static_cast<std::uint32_t>(value.integer())};
        const bool known = !id || pool == nullptr || id.index() < PoolView{vocabulary.root.field(*pool)}.slotCount();
        return known ? "" : "refers beyond the end of its table";
    }
    }
    return "";
}

std::optional<Flaw> findFlaw(Value value, const Vocabulary& vocabulary)
{
    const Type& type = *value.type;
    if (const std::string_view what = flawOf(value, vocabulary); !what.empty())
        return Flaw{"", what};
    if (type.shape == Shape::Variant)
        return findFlaw(value.alternative(), vocabulary);
    const auto under = [](std::string_view step, const Flaw& flaw) {
        return Flaw{flaw.path.empty() ? std::string(step) : joinPath(step, flaw.path), flaw.what};
    };
    for (const Field& field : type.fields)
        if (auto flaw = findFlaw(value.field(field), vocabulary))
            return type.role == TypeRole::Pool || type.role == TypeRole::Grid ? flaw : under(field.name, *flaw);
    if (type.isSequence() && needsChecking(*type.element))
        for (std::size_t index = 0; index < value.count(); ++index)
            if (const auto flaw = findFlaw(value.element(index), vocabulary))
                return under(indexStep(index), *flaw);
    return std::nullopt;
}

} // namespace

Result<void> checkSoundness(Value value, const Vocabulary& vocabulary)
{
    if (const auto flaw = findFlaw(value, vocabulary))
        return diagnostic(fmt::format("{} {}", flaw->path, flaw->what));
    return {};
}

} // namespace steading::reflect
