#include "game/world/stores.h"

#include "game/world/queries.h"

#include <limits>

namespace steading {

ShelfWeights freeWeights(const World& world, BuildingId id)
{
    const Building& building = world.state.buildings[id];
    if (building.isSite() || building.fire > 0)
        return {};
    const BuildingTally& tally = tallyOf(world, id);
    const int capacity = capacityOf(*world.rules, building);
    const int empty = std::max(capacity - tally.weight, 0);
    ShelfWeights kept{};
    int unkept = empty;
    for (std::size_t shelf = 0; shelf < kept.size(); ++shelf) {
        const auto share =
            static_cast<int>(std::int64_t{capacity} * (*world.rules)[building.kind].keptRoom[shelf] / 100);
        kept[shelf] = std::max(share - tally.shelves[shelf], 0);
        unkept -= kept[shelf];
    }
    // A store that was filled under other rules may have less room than it would keep.
    for (std::int32_t& own : kept)
        own = std::min(own + std::max(unkept, 0), empty);
    return kept;
}

int roomFor(const World& world, BuildingId id, GoodKind good)
{
    const GoodRule& rule = (*world.rules)[good];
    const BuildingTally& tally = tallyOf(world, id);
    if ((tally.room >> roomIndexOf(rule.storage, rule.shelf) & 1U) == 0)
        return 0;
    const int countable = std::numeric_limits<std::uint16_t>::max() - stockOf(world, id)[good] - tally.expected[good];
    return std::min(freeWeights(world, id)[indexOf(rule.shelf)] / rule.weight, std::max(countable, 0));
}

} // namespace steading
