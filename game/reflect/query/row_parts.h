// Finds what a row has in the tables beside its pool, so that it can be shown as if it were in the row.
#pragma once

#include "game/reflect/query/vocabulary.h"
#include "game/reflect/views.h"

namespace steading::reflect {

/// Where the root keeps one part of the rows of a pool.
struct PartPlace {
    const Field* pool = nullptr;
    const Field* tables = nullptr;
    const Field* table = nullptr;
    std::size_t column = 0;
};

struct RowPart {
    std::string_view name; ///< Its path from the row.
    FoundValue found;
    PartPlace place;

    /// "memories" of "memories.worship", and nothing of "farm".
    std::string_view group() const
    {
        return name.substr(0, name.find('.') == std::string_view::npos ? 0 : name.find('.'));
    }
};

/// Every part that a row of one of the root's pools can have; or for a field of such a row, the parts in the group of
/// its name. Any other value has none. If `value` has no address, the parts have none either.
std::vector<RowPart> partsOf(Value value, const Vocabulary& vocabulary);

/// One of those. Nothing unless `value` lies in that pool.
std::optional<FoundValue> partIn(Value value, const PartPlace& place, Value root);

/// Every name that can follow a value of this type in a path: its fields, the views of their tagged ids, and its parts.
std::vector<std::string> fieldNamesOf(const Type& type, const Vocabulary& vocabulary);

} // namespace steading::reflect
