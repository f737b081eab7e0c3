// Takes the needless bends out of a route. A stretch is replaced by a dog-leg, one straight run
// and one diagonal run, whenever that costs no more. So routes keep to roads, and turn seldom.
#pragma once

#include "game/path/dog_leg.h"

#include <optional>
#include <vector>

namespace steading::path {

class Straightener {
public:
    void straighten(const CostMap& map, std::vector<Cell>& cells);

private:
    struct Stretch {
        std::size_t first = 0;
        std::size_t last = 0;
    };

    std::optional<Stretch> shortcutFrom(const CostMap& map, std::vector<Cell>& cells, std::size_t first);
    std::size_t layDogLeg(const CostMap& map, const DogLeg& dogLeg, std::vector<Cell>& cells, std::size_t last);

    std::vector<Cost> m_costsToGoal;
};

} // namespace steading::path
