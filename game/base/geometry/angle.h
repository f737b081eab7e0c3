// Whole degrees, and the integer trigonometry that turns things by them. Angles grow from +x towards +y.
#pragma once

#include "game/base/cell.h"

namespace steading {

/// The right angles, by the side that a building's door is on: South is +y, West is -x. Scripts number them `rot 0..3`.
STEADING_ENUM(Facing, South, West, North, East);

struct Angle {
    static constexpr int right = 90;
    static constexpr int full = 360;

    std::int32_t degrees = 0; ///< From 0 to 359, unless it comes from a file or a script.

    constexpr Angle() = default;
    constexpr explicit Angle(int whole) : degrees(whole) {}
    constexpr Angle(Facing facing) : degrees(right * static_cast<int>(facing)) {}

    /// Wraps any number into the range.
    static constexpr Angle of(int whole) { return Angle((whole % full + full) % full); }

    constexpr bool isInRange() const { return degrees >= 0 && degrees < full; }
    constexpr bool isRight() const { return degrees % right == 0; }
    /// A quarter turn either way, which exchanges width and height.
    constexpr bool isSideways() const { return degrees % (2 * right) == right; }
    constexpr bool operator==(const Angle&) const = default;
};
STEADING_DESCRIBE_ROW(Angle, degrees);

constexpr Angle operator+(Angle a, Angle b)
{
    return Angle::of(a.degrees % Angle::full + b.degrees % Angle::full);
}
constexpr Angle operator-(Angle a, Angle b)
{
    return Angle::of(a.degrees % Angle::full - b.degrees % Angle::full);
}

/// What a sine of one is.
constexpr int trigScale = 1 << 14;

int sine(Angle angle);
int cosine(Angle angle);

/// About the origin, to the nearest point. Right angles are exact.
Point turned(Point way, Angle angle);

/// The nearest angle that turns +x to this way: that of a building whose front runs along it. Zero for no way at all.
Angle angleOf(Point way);

/// That of a building whose door looks this way.
Angle angleFacing(Point way);

/// Rounded down.
int lengthOf(Point way);

} // namespace steading
