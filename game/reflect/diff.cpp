#include "game/reflect/diff.h"

#include "game/reflect/pool_view.h"
#include "game/reflect/query/path.h"
#include "game/reflect/query/row_parts.h"
#include "game/reflect/views.h"

#include <algorithm>
#include <cstring>
#include <set>

namespace steading::reflect {
namespace {

constexpr const char* absent = "absent";

bool sameBytes(Value a, Value b)
{
    return a.type->flat && std::memcmp(a.address, b.address, a.type->size) == 0;
}

struct Comparison {
    const OnDifference* onDifference = nullptr;
    Vocabulary wordsOfA;
    Vocabulary wordsOfB;
    std::size_t found = 0;
    bool stopped = false;

    void add(std::string path, std::string a, std::string b)
    {
        ++found;
        stopped = stopped || !(*onDifference)({std::move(path), std::move(a), std::move(b)});
    }

    void compare(const std::string& path, Value a, Value b)
    {
        const Type& type = *a.type;
        if (stopped || sameBytes(a, b))
            return;
        const bool likeGrids = type.role == TypeRole::Grid && a.field(0).integer() == b.field(0).integer();
        if (type.role == TypeRole::Pool)
            comparePools(path, {a}, {b});
        else if (type.role == TypeRole::SparseByKind)
            compareSparse(path, a, b);
        else if (type.role == TypeRole::TaggedId)
            add(path, textOf(a, wordsOfA), textOf(b, wordsOfB));
        else if (likeGrids || type.shape == Shape::List || type.shape == Shape::Array)
            compareLists(path, a, b);
        else if (type.shape == Shape::Struct)
            compareFields(path, a, b);
        else
            compareSingle(path, a, b);
    }

    void compareFields(const std::string& path, Value a, Value b)
    {
        const std::size_t before = found;
        for (const Field& field : a.type->fields)
            if (field.type->role != TypeRole::Parts)
                compare(joinPath(path, field.name), a.field(field), b.field(field));
        // Parts were compared with their rows. What is left of their tables is bookkeeping.
        for (const Field& field : a.type->fields)
            if (field.type->role == TypeRole::Parts && found == before)
                compare(joinPath(path, field.name), a.field(field), b.field(field));
    }

    void compareSparse(const std::string& path, Value a, Value b)
    {
        std::set<std::size_t> kinds;
        for (const Value counts : {a, b})
            for (const KindValue& entry : valuesByKind(counts))
                kinds.insert(entry.kind);
        for (const std::size_t kind : kinds)
            compare(joinPath(path, elementStep(a, kind, wordsOfA)), valueOfKind(a, kind).value,
                    valueOfKind(b, kind).value);
    }

    /// A column that only one side declares is left to the comparison of the tables.
    void compareRows(const std::string& pool, std::size_t slot, Value a, Value b)
    {
        if (!sameBytes(a, b))
            compare(pool + indexStep(slot), a, b);
        const std::vector<RowPart> partsOfB = partsOf(b, wordsOfB);
        for (const RowPart& part : partsOf(a, wordsOfA)) {
            const auto other = std::ranges::find(partsOfB, part.name, &RowPart::name);
            if (other != partsOfB.end() && !sameBytes(part.found.value, other->found.value))
                compare(joinPath(pool + indexStep(slot), part.name), part.found.value, other->found.value);
        }
    }

    void compareSingle(const std::string& path, Value a, Value b)
    {
        const Shape shape = a.type->shape;
        if (shape == Shape::Variant && a.count() == b.count())
            compare(joinPath(path, a.alternative().type->name), a.alternative(), b.alternative());
        else if (shape == Shape::Optional && a.count() == 1 && b.count() == 1)
            compare(path, a.element(0), b.element(0));
        else if (a.type->isScalar() || a.count() != b.count() || textOf(a) != textOf(b))
            add(path, textOf(a, wordsOfA), textOf(b, wordsOfB));
    }

    void compareLists(const std::string& path, Value containerA, Value containerB)
    {
        const Value a = elementsOf(containerA);
        const Value b = elementsOf(containerB);
        const auto pathOf = [&](std::size_t index) { return joinPath(path, elementStep(containerA, index, wordsOfA)); };
        for (std::size_t index = 0; index < std::max(a.count(), b.count()) && !stopped; ++index) {
            const bool inA = index < a.count();
            const bool inB = index < b.count();
            if (!inA || !inB)
                add(pathOf(index), inA ? textOf(a.element(index), wordsOfA) : absent,
                    inB ? textOf(b.element(index), wordsOfB) : absent);
            else if (!sameBytes(a.element(index), b.element(index)))
                compare(pathOf(index), a.element(index), b.element(index));
        }
    }

    /// A row that only one side has is one difference, and stands for the bookkeeping that goes with it.
    void comparePools(const std::string& path, PoolView a, PoolView b)
    {
        const std::size_t before = found;
        for (std::size_t slot = 0; slot < std::max(a.slotCount(), b.slotCount()) && !stopped; ++slot) {
            if (a.inUse(slot) != b.inUse(slot))
                add(path + indexStep(slot), a.inUse(slot) ? "present" : absent, b.inUse(slot) ? "present" : absent);
            else if (a.inUse(slot))
                compareRows(path, slot, a.rows().element(slot), b.rows().element(slot));
        }
        if (found == before)
            compareFields(path, a.pool, b.pool);
    }
};

} // namespace

void forEachDifference(Value a, Value b, const OnDifference& onDifference, const Vocabulary& wordsOfA,
                       const Vocabulary& wordsOfB)
{
    Comparison{&onDifference, wordsOfA, wordsOfB}.compare("", a, b);
}

std::vector<Difference> diff(Value a, Value b, std::size_t limit, const Vocabulary& wordsOfA,
                             const Vocabulary& wordsOfB)
{
    std::vector<Difference> found;
    const auto keep = [&](Difference difference) {
        found.push_back(std::move(difference));
        return found.size() < limit;
    };
    if (limit > 0)
        forEachDifference(a, b, keep, wordsOfA, wordsOfB);
    return found;
}

} // namespace steading::reflect
