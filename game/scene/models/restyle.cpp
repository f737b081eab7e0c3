#include "game/scene/models/restyle.h"

#include <algorithm>
#include <string>

namespace steading::scene {

bool isVariantOf(std::string_view name, std::string_view model)
{
    if (!name.starts_with(model))
        return false;
    const std::string_view rest = name.substr(model.size());
    return rest.empty() || (rest.size() > 1 && rest.front() == '_' &&
                            rest.find_first_not_of("0123456789", 1) == std::string_view::npos);
}

Design restyled(Design design, std::string_view style, std::span<const Repaint> repaints)
{
    design.model.name = std::string(style) + '_' + design.model.name;
    for (Part& part : design.parts) {
        const auto repaint = std::ranges::find_if(
            repaints, [&](const Repaint& one) { return std::ranges::count(one.from, part.paint.colour) > 0; });
        if (repaint == repaints.end())
            continue;
        part.paint = {repaint->to.colour, repaint->to.material, part.paint.stage};
        if (part.shape == Shape::Roof)
            part.thickness = repaint->thickness.value_or(part.thickness);
    }
    return design;
}

} // namespace steading::scene
