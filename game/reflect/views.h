// Reading the values whose stored form is not the one that people mean: sparse counts, and tagged ids.
#pragma once

#include "game/reflect/type.h"

namespace steading::reflect {

/// A value that may be only a default, standing in for one that is not stored.
struct FoundValue {
    Value value;
    bool present = true;
};

struct KindValue {
    std::size_t kind = 0;
    Value value;
};

/// Whether it holds values by kind, densely or sparsely.
bool isByKind(const Type& type);

/// Those that are stored, in the order of the kinds.
std::vector<KindValue> valuesByKind(Value byKind);

/// Only a type, if `byKind` has no address.
FoundValue valueOfKind(Value byKind, std::size_t kind);

/// None, unless the id is of the view's pool.
FoundValue idAs(Value tagged, const IdView& view);

/// As an id of whichever pool it refers to.
Value heldId(Value tagged);

} // namespace steading::reflect
