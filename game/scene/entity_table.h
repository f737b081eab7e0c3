// The tables of the state whose rows can be seen, by their names in a path.
#pragma once

#include "game/scene/entity_ref.h"

#include <algorithm>
#include <array>
#include <string_view>

namespace steading {

/// None for a table such as "claims", or for what is no table, such as "town".
[[nodiscard]] inline EntityRef entityInTable(std::string_view table, std::uint32_t index, std::uint32_t generation)
{
    constexpr std::array<std::pair<std::string_view, EntityKind>, 5> tables{{{"citizens", EntityKind::Citizen},
                                                                             {"buildings", EntityKind::Building},
                                                                             {"features", EntityKind::Feature},
                                                                             {"herds", EntityKind::Herd},
                                                                             {"roadworks", EntityKind::Roadwork}}};
    const auto* found = std::ranges::find_if(tables, [&](const auto& known) { return known.first == table; });
    return found == tables.end() ? EntityRef() : EntityRef{found->second, index, generation};
}

} // namespace steading
