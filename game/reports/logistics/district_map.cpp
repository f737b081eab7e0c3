// Makes the report of where the districts lie, with the borders round them.
#include "game/history/history.h"
#include "game/protocol/reports/logistics/districts.h"
#include "game/world/logistics/districts.h"

#include <algorithm>
#include <map>

namespace steading::reports {
namespace {

/// Adds the parts of one side of a patch, running `along`, where the cells `beyond` it are of other land.
void addSide(protocol::DistrictShape& shape, const std::vector<DistrictPatch>& land, Area beyond, Cell along)
{
    for (const auto& [area, district] : districtsOver(land, beyond)) {
        if (district == shape.number)
            continue;
        const Cell past = area.max + Cell{1, 1};
        const Cell from = along.x > 0   ? Cell{area.min.x, past.y}
                          : along.x < 0 ? Cell{past.x, area.min.y}
                          : along.y > 0 ? area.min
                                        : past;
        shape.border.emplace_back(from, from + Cell::at(along.x * area.width(), along.y * area.height()));
    }
}

void addBorder(protocol::DistrictShape& shape, const std::vector<DistrictPatch>& land, Area patch)
{
    const Area round = patch.grown(1);
    addSide(shape, land, {{patch.min.x, round.min.y}, {patch.max.x, round.min.y}}, {1, 0});
    addSide(shape, land, {{round.max.x, patch.min.y}, {round.max.x, patch.max.y}}, {0, 1});
    addSide(shape, land, {{patch.min.x, round.max.y}, {patch.max.x, round.max.y}}, {-1, 0});
    addSide(shape, land, {{round.min.x, patch.min.y}, {round.min.x, patch.max.y}}, {0, -1});
}

/// Its centre of weight or, if that lies outside it, the middle of its largest patch.
Cell middleOfLand(const std::vector<Area>& land)
{
    std::int64_t cells = 0;
    std::int64_t x = 0;
    std::int64_t y = 0;
    for (const Area area : land) {
        cells += area.cellCount();
        x += std::int64_t{area.centre().x} * area.cellCount();
        y += std::int64_t{area.centre().y} * area.cellCount();
    }
    cells = std::max<std::int64_t>(cells, 1);
    const Cell centre = Cell::at(static_cast<int>(x / cells), static_cast<int>(y / cells));
    if (std::ranges::any_of(land, [&](Area area) { return area.contains(centre); }))
        return centre;
    return std::ranges::max(land, {}, &Area::cellCount).centre();
}

protocol::DistrictMapReport mapOfDistricts(const Districts& districts)
{
    std::map<int, protocol::DistrictShape> shapes;
    for (const auto& [area, number] : districts.land) {
        protocol::DistrictShape& shape = shapes[number];
        shape.number = number;
        shape.land.push_back(area);
        addBorder(shape, districts.land, area);
    }
    protocol::DistrictMapReport report;
    for (int number = mostDistricts; number > noDistrict; --number)
        if (!shapes.contains(number) && districtName(districts, number).empty())
            report.nextNumber = number;
    for (auto& [number, shape] : shapes) {
        shape.name = districtName(districts, number);
        shape.middle = middleOfLand(shape.land);
        report.districts.push_back(std::move(shape));
    }
    return report;
}

} // namespace
} // namespace steading::reports

namespace steading::protocol {

ReportMaker<DistrictMapReport> DistrictMapReport::maker()
{
    return {{},
            [known = Districts{},
             last = std::shared_ptr<const DistrictMapReport>()](const history::History& history) mutable {
                const Districts& now = history.world().state.town.districts;
                if (!last || now.land != known.land || now.names != known.names) {
                    known = now;
                    last = std::make_shared<const DistrictMapReport>(reports::mapOfDistricts(now));
                }
                return last;
            }};
}

} // namespace steading::protocol
