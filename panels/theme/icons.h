// The icons of resources/icons, by name. They are drawn from SVG at the size and scale asked for, so they stay sharp.
#pragma once

#include "panels/theme/theme.h"

#include <QIcon>

#include <string_view>

namespace steading::theme {

/// A line icon of interface.svg, in one colour. It dims when disabled, and takes the accent while checked.
[[nodiscard]] QIcon icon(std::string_view name, Role role = Role::Text);

/// Coloured pictures, by the key in the rules. A key that has none, such as one from a mod, gets a general picture.
[[nodiscard]] QIcon goodIcon(std::string_view key);
[[nodiscard]] QIcon buildingIcon(std::string_view key);

} // namespace steading::theme
