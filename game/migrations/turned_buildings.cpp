#include "game/migrations/turned_buildings.h"

#include <algorithm>

namespace steading::migrations {
namespace {

using reflect::Shape;
using reflect::StoredValues;

/// South, west, north and east were stored as 0 to 3. A refused order may have held any other number.
StoredValues anglesOf(const StoredValues& facings)
{
    StoredValues degrees = StoredValues::scalars(Shape::Signed, 4, facings.rows);
    for (std::size_t row = 0; row < facings.rows; ++row)
        degrees.setNumber(row, 90 * std::clamp<std::int64_t>(facings.number(row), 0, 4));
    StoredValues angles = StoredValues::structs("Angle", facings.rows);
    angles.addField("degrees", std::move(degrees));
    return angles;
}

StoredValues pairsOf(std::string typeName, std::size_t bytes, std::size_t rows)
{
    StoredValues pairs = StoredValues::structs(std::move(typeName), rows);
    pairs.addField("x", StoredValues::scalars(Shape::Signed, bytes, rows));
    pairs.addField("y", StoredValues::scalars(Shape::Signed, bytes, rows));
    return pairs;
}

/// A size ran along x and y, and now runs along the front and back from it.
void turnSizes(StoredValues& sizes, const StoredValues& facings)
{
    StoredValues& xs = sizes.field("x");
    StoredValues& ys = sizes.field("y");
    for (std::size_t row = 0; row < facings.rows; ++row) {
        if (const std::int64_t x = xs.number(row); facings.number(row) % 2 == 1) {
            xs.setNumber(row, ys.number(row));
            ys.setNumber(row, x);
        }
    }
}

void turnOrders(StoredValues& orders)
{
    const StoredValues facings = orders.takeField("facing");
    turnSizes(orders.field("size"), facings);
    orders.addField("angle", anglesOf(facings));
}

void giveFootprints(StoredValues& buildings)
{
    constexpr std::int64_t pointsToHalfACell = 128;
    const StoredValues facings = buildings.takeField("facing");
    StoredValues middles = pairsOf("Point", 4, buildings.rows);
    StoredValues sizes = pairsOf("Cell", 2, buildings.rows);
    for (const char* axis : {"x", "y"}) {
        const StoredValues& least = buildings.field("area").field("min").field(axis);
        const StoredValues& most = buildings.field("area").field("max").field(axis);
        for (std::size_t row = 0; row < buildings.rows; ++row) {
            const std::int64_t first = static_cast<std::int16_t>(least.number(row));
            const std::int64_t last = static_cast<std::int16_t>(most.number(row));
            middles.field(axis).setNumber(row, (first + last + 1) * pointsToHalfACell);
            sizes.field(axis).setNumber(row, last - first + 1);
        }
    }
    turnSizes(sizes, facings);
    StoredValues footprints = StoredValues::structs("Footprint", buildings.rows);
    footprints.addField("middle", std::move(middles));
    footprints.addField("size", std::move(sizes));
    footprints.addField("angle", anglesOf(facings));
    buildings.addField("footprint", std::move(footprints));
}

} // namespace

void turnBuildings(StoredValues& root)
{
    root.forEach("Build", turnOrders);
    root.forEach("Building", giveFootprints);
}

} // namespace steading::migrations
