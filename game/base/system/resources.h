// The files under resources/, which are compiled into the program. Paths start below that folder: "rules/goods.toml".
#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace steading {

struct Resource {
    std::string_view path;
    std::string_view bytes;
};

/// Sorted by path. Defined by resources/embed.cmake.
const std::vector<Resource>& allResources();

std::optional<std::string_view> resource(std::string_view path);

/// Those whose path starts with `folder`, such as "models/".
std::vector<Resource> resourcesUnder(std::string_view folder);

} // namespace steading
