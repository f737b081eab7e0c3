// A Pool of any row, read through its table.
#pragma once

#include "game/base/id.h"
#include "game/reflect/type.h"

namespace steading::reflect {

using AnyId = Id<void>;

struct PoolView {
    Value pool;

    Value rows() const { return pool.field(0); }
    const std::vector<std::uint16_t>& generations() const
    {
        return *static_cast<const std::vector<std::uint16_t>*>(pool.field(1).address);
    }
    const std::vector<std::uint32_t>& freeSlots() const
    {
        return *static_cast<const std::vector<std::uint32_t>*>(pool.field(2).address);
    }

    std::size_t slotCount() const { return generations().size(); }
    std::size_t size() const { return slotCount() - freeSlots().size(); }
    bool inUse(std::size_t slot) const { return slot < slotCount() && generations()[slot] % 2 == 1; }
    bool contains(AnyId id) const { return inUse(id.index()) && generations()[id.index()] == id.generation(); }
};

} // namespace steading::reflect
