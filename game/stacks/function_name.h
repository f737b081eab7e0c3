// Shortens what the demangler gives to what a programmer would call a function.
#pragma once

#include <string>
#include <string_view>

namespace steading::stacks {

/// "void steading::path::Planner::search<int>(Cell) const [clone .isra.0]" becomes "path::Planner::search". A lambda's
/// body is "lambda", after the function that holds it if that is known.
[[nodiscard]] std::string shortFunctionName(std::string_view demangled);

} // namespace steading::stacks
