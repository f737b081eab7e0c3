// The fields in which two values of one type differ. It finds a difference exactly when the hashes differ.
#pragma once

#include "game/reflect/difference.h"
#include "game/reflect/query/vocabulary.h"

#include <vector>

namespace steading::reflect {

/// At most `limit` of them, in the order of the fields. Each side reads its ids and kinds in its own vocabulary.
std::vector<Difference> diff(Value a, Value b, std::size_t limit = 1000, const Vocabulary& wordsOfA = {},
                             const Vocabulary& wordsOfB = {});

} // namespace steading::reflect
