#include "game/world/shape.h"

#include "game/base/fields.h"
#include "game/world/roads/roadway_faults.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <functional>

namespace steading {
namespace {

/// Walks a described value. The path of a fault is put together on the way out, so a sound state builds no text.
class RangeWalk {
public:
    explicit RangeWalk(const Rules& rules) : m_rules(rules) {}

    const std::string& fault() const { return m_fault; }

    template <class T>
    bool sound(const T& value)
    {
        if constexpr (std::same_as<T, Cell>)
            return m_rules.ground.cells.contains(value) || fail(" is off the map");
        else if constexpr (std::same_as<T, Tick>)
            return value <= lastTick + 50 * ticksPerYear || fail(" is beyond the end of time");
        else if constexpr (std::same_as<T, bool>)
            return std::bit_cast<std::uint8_t>(value) <= 1 || fail(" is neither true nor false");
        else if constexpr (DescribedEnum<T>)
            return indexOf(value) < enumSize<T> || fail(" has no such value");
        else if constexpr (isKind<T>)
            return !value || m_rules.tableOf(value).contains(value) || fail(" is not a kind in the rules");
        else if constexpr (isPool<T>)
            return soundPool(value) && sound(value.rows);
        else if constexpr (isPerKind<T>)
            return (value.values.size() == m_rules.tableOf(Kind<typename T::Target>{}).size() ||
                    fail(" does not have one value for each kind")) &&
                   sound(value.values);
        else if constexpr (isGrid<T>)
            return sound(value.cells);
        else if constexpr (Described<T>)
            return soundFields(value);
        else if constexpr (requires { value.begin(); })
            return soundElements(value);
        else
            return true;
    }

private:
    bool fail(const std::string& text)
    {
        m_fault.insert(0, text);
        return false;
    }

    template <class T>
    bool soundFields(const T& value)
    {
        bool good = true;
        boost::mp11::mp_for_each<FieldsOf<T>>(
            [&](auto field) { good = good && (sound(value.*field.pointer) || fail(std::string(".") + field.name)); });
        return good;
    }

    template <class T>
    bool soundElements(const T& values)
    {
        for (std::size_t i = 0; i < values.size(); ++i)
            if (!sound(values[i]))
                return fail(fmt::format("[{}]", i));
        return true;
    }

    template <class Row>
    bool soundPool(const Pool<Row>& pool)
    {
        if (pool.generations.size() != pool.rows.size() || pool.rows.size() >> (32 - Id<Row>::generationBits) != 0)
            return fail(" has rows and generations of different lengths");
        std::vector<bool> listed(pool.rows.size());
        for (const std::uint32_t slot : pool.freeSlots) {
            if (slot >= listed.size() || listed[slot])
                return fail(" has a broken free list");
            listed[slot] = true;
        }
        for (std::size_t slot = 0; slot < listed.size(); ++slot)
            if (pool.generations[slot] > Id<Row>::generationMask || listed[slot] != (pool.generations[slot] % 2 == 0))
                return fail(fmt::format("[{}] has a generation that does not match the free list", slot));
        return true;
    }

    const Rules& m_rules;
    std::string m_fault;
};

template <class Row>
bool columnsFit(const Columns<Row>& columns, const std::vector<ColumnRule>& rules, const Pool<Row>& pool)
{
    return std::ranges::equal(columns.declared, rules, [&](const DeclaredColumn& column, const ColumnRule& rule) {
        return column.name == rule.name && column.values.size() == pool.slotCount();
    });
}

template <class Part>
bool partsFit(const PartTable<Building, Part>& table, const Pool<Building>& buildings)
{
    return table.owners.size() == table.parts.size() &&
           std::ranges::adjacent_find(table.owners, std::greater_equal()) == table.owners.end() &&
           std::ranges::all_of(table.owners, [&](BuildingId id) { return buildings.contains(id); });
}

/// What `fitToRules` sees to, and that no part has outlived its building.
bool fitsRules(const Rules& rules, const State& state)
{
    const BuildingParts& parts = state.buildingParts;
    bool fits = parts.stock.size() == state.buildings.slotCount() &&
                columnsFit(parts.columns, rules.buildingColumns, state.buildings) &&
                columnsFit(state.citizenParts.columns, rules.citizenColumns, state.citizens);
    boost::mp11::mp_for_each<FieldsOf<BuildingParts>>([&](auto field) {
        if constexpr (requires { (parts.*field.pointer).owners; })
            fits = fits && partsFit(parts.*field.pointer, state.buildings);
    });
    return fits;
}

} // namespace

Result<> checkShape(const Rules& rules, const State& state)
{
    const Grid<Land>& land = rules.ground.cells;
    if (state.groundDigest != digestOf(rules.ground))
        return diagnostic("groundDigest is not that of this ground");
    if (state.surface.width != land.width || state.surface.height != land.height ||
        state.surface.cells.size() != land.cells.size())
        return diagnostic("surface is not the size of the ground");
    if (state.stripsUpdated.size() != (land.cells.size() + cellsPerStrip - 1) / cellsPerStrip)
        return diagnostic("stripsUpdated does not match the size of the ground");
    if (state.routes.size() != state.citizens.rows.size())
        return diagnostic("routes does not have one row for each citizen");
    if (!state.soil.isWellFormed() || !state.dug.isWellFormed())
        return diagnostic("soil or dug has patches that are out of order, or do not match its cells");
    if (state.names.empty())
        return diagnostic("names does not name the town");
    if (state.tick > lastTick)
        return diagnostic("tick is beyond the end of time");
    if (RangeWalk walk(rules); !walk.sound(state))
        return diagnostic(walk.fault().substr(1));
    if (const std::string_view fault = faultOfRoadways(rules, state); !fault.empty())
        return diagnostic(std::string(fault));
    if (!fitsRules(rules, state))
        return diagnostic("the parts and columns of its rows do not match its tables and its rules");
    return {};
}

} // namespace steading
