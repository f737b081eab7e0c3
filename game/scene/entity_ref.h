// Names something on the map of any kind, so that a click in the picture can reach the inspector.
#pragma once

#include "game/base/describe.h"
#include "game/base/id.h"

namespace steading {

/// One for each table of the state that can be seen. The merchant's boat and the portals of open tunnels have
/// no table, and always have generation 1. A portal's index is that of its cell.
STEADING_ENUM(EntityKind, None, Citizen, Building, Feature, Herd, Roadwork, Merchant, Portal);

struct EntityRef {
    EntityKind kind = EntityKind::None;
    std::uint32_t index = 0;
    std::uint32_t generation = 0;

    template <class Row>
    static constexpr EntityRef of(EntityKind kind, Id<Row> id)
    {
        return {kind, id.index(), id.generation()};
    }
    /// The caller has checked `kind`.
    template <class Row>
    [[nodiscard]] constexpr Id<Row> id() const
    {
        return Id<Row>::of(index, generation);
    }
    constexpr explicit operator bool() const { return kind != EntityKind::None; }
    constexpr auto operator<=>(const EntityRef&) const = default;
};

} // namespace steading
