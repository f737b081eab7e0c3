// A table of rows that come and go, addressed by `Id`. All of it is plain data, the free list included, so a copy hands
// out the same ids as the original.
#pragma once

#include "game/base/id.h"

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace steading {

template <class RowType>
struct Pool {
    using Row = RowType;

    std::vector<Row> rows;                  ///< A free slot holds a default row.
    std::vector<std::uint16_t> generations; ///< Odd while the slot is in use.
    std::vector<std::uint32_t> freeSlots;

    /// May move the rows, so references to them do not survive it.
    Id<Row> add(const Row& row)
    {
        if (freeSlots.empty()) {
            rows.push_back(row);
            generations.push_back(1);
            return Id<Row>::of(slotCount() - 1, 1);
        }
        const std::uint32_t slot = freeSlots.back();
        freeSlots.pop_back();
        rows[slot] = row;
        nextGeneration(slot);
        return idAt(slot);
    }

    void remove(Id<Row> id)
    {
        assert(contains(id));
        rows[id.index()] = Row{};
        nextGeneration(id.index());
        freeSlots.push_back(id.index());
    }

    bool contains(Id<Row> id) const
    {
        return id.index() < generations.size() && generations[id.index()] == id.generation() &&
               id.generation() % 2 == 1;
    }
    Row* find(Id<Row> id) { return contains(id) ? &rows[id.index()] : nullptr; }
    const Row* find(Id<Row> id) const { return contains(id) ? &rows[id.index()] : nullptr; }
    Row& operator[](Id<Row> id)
    {
        assert(contains(id));
        return rows[id.index()];
    }
    const Row& operator[](Id<Row> id) const
    {
        assert(contains(id));
        return rows[id.index()];
    }

    /// The id of whatever is in a slot, or none.
    Id<Row> idAt(std::uint32_t slot) const
    {
        return slot < slotCount() && generations[slot] % 2 == 1 ? Id<Row>::of(slot, generations[slot]) : Id<Row>{};
    }
    /// The id of a row of this pool.
    Id<Row> idOf(const Row& row) const { return idAt(static_cast<std::uint32_t>(&row - rows.data())); }
    std::uint32_t slotCount() const { return static_cast<std::uint32_t>(rows.size()); }
    std::size_t size() const { return rows.size() - freeSlots.size(); }
    bool empty() const { return size() == 0; }

    /// Visits the rows in use in slot order: `for (const Citizen& citizen : citizens)`.
    template <class Owner>
    struct Iterator {
        Owner* pool;
        std::uint32_t slot;

        auto& operator*() const { return pool->rows[slot]; }
        Iterator& operator++()
        {
            slot = pool->usedFrom(slot + 1);
            return *this;
        }
        bool operator!=(std::nullptr_t) const { return slot < pool->slotCount(); }
    };
    Iterator<Pool> begin() { return {this, usedFrom(0)}; }
    Iterator<const Pool> begin() const { return {this, usedFrom(0)}; }
    std::nullptr_t end() const { return nullptr; }

private:
    std::uint32_t usedFrom(std::uint32_t slot) const
    {
        while (slot < slotCount() && generations[slot] % 2 == 0)
            ++slot;
        return slot;
    }
    void nextGeneration(std::uint32_t slot)
    {
        generations[slot] = static_cast<std::uint16_t>((generations[slot] + 1U) & Id<Row>::generationMask);
    }
};

template <class T>
constexpr bool isPool = false;
template <class Row>
constexpr bool isPool<Pool<Row>> = true;

} // namespace steading
