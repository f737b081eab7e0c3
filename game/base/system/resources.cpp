#include "game/base/system/resources.h"

namespace steading {

std::optional<std::string_view> resource(std::string_view path)
{
    for (const Resource& candidate : allResources())
        if (candidate.path == path)
            return candidate.bytes;
    return std::nullopt;
}

std::vector<Resource> resourcesUnder(std::string_view folder)
{
    std::vector<Resource> found;
    for (const Resource& candidate : allResources())
        if (candidate.path.starts_with(folder))
            found.push_back(candidate);
    return found;
}

} // namespace steading
