// What the rows of a pool have beyond their own fields, kept in tables beside it.
//
// A struct with `using Owner = Row` holds those tables. Each of its fields is a `PartTable`, a `Columns`, or a vector
// with an element for each slot. Paths, diffs and the inspector show them as fields of the row.
#pragma once

#include "game/base/describe.h"
#include "game/base/id.h"

#include <algorithm>
#include <cassert>
#include <string>
#include <utility>
#include <vector>

namespace steading {

/// A part that only some rows have.
template <class Owner, class Part>
struct PartTable {
    std::vector<Id<Owner>> owners; ///< Sorted.
    std::vector<Part> parts;

    const Part* find(Id<Owner> owner) const
    {
        const std::size_t index = indexFor(owner);
        return index < owners.size() && owners[index] == owner ? &parts[index] : nullptr;
    }
    Part* find(Id<Owner> owner) { return const_cast<Part*>(std::as_const(*this).find(owner)); }

    /// The owner must have one.
    Part& operator[](Id<Owner> owner)
    {
        assert(find(owner));
        return parts[indexFor(owner)];
    }
    /// A default part for an owner that has none.
    Part valueOf(Id<Owner> owner) const
    {
        const Part* part = find(owner);
        return part ? *part : Part{};
    }

    /// Gives the owner this part unless it has one already, or takes its part away.
    void setPresent(Id<Owner> owner, bool present, const Part& fresh = {})
    {
        if (present == (find(owner) != nullptr))
            return;
        const auto index = static_cast<std::ptrdiff_t>(indexFor(owner));
        if (present) {
            owners.insert(owners.begin() + index, owner);
            parts.insert(parts.begin() + index, fresh);
        } else {
            owners.erase(owners.begin() + index);
            parts.erase(parts.begin() + index);
        }
    }

    BOOST_DESCRIBE_CLASS(PartTable, (), (owners, parts), (), ())

private:
    std::size_t indexFor(Id<Owner> owner) const
    {
        return static_cast<std::size_t>(std::lower_bound(owners.begin(), owners.end(), owner) - owners.begin());
    }
};

/// A number in every row, which the rules declare.
struct DeclaredColumn {
    std::string name;                 ///< Its path from the row, such as "memories.worship".
    std::vector<std::int32_t> values; ///< By slot; zero in a free one.
};
STEADING_DESCRIBE(DeclaredColumn, name, values);

/// An index into the `Columns` of that row, and into their declarations in the rules.
template <class Row>
struct ColumnId {
    std::uint16_t index = 0;
};

template <class Row>
struct Columns {
    std::vector<DeclaredColumn> declared;

    std::int32_t& operator()(ColumnId<Row> column, Id<Row> row) { return declared[column.index].values[row.index()]; }
    std::int32_t operator()(ColumnId<Row> column, Id<Row> row) const
    {
        return declared[column.index].values[row.index()];
    }

    BOOST_DESCRIBE_CLASS(Columns, (), (declared), (), ())
};

/// One of the pools that a tagged id can refer to. Paths use `name` to read the id as one of that pool.
template <class Row>
struct TaggedView {
    const char* name = nullptr;
    std::uint32_t tag = 0;
};

} // namespace steading
