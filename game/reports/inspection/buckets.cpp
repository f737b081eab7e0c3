// Where each bucket's round has got to, and whose turn is next.
#include "game/protocol/reports/buckets.h"

#include "game/base/enum_keys.h"
#include "game/reports/inspection/rows.h"
#include "game/reports/world_report.h"
#include "game/sim/buckets.h"

#include <algorithm>

namespace steading::reports {
namespace {

protocol::BucketReport bucketReport(const World& world)
{
    constexpr std::uint32_t mostShown = 50;
    const std::vector<TableView> tables = TableView::all(world);
    protocol::BucketReport report;
    for (std::size_t index = 0; index < enumSize<Bucket>; ++index) {
        protocol::BucketRow row{.name = enumKeys<Bucket>()[index], .cursor = world.state.bucketCursors[index]};
        // A bucket is named after its table, but for the one that goes round strips of cells.
        const auto table = std::ranges::find(tables, row.name, &TableView::name);
        row.members = static_cast<std::uint32_t>(table != tables.end() ? table->pool().slotCount()
                                                                       : world.state.stripsUpdated.size());
        row.perTick = turnsPerTick(static_cast<Bucket>(index), row.members);
        row.ticksPerRound = (row.members + row.perTick - 1) / row.perTick;
        for (std::uint32_t turn = 0; table != tables.end() && turn < std::min({row.perTick, row.members, mostShown});
             ++turn)
            if (const std::uint32_t slot = (row.cursor + turn) % row.members; table->pool().inUse(slot))
                row.next.push_back(table->rowAt(slot));
        report.buckets.push_back(std::move(row));
    }
    return report;
}

} // namespace
} // namespace steading::reports

namespace steading::protocol {

ReportMaker<BucketReport> BucketReport::maker()
{
    return reports::fromWorld(reports::bucketReport);
}

} // namespace steading::protocol
