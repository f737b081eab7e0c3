// The player's choices about how the whole window looks and moves. Colours and fonts follow them from the moment that
// they are set; widgets that have kept one must be made again.
#pragma once

#include "game/base/describe.h"

#include <QColor>

#include <array>

namespace steading::theme {

/// Each but the first is for those who confuse the two colours of its name.
STEADING_ENUM(Palette, Usual, RedGreen, BlueYellow);

struct Appearance {
    static constexpr int leastTextPercent = 100;
    static constexpr int mostTextPercent = 150;

    Palette palette = Palette::Usual;
    int textPercent = 100;
    bool reducedMotion = false;

    bool operator==(const Appearance&) const = default;
};

[[nodiscard]] const Appearance& appearance();
/// A text size out of range becomes the nearest in range. Call `apply` afterwards.
void setAppearance(Appearance chosen);

/// A length that holds text, given for the usual text size.
[[nodiscard]] int withText(int pixels);

/// The colours in which the palettes differ.
struct PaletteColours {
    QRgb good;
    QRgb warning;
    QRgb bad;
    QRgb link;
    std::array<QRgb, 12> series;
    std::array<QRgb, 5> ramp; ///< From bad and dark to good and pale.
};

[[nodiscard]] const PaletteColours& paletteColours();

} // namespace steading::theme
