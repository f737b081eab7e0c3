// Whether OpenGL runs on the processor, in which case its buffers and textures lie in the program's own heap.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace steading::profile {

[[nodiscard]] inline bool isSoftwareRenderer(std::string_view deviceName)
{
    constexpr std::array<std::string_view, 4> names{"llvmpipe", "softpipe", "SwiftShader", "Software"};
    return std::ranges::any_of(names,
                               [&](std::string_view name) { return deviceName.find(name) != std::string_view::npos; });
}

} // namespace steading::profile
