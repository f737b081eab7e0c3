// The developer's ways of colouring a pass. Its draws leave a mark on each pixel, and the legend gives a mark's colour.
#pragma once

#include "game/base/describe.h"
#include "game/base/message.h"
#include "game/scene/colour.h"
#include "game/scene/inspection/draws.h"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace steading::scene {

/// Under Overdraw a pixel's mark is how often it was drawn, and under Detail it is the level of what it shows.
STEADING_ENUM(Shading, Lit, Overdraw, Detail);

[[nodiscard]] Message titleOf(Shading shading);

/// Of the draw that a frame is stopped at. Where it is hidden, it shows more faintly.
constexpr Colour highlightColour = Colour::of(0xFF2BD6);

struct LegendEntry {
    std::uint8_t firstMark = 0; ///< it holds all up to the next entry's
    Colour colour;              ///< what is lit shows through as far as it is not opaque
    Message title;
    std::int64_t pixels = 0;
};

/// By rising marks, with no pixels counted yet. Lit has none.
[[nodiscard]] std::vector<LegendEntry> legendOf(Shading shading);

/// Nothing for a draw that has no level, which leaves the mark as it was.
[[nodiscard]] std::optional<std::uint8_t> detailMarkOf(const DrawSubject& subject);

/// What the marks of a whole picture add up to.
struct ShadingFigures {
    std::vector<LegendEntry> legend;
    std::int64_t pixels = 0;
    std::int64_t sumOfMarks = 0;
    int greatestMark = 0;

    [[nodiscard]] double meanMark() const;
    [[nodiscard]] double shareOf(const LegendEntry& entry) const;
};

/// Counts the marks of a picture, and replaces each by its place in the legend.
[[nodiscard]] ShadingFigures sortMarks(Shading shading, std::span<std::uint8_t> marks);

} // namespace steading::scene
