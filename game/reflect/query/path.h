// Paths into described values: "citizens[3].hunger", "surface[120,96].road", "buildings[0].stock.log". Letter case and
// underscores are ignored, and a field after an id is looked for in the row that it refers to: "citizens[3].home.kind".
#pragma once

#include "game/base/result.h"
#include "game/reflect/query/vocabulary.h"

#include <string>
#include <string_view>

namespace steading::reflect {

/// The empty path is `from` itself. Fails for a field that does not exist or a row that is not in use. A part that a
/// row lacks, or a kind that a sparse count lacks, reads as its default.
Result<Value> find(Value from, std::string_view path, const Vocabulary& vocabulary = {});

/// Fails too for what `find` would read as a default.
Result<Target> findTarget(Target from, std::string_view path, const Vocabulary& vocabulary = {});

/// Checks a path's spelling, though its rows need not exist. Of the vocabulary's root it reads only the names of
/// columns.
Result<const Type*> typeAt(const Type& from, std::string_view path, const Vocabulary& vocabulary);

/// "citizens[3]" and "hunger" make "citizens[3].hunger", and "citizens" and "[3]" make "citizens[3]".
std::string joinPath(std::string_view path, std::string_view step);

/// "[3]".
std::string indexStep(std::size_t index);

/// The step from a list or a grid to one element: "[3]", or "[120,96]", or among values by kind "log".
std::string elementStep(Value container, std::size_t index, const Vocabulary& vocabulary);

/// A grid's cells, or else the list itself.
Value elementsOf(Value container);

} // namespace steading::reflect
