#include "tests/game/sim/random_orders.h"

#include "game/world/queries.h"
#include "game/world/streets.h"

#include <QtGlobal>

namespace steading {
namespace {

/// Sometimes none.
template <class Rule>
Kind<Rule> anyKind(const Table<Rule>& table, RandomStream& random)
{
    const auto place = static_cast<std::size_t>(random.between(0, static_cast<int>(table.size())));
    return place < table.size() ? Kind<Rule>::of(place) : Kind<Rule>{};
}

template <class Enum>
Enum anyOf(RandomStream& random)
{
    return static_cast<Enum>(random.below(enumSize<Enum>));
}

Cell cellNear(Cell cell, int reach, RandomStream& random)
{
    const int dx = random.between(-reach, reach);
    return cell + Cell::at(dx, random.between(-reach, reach));
}

/// A cell of a row that is in use, or else the centre.
template <class Row, class CellOf>
Cell cellOfAny(const World& world, const Pool<Row>& pool, RandomStream& random, const CellOf& cellOf)
{
    const Row* row = pool.find(pool.idAt(static_cast<std::uint32_t>(random.below(static_cast<int>(pool.slotCount())))));
    return row ? cellOf(*row) : world.state.town.centre;
}

Command anyOrder(const World& world, RandomStream& random)
{
    using namespace orders;
    const Rules& rules = *world.rules;
    const Cell building =
        cellOfAny(world, world.state.buildings, random, [](const Building& b) { return b.footprint.nthCell(0); });
    const Cell work = cellOfAny(world, world.state.roadworks, random, [](const Roadwork& w) { return w.cell; });
    const Cell from = cellNear(world.state.town.centre, 40, random);
    const Area area{from, cellNear(from, random.chance(1, 6) ? 60 : 12, random)};
    const Curve curve{from, cellNear(from, 12, random), cellNear(from, 20, random)};
    const Curve laid = curveAt(world, work) ? *curveAt(world, work) : curve;
    const int number = random.below(5);
    const Cell other =
        cellOfAny(world, world.state.buildings, random, [](const Building& b) { return b.footprint.middleCell(); });
    const GoodKind good = anyKind(rules.goods, random);
    const Angle angle(random.below(Angle::full));
    const Point offset{random.below(Point::perCell), random.below(Point::perCell)};
    const std::vector<Command> all{
        Build{anyKind(rules.buildings, random), from, anyOf<Facing>(random)},
        Build{anyKind(rules.buildings, random), from, anyOf<Facing>(random)},
        Build{anyKind(rules.buildings, random), from, anyOf<Facing>(random), {6, 8}},
        Build{anyKind(rules.buildings, random), from, angle, {}, offset, random.chance(1, 4)},
        BuildGroup{{Build{anyKind(rules.buildings, random), from, angle},
                    Build{anyKind(rules.buildings, random), cellNear(from, 8, random), angle, {}, offset}},
                   {LayCurve{anyKind(rules.roads, random), Curve::straight(area.min, area.max)}}},
        BuildRow{anyKind(rules.buildings, random), from, cellNear(from, 12, random), random.chance(1, 4)},
        Release{area.grown(8), random.chance(2, 3)},
        Move{building, cellNear(building, 10, random), angle, offset},
        LayRoad{anyKind(rules.roads, random), area.min, area.max},
        CancelRoad{anyKind(rules.roads, random), work, cellNear(work, 9, random)},
        LayCurve{anyKind(rules.roads, random), curve, random.chance(1, 4)},
        CancelCurve{anyKind(rules.roads, random), laid},
        ShapeGround{Area::between(from, cellNear(from, 5, random)), anyOf<Shaping>(random)},
        ShapeGround{Area::around(from, 1), Shaping::Exact, {300, 10, -5}},
        ShapeGround{{from, cellNear(from, 6, random)}, anyOf<Shaping>(random), {}, angle},
        ShapeCorners{{from, from}, {300, 280, 340, 300}},
        CancelShaping{Area::around(work, 3)},
        Clear{area, anyOf<Clearable>(random), angle},
        Demolish{area, angle},
        DigTunnel{from, cellNear(from, 30, random)},
        Clear{area, anyOf<Clearable>(random)},
        Spare{area, anyOf<Clearable>(random)},
        Demolish{area},
        Reprieve{area},
        Reprieve{area.grown(20)},
        Prioritise{area, anyOf<Priority>(random)},
        SetPosts{building, number},
        SetPaused{building, random.chance(1, 2)},
        HoldHome{building, random.chance(1, 2)},
        SetHouseStyle{building, anyKind(rules.houseStyles, random)},
        SetStoreLimit{building, good, 5 * number, random.chance(1, 2) ? noLimit : 10 * number},
        SetStoreFilter{building, {{good, 0, 0}}},
        EmptyStore{building, random.chance(1, 2)},
        SetCartRoute{building, other, {good}},
        SetRecipe{building, anyKind(rules.recipes, random)},
        SetCrop{building, anyKind(rules.crops, random)},
        SetLivestock{building, anyKind(rules.livestock, random)}};
    const std::vector<Command> ofTheTown{SetWorkers{anyKind(rules.professions, random), number - 1},
                                         SetTarget{anyKind(rules.goods, random), number, anyOf<TargetBasis>(random)},
                                         SetOffer{anyKind(rules.goods, random), number},
                                         SetStandingOrder{anyKind(rules.goods, random), number},
                                         AllowDisaster{anyOf<Disaster>(random), random.chance(1, 2)},
                                         SetPressure{anyKind(rules.pressures, random)},
                                         SetTownStyle{anyKind(rules.houseStyles, random)},
                                         SetCustom{anyKind(rules.practices, random)},
                                         KeepFestival{anyKind(rules.festivals, random), random.chance(1, 2)},
                                         MarkDistrict{{{area, number}}},
                                         NameDistrict{number, std::to_string(random.below(3))},
                                         NameTown{std::to_string(number)},
                                         NameCitizen{number, std::to_string(random.below(3))}};
    const std::vector<Command>& among = random.chance(1, 12) ? ofTheTown : all;
    return among[static_cast<std::size_t>(random.below(static_cast<int>(among.size())))];
}

} // namespace

Command randomOrder(const World& world, RandomStream& random)
{
    for (;;)
        if (Command order = anyOrder(world, random); check(world, order))
            return order;
}

int roundsToRun(int usual)
{
    return usual * std::max(qEnvironmentVariableIntValue("STEADING_ROUNDS"), 1);
}

} // namespace steading
