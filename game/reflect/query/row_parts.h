// Finds what a row has in the tables beside its pool, so that it can be shown as if it were in the row.
#pragma once

#include "game/reflect/query/vocabulary.h"
#include "game/reflect/views.h"

namespace steading::reflect {

struct RowPart {
    std::string_view name; ///< Its path from the row.
    FoundValue found;
};

/// Every part that such a row can have. Empty unless `row` lies in one of the root's pools; or, if it has no address,
/// is of a pool's type, and then the parts have none either.
std::vector<RowPart> partsOf(Value row, const Vocabulary& vocabulary);

/// Every name that can follow a value of this type in a path: its fields, the views of their tagged ids, and its parts.
std::vector<std::string> fieldNamesOf(const Type& type, const Vocabulary& vocabulary);

} // namespace steading::reflect
