#include "game/worldgen/towns/city_plan.h"

#include "game/profile/zone.h"
#include "game/steward/land/streets/bearings.h"
#include "game/steward/land/streets/lie_of_land.h"
#include "game/world/town/surroundings.h"
#include "game/worldgen/noise.h"

#include <algorithm>
#include <limits>

namespace steading {
namespace {

constexpr std::uint64_t cityStream = 100;
/// In cells from one borough to the next.
constexpr int widestPitch = 240;

/// The percentage of a sample of the land within a radius that is wet or steep.
int wasteAround(const Ground& ground, Cell middle, int radius)
{
    constexpr int rings = 4;
    constexpr int steep = 2 * heightPerCell;
    const Area samples = Area::around({}, rings);
    int waste = 0;
    for (const Cell sample : samples) {
        const Cell cell = middle + Cell::at(sample.x * radius / rings, sample.y * radius / rings);
        const bool dry = ground.cells.contains(cell) && !isWater(ground.cells[cell].terrain);
        const Point slope = dry ? slopeAt(ground, cell) : Point{};
        waste += !dry || std::abs(slope.x) + std::abs(slope.y) > steep ? 1 : 0;
    }
    return waste * 100 / samples.cellCount();
}

/// With dry land for the square, and as much as may be for the streets round it.
Cell centreNear(const Ground& ground, Cell nominal)
{
    constexpr int stride = 6;
    std::pair best(std::numeric_limits<int>::max(), nominal);
    for (const Cell step : Area::around({}, 6)) {
        const Cell cell = nominal + Cell::at(step.x * stride, step.y * stride);
        if (const int away = 2 * squaredDistance(step, {}); away < best.first)
            best = std::min(best,
                            std::pair(away + 20 * wasteAround(ground, cell, 14) + wasteAround(ground, cell, 30), cell));
    }
    return best.second;
}

struct Seat {
    Cell slot;
    Cell centre;
};

/// On a square lattice in the middle of the map, with woods between them if there is room.
std::vector<Seat> seatsOf(const Ground& ground, int wanted, RandomStream& random)
{
    const int across = squareRoot(wanted - 1) + 1;
    const int pitch = std::min(ground.cells.width / across, widestPitch);
    const int first = (ground.cells.width - pitch * (across - 1)) / 2;
    std::vector<std::tuple<int, int, Cell>> slots;
    for (const Cell slot : Area{{0, 0}, Cell::at(across - 1, across - 1)})
        slots.emplace_back(squaredDistance(slot + slot, Cell::at(across - 1, across - 1)), random.below(100), slot);
    std::ranges::sort(slots);
    slots.resize(static_cast<std::size_t>(wanted));
    std::vector<Seat> seats;
    seats.reserve(slots.size());
    for (const auto& [distance, luck, slot] : slots)
        seats.push_back({slot, centreNear(ground, Cell::at(first + slot.x * pitch, first + slot.y * pitch))});
    return seats;
}

/// A junction if one is near, with good land round it, and clear of the districts so far.
Cell middleNear(const Ground& ground, const Borough& borough, Cell nominal)
{
    constexpr int apart = 380;
    std::pair best(std::numeric_limits<int>::max(), borough.centre());
    for (const Waypoint& waypoint : borough.streets.waypoints) {
        int cost = squaredDistance(waypoint.cell, nominal) / 16 + (waypoint.links.size() > 2 ? 0 : 25);
        for (const District& other : borough.districts)
            cost += std::max(apart - walkingDistance(waypoint.cell, other.middle), 0);
        if (cost < best.first)
            best = std::min(best, std::pair(cost + wasteAround(ground, waypoint.cell, 16), waypoint.cell));
    }
    return best.second;
}

/// The workshops lie to either side of the wind, so that their smoke passes the centre by.
void placeDistricts(const Ground& ground, Borough& borough, Cell wind, RandomStream& random)
{
    const int mirror = random.chance(1, 2) ? -1 : 1;
    const Angle turn = angleFacing({wind.x, wind.y}) + Angle::of(random.between(-15, 15));
    for (const auto& [kind, offset] : boroughLayout()) {
        const Point way = turned({offset.x * mirror, offset.y}, turn);
        const Cell nominal = borough.centre() + Cell::at(way.x, way.y);
        borough.districts.push_back({kind, offset == Cell{} ? nominal : middleNear(ground, borough, nominal)});
    }
}

} // namespace

bool Borough::holds(Cell cell, int beyond) const
{
    const int distance = walkingDistance(cell, centre()) - 2 * 10 * beyond;
    return std::ranges::all_of(neighbours, [&](Cell other) { return walkingDistance(cell, other) > distance; });
}

const District& Borough::districtAt(Cell cell) const
{
    return *std::ranges::min_element(districts, {}, [&](const District& district) {
        const int radius = ruleOf(district.kind).radius;
        return squaredDistance(cell, district.middle) - radius * radius;
    });
}

bool Borough::isWoodsOfAnother(const District& district, Cell cell) const
{
    const int radius = ruleOf(DistrictKind::Woodland).radius * (crowded ? 2 : 3) / 3;
    return std::ranges::any_of(districts, [&](const District& woods) {
        return woods.kind == DistrictKind::Woodland && &woods != &district &&
               squaredDistance(cell, woods.middle) < radius * radius && &districtAt(cell) == &woods;
    });
}

CityPlan planCity(const Ground& ground, std::uint64_t seed, int people)
{
    STEADING_ZONE("plan city");
    RandomStream random = RandomStream::of(seed, cityStream);
    const std::vector<Seat> seats = seatsOf(ground, std::max(people / boroughPeople, 1), random);
    CityPlan plan;
    for (const auto& [slot, centre] : seats) {
        Borough& borough = plan.boroughs.emplace_back(Borough{.slot = slot});
        for (const Seat& other : seats)
            if (other.slot != slot && squaredDistance(other.slot, slot) <= 2)
                borough.neighbours.push_back(other.centre);
        borough.crowded = ground.cells.width < widestPitch * squareRoot(std::ssize(seats));
        borough.streets = planStreets(ground, seed, centre, borough.neighbours);
        placeDistricts(ground, borough, prevailingWind(seed), random);
    }
    return plan;
}

void enrichSoil(Ground& ground, const CityPlan& plan)
{
    if (plan.boroughs.front().crowded)
        for (Land& land : ground.cells.cells)
            land.soil = land.terrain == Terrain::Grass ? std::uint8_t{100} : land.soil;
}

void zoneWoods(Ground& ground, const CityPlan& plan)
{
    constexpr int shadeTrees = 5;
    constexpr int clearing = 11;
    constexpr int fringe = 7;
    for (const Borough& borough : plan.boroughs) {
        // The woodland comes last, so that no other district thins it.
        for (const bool woodland : {false, true}) {
            for (const auto& [kind, middle] : borough.districts) {
                const int radius = ruleOf(kind).radius;
                if ((kind == DistrictKind::Woodland) != woodland)
                    continue;
                for (const Cell cell : Area::around(middle, radius + fringe).within(ground.cells.area())) {
                    const int distance = walkingDistance(cell, middle) / 10;
                    const int inside = std::clamp(radius + fringe - distance, 0, fringe);
                    Land& land = ground.cells[cell];
                    if (inside == 0 || land.terrain != Terrain::Grass ||
                        (woodland && borough.districtAt(cell).middle != middle))
                        continue;
                    const int pull = woodland ? std::clamp((distance - clearing) * 30, 0, 200) : -120;
                    land.woodland =
                        static_cast<std::uint8_t>(std::clamp(land.woodland + pull * inside / fringe, shadeTrees, 100));
                }
            }
        }
    }
}

} // namespace steading
