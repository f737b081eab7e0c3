// The colour of a phase or a counter. It follows from the name alone, so it is the same in every graph, start and file.
#pragma once

#include <QColor>

#include <string_view>

namespace steading {

[[nodiscard]] QColor phaseColour(std::string_view name);

} // namespace steading
