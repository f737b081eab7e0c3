// The tooltips of the map of chains.
#pragma once

#include "panels/town/chains/chain_graph.h"

#include <QString>

namespace steading {

/// All that is known of a good or a kind of workplace, for a tooltip.
[[nodiscard]] QString detailsOf(const ChainNode& node, const protocol::ChainsReport& report,
                                const protocol::Catalogue& catalogue);

} // namespace steading
