// Which goods, workplaces and arrows the map of chains shows, as values.
#pragma once

#include "game/protocol/reports/chains.h"
#include "panels/town/chains/layered_layout.h"

#include <vector>

namespace steading {

struct ChainNode {
    enum class Type : std::uint8_t {
        Good,
        Workplace, ///< With no kind, the crafts of the home.
        End,       ///< Where one good comes from or goes, other than a workplace.
    };

    Type type = Type::Good;
    FlowKey key; ///< Only its good for a good, and only its kind for a workplace.

    [[nodiscard]] static ChainNode of(GoodKind good) { return {Type::Good, {.good = good}}; }
    [[nodiscard]] static ChainNode of(BuildingKind kind) { return {Type::Workplace, {.kind = kind}}; }
    bool operator==(const ChainNode&) const = default;
};

struct ChainGraph {
    std::vector<ChainNode> nodes;
    std::vector<GraphEdge> edges;
    std::vector<FlowKey> flows; ///< For each edge.

    bool operator==(const ChainGraph&) const = default;
};

enum class Ways : std::uint8_t {
    InUse, ///< Those that the town has, and the rules' others only where it has none.
    All,
};

/// All that goes into a good, and what is made straight from it. With no good, every chain.
[[nodiscard]] ChainGraph chainGraphOf(const protocol::ChainsReport& report, GoodKind focus, Ways ways);

[[nodiscard]] std::int64_t yearlyFlow(const protocol::ChainsReport& report, FlowKey key);

struct InAndOut {
    std::int64_t in = 0;
    std::int64_t out = 0;
};

[[nodiscard]] InAndOut totalsOf(std::span<const protocol::FlowRow> flows, GoodKind good);

/// Null if there is none, or no such good.
[[nodiscard]] const protocol::Bottleneck* bottleneckOf(const protocol::ChainsReport& report, GoodKind good);

} // namespace steading
