// Beauty and nuisance over the map, in points. No field is stored: each answer is summed from the sources within
// reach, so memory does not grow with the map, and nothing needs updating when a tree falls.
#pragma once

#include "game/world/world.h"

#include <array>
#include <vector>

namespace steading {

/// The way that it blows, one of `neighbourSteps`. It is the valley's own, and never changes.
Cell prevailingWind(std::uint64_t seed);
inline Cell prevailingWind(const World& world)
{
    return prevailingWind(world.state.seed);
}

/// Sources of one kind. The strongest counts in full, and all the others together for less than one more.
struct Stack {
    int strongest = 0; ///< In `partsOfAPoint`, like the next.
    int sum = 0;
    int count = 0;

    void add(int felt)
    {
        strongest = std::max(strongest, felt);
        sum += felt;
        count += felt > 0 ? 1 : 0;
    }
    [[nodiscard]] int points() const
    {
        const std::int64_t rest = sum - strongest;
        const std::int64_t parts = sum == 0 ? 0 : strongest + rest * strongest / sum;
        return static_cast<int>((parts + partsOfAPoint / 2) / partsOfAPoint);
    }
};

/// What one kind of building adds to one sense at a cell.
struct Contribution {
    BuildingKind kind;
    Sense sense = Sense::Beauty;
    int count = 0;
    int points = 0;
};

struct Surroundings {
    std::array<int, enumSize<Sense>> points{}; ///< Beauty includes the next two.
    int trees = 0;
    int water = 0;

    [[nodiscard]] int beauty() const { return points[indexOf(Sense::Beauty)]; }
    [[nodiscard]] int nuisance() const
    {
        return points[indexOf(Sense::Smoke)] + points[indexOf(Sense::Stench)] + points[indexOf(Sense::Noise)];
    }
    /// What a household judges by.
    [[nodiscard]] int balance() const { return beauty() - nuisance(); }
};

/// What makes them up is added to `contributions`, if that is given. Otherwise it allocates nothing.
Surroundings surroundingsAt(const World& world, Cell cell, std::vector<Contribution>* contributions = nullptr);

inline int beautyAt(const World& world, Cell cell)
{
    return surroundingsAt(world, cell).beauty();
}
/// Smoke, stench and noise together.
inline int nuisanceAt(const World& world, Cell cell)
{
    return surroundingsAt(world, cell).nuisance();
}

/// The cell from which a building gives off what it does, and at which a home's surroundings are judged.
inline Cell heartOf(const Building& building)
{
    return building.area.centre();
}

/// Of the buildings of one kind that are at work.
Stack stackAt(const World& world, BuildingKind kind, Sense sense, Cell cell);

/// What one building of this kind at `source` would bring to `cell` by itself, in `partsOfAPoint`.
int nuisanceFrom(const World& world, const BuildingRule& rule, Cell source, Cell cell);

int beautyOfTreesAt(const World& world, Cell cell);
int beautyOfWaterAt(const World& world, Cell cell);

/// What a balance of beauty over nuisance adds to the happiness of a household of this standing.
int happinessFrom(int balance, const StandingRule& standing);

} // namespace steading
