// Makes the report of what the pointer rests on.
#include "game/protocol/reports/pointed.h"

#include "game/base/enum_keys.h"
#include "game/reports/card.h"
#include "game/reports/world_report.h"
#include "game/world/queries.h"

namespace steading::reports {
namespace {

std::string groundKeyAt(const World& world, Cell cell)
{
    const Ground& ground = world.rules->ground;
    if (isWaterfall(ground, cell)) {
        return "waterfall";
    }
    const Terrain terrain = ground.cells[cell].terrain;
    return std::string(enumKey(terrain == Terrain::Cliff && !isCliff(world, cell) ? Terrain::Rock : terrain));
}

protocol::PointedReport pointedAt(const World& world, const protocol::PointedReport::Parameters& pointer)
{
    protocol::PointedReport report{cardOf(world, pointer.entity)};
    if (onMap(world, pointer.cell)) {
        report.road = world.state.surface[pointer.cell].road;
        report.ground = groundKeyAt(world, pointer.cell);
    }
    return report;
}

} // namespace
} // namespace steading::reports

namespace steading::protocol {

ReportMaker<PointedReport> PointedReport::maker(const Parameters& parameters)
{
    return reports::fromWorld([parameters](const World& world) { return reports::pointedAt(world, parameters); },
                              expensivePace);
}

} // namespace steading::protocol
