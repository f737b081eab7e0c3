#include "panels/theme/appearance.h"

#include <algorithm>

namespace steading::theme {
namespace {

// In the order of Palette. appearance_test judges them as each kind of eye sees them.
constexpr std::array<PaletteColours, enumSize<Palette>> palettes{{
    {.good = 0x9cc273,
     .warning = 0xeb9a48,
     .bad = 0xe8705b,
     .link = 0x86bcd4,
     .series = {0xe6b155, 0x5b9bb8, 0x9cc273, 0xc9604c, 0xb79ad1, 0x4f9e8a, 0xeba58b, 0x7482c4, 0xd6d08a, 0xb5678f,
                0x9fd3d6, 0x9a7b52},
     .ramp = {0x861313, 0xad5c19, 0xd4c21e, 0xaee23c, 0x7de963}},
    {.good = 0x62b4ff,
     .warning = 0xf5dc3c,
     .bad = 0xe8683c,
     .link = 0xc8c8f8,
     .series = {0xe6b155, 0x4d9bf0, 0xe8e8e8, 0x587858, 0x3898a8, 0xd8c898, 0xc8c8f8, 0xa87838, 0x98a898, 0x9858b8,
                0xa89868, 0xc8e888},
     .ramp = {0x5a2400, 0xb8601a, 0xa89c90, 0x7cb8ff, 0xdcf0ff}},
    {.good = 0x4fd0c8,
     .warning = 0xf0a0c0,
     .bad = 0xf5503c,
     .link = 0x98a8e8,
     .series = {0xe6b155, 0x3fb8c0, 0xc83858, 0x7868a8, 0xd8e8b8, 0xc858a8, 0x488838, 0x986878, 0xc898f8, 0xa8f8a8,
                0x98a8e8, 0x38f8f8},
     .ramp = {0x680c1c, 0xd03c48, 0xb49c9c, 0x54d4d4, 0xd8fcfc}},
}};

/// Like Qt's own palette and font, it belongs to the process, and to the GUI thread.
Appearance& presentAppearance()
{
    static Appearance present;
    return present;
}

} // namespace

const Appearance& appearance()
{
    return presentAppearance();
}

void setAppearance(Appearance chosen)
{
    chosen.textPercent = std::clamp(chosen.textPercent, Appearance::leastTextPercent, Appearance::mostTextPercent);
    presentAppearance() = chosen;
}

int withText(int pixels)
{
    return (pixels * appearance().textPercent + 50) / 100;
}

const PaletteColours& paletteColours()
{
    return palettes.at(indexOf(appearance().palette));
}

} // namespace steading::theme
