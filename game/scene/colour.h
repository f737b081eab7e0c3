// A colour as it is written in a palette or a theme.
#pragma once

#include <cstdint>

namespace steading::scene {

/// sRGB, with straight alpha.
struct Colour {
    std::uint8_t red = 255;
    std::uint8_t green = 255;
    std::uint8_t blue = 255;
    std::uint8_t alpha = 255;

    /// From 0xRRGGBB.
    static constexpr Colour of(std::uint32_t rgb, std::uint8_t alpha = 255)
    {
        return {static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
                static_cast<std::uint8_t>(rgb), alpha};
    }

    bool operator==(const Colour&) const = default;
};

} // namespace steading::scene
