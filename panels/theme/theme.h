// The one dark, warm look that widgets, the HUD and graphs share: colours by role, fonts, and the style sheet.
// Nothing else in the interface spells out a colour, so the theme can be changed here alone.
#pragma once

#include "panels/theme/appearance.h"

#include <QColor>
#include <QFont>

#include <cstddef>
#include <cstdint>

class QApplication;

namespace steading {

/// How a piece of news should be taken.
enum class Tone : std::uint8_t { Plain, Good, Warning, Bad };

} // namespace steading

namespace steading::theme {

enum class Role : std::uint8_t {
    Backdrop, // Behind tables, graphs and text fields.
    Surface,  // Docks, menus and the HUD's plates.
    Raised,   // Buttons, headers and tooltips.
    Hover,
    Line, // Borders and grids.
    Text,
    Muted, // Captions, units and axes.
    Faint, // What is disabled or empty.
    Accent,
    Good,
    Warning,
    Bad,
    Link,
};

[[nodiscard]] QColor colour(Role role);
[[nodiscard]] QColor colour(Role role, int alpha);
[[nodiscard]] Role roleOf(Tone tone);

/// The colour of a graph's nth series. Neighbours differ in lightness as well as hue, and the index never runs out.
[[nodiscard]] QColor seriesColour(std::size_t index);

/// From 0 for the worst to 1 for the best. It grows paler, so that lightness tells it too.
[[nodiscard]] QColor rampColour(float share);

/// Sizes are in logical pixels at the usual text size. The fonts below are as much larger as the player has chosen.
inline constexpr int smallText = 11;
inline constexpr int normalText = 13;
inline constexpr int largeText = 16;

[[nodiscard]] QFont font(int pixels = normalText, QFont::Weight weight = QFont::Normal);
/// Has tabular figures, so that columns of numbers line up and live ones do not jitter.
[[nodiscard]] QFont numberFont(int pixels = normalText, QFont::Weight weight = QFont::Normal);
/// A book face for the names of things in the game.
[[nodiscard]] QFont titleFont(int pixels = largeText);
[[nodiscard]] QFont codeFont(int pixels = normalText);

/// Sets the application's style, palette, font and style sheet.
void apply(QApplication& application);
/// All of that but the style, after the appearance has changed.
void restyle(QApplication& application);

} // namespace steading::theme
