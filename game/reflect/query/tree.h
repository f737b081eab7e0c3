// Turns a described value into properties.
#pragma once

#include "game/base/message.h"
#include "game/reflect/property.h"
#include "game/reflect/query/vocabulary.h"

namespace steading::reflect {

struct TreeLimits {
    int depth = 6;              ///< A part that is cut off links to its own path.
    std::size_t elements = 256; ///< Of each list. One more row tells how many were left out.
    /// Also what reads only as a default: the goods that a stock lacks, the parts that a row lacks, and each view of a
    /// tagged id. Every row then has the same shape.
    bool withAbsent = false;
};

/// `path` is where the value lies in the vocabulary's root.
Property treeOf(Value value, std::string_view path, const Vocabulary& vocabulary = {}, TreeLimits limits = {});

/// One indented line a property.
Message outlineOf(const Property& property);

/// Marks what is new or has another value than in `before`, and everything that holds such a part.
bool markChanges(std::vector<Property>& properties, const std::vector<Property>& before);

} // namespace steading::reflect
