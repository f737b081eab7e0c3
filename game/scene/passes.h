// The passes of a frame, as the docks and the command line know them. Neither names a pass: both read this list.
// game/render/passes/passes.cpp has how each is drawn.
#pragma once

#include "game/base/message.h"
#include "game/scene/colour.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace steading::scene {

/// In the order in which they are drawn.
enum class Pass : std::uint8_t { Shadow, Reflection, Scene };
constexpr std::array allPasses{Pass::Shadow, Pass::Reflection, Pass::Scene};

struct PassInfo {
    std::string_view key;
    MessageKey title;
    MessageKey picture; ///< what it draws into
    Colour colour;      ///< of its frusta
    bool optional = true;
};

[[nodiscard]] constexpr PassInfo infoOf(Pass pass)
{
    constexpr std::array<PassInfo, allPasses.size()> passes{{
        {"shadow", MessageKey{"Shadow"}, MessageKey{"Shadow map"}, Colour::of(0xFFB23F)},
        {"reflection", MessageKey{"Reflection"}, MessageKey{"Reflection"}, Colour::of(0x4FC3F7)},
        {"scene", MessageKey{"Scene"}, MessageKey{"Scene"}, Colour::of(0xFFFFFF), false},
    }};
    return passes[static_cast<std::size_t>(pass)];
}

[[nodiscard]] constexpr std::string_view keyOf(Pass pass)
{
    return infoOf(pass).key;
}

} // namespace steading::scene
