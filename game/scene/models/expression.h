// The arithmetic of model files: numbers, a kit's parameters, + - * / and brackets, written without spaces.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace steading::scene {

using Variables = std::map<std::string, float, std::less<>>;

/// Nothing if the text is malformed, names something unknown or has no finite value.
[[nodiscard]] std::optional<float> evaluate(std::string_view text, const Variables& variables);

} // namespace steading::scene
