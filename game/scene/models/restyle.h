// Copies of a model in other stuffs, which is how one house comes in several styles.
#pragma once

#include "game/scene/models/part.h"

#include <span>
#include <string_view>

namespace steading::scene {

struct Repaint {
    std::vector<Colour> from;
    Paint to;
    std::optional<float> thickness; ///< Of a roof that is repainted.
};

/// Whether `name` is `model` or one of its variants, such as `model_2`.
[[nodiscard]] bool isVariantOf(std::string_view name, std::string_view model);

/// The copy is named STYLE_MODEL. A part is repainted once at most, and still appears when it did.
[[nodiscard]] Design restyled(Design design, std::string_view style, std::span<const Repaint> repaints);

} // namespace steading::scene
