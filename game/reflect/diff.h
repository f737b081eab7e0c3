// The fields in which two values of one type differ. It finds a difference exactly when the hashes differ.
#pragma once

#include "game/reflect/difference.h"
#include "game/reflect/query/vocabulary.h"

#include <functional>
#include <vector>

namespace steading::reflect {

/// Returns false to hear of no more.
using OnDifference = std::function<bool(Difference)>;

/// In the order of the fields. Each side reads its ids and kinds in its own vocabulary.
void forEachDifference(Value a, Value b, const OnDifference& onDifference, const Vocabulary& wordsOfA = {},
                       const Vocabulary& wordsOfB = {});

/// The first `limit` of those.
std::vector<Difference> diff(Value a, Value b, std::size_t limit = 1000, const Vocabulary& wordsOfA = {},
                             const Vocabulary& wordsOfB = {});

} // namespace steading::reflect
