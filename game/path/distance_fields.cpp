#include "game/path/distance_fields.h"

#include <bit>

namespace steading::path {
namespace {

constexpr std::size_t rimmedSide = ClusterSteps::rimmedSide;

/// How far back in a rimmed cluster the neighbour in direction 2 * i lies.
constexpr std::array<std::size_t, 4> backwards{1, rimmedSide, rimmedSide + 1, rimmedSide - 1};

constexpr std::size_t rimmedPlace(std::size_t x, std::size_t y)
{
    return ((y + 1) * rimmedSide) + x + 1;
}

Lanes inEveryLane(int value)
{
    return Lanes{} + static_cast<std::int16_t>(value);
}

Lanes lesserOf(Lanes a, Lanes b)
{
    return a < b ? a : b;
}

Lanes greaterOf(Lanes a, Lanes b)
{
    return a > b ? a : b;
}

bool anyLaneOf(Lanes lanes)
{
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(lanes);
    return (halves[0] | halves[1]) != 0;
}

} // namespace

ClusterSteps::ClusterSteps(const CostMap& map, Cell corner, int shift) : m_shift(shift)
{
    const Lanes barred = inEveryLane(DistanceFields::unreachable);
    const Lanes roundingUp = inEveryLane((1 << shift) - 1);
    m_backwards.fill({barred, barred, barred, barred});
    DistanceFields::Rimmed costs{};
    DistanceFields::Rimmed bars;
    bars.fill(barred);
    Lanes dearest{};
    for (std::size_t y = 0; y < clusterSide; ++y) {
        const std::uint8_t* row = map.addressOf(corner + Cell::at(0, static_cast<int>(y)));
        for (std::size_t x = 0; x < clusterSide; ++x) {
            const std::size_t place = rimmedPlace(x, y);
            costs[place] = inEveryLane(row[x]);
            bars[place] = (costs[place] == 0) & barred;
            dearest = greaterOf(dearest, costs[place]);
        }
        for (std::size_t place = rimmedPlace(0, y); place < rimmedPlace(clusterSide, y); ++place) {
            const auto step = [&](std::size_t way, std::int16_t length) {
                const std::size_t other = place - backwards[way];
                return ((((costs[place] + costs[other]) * length) + roundingUp) >> shift) | bars[place] | bars[other];
            };
            const Lanes above = bars[place - rimmedSide];
            m_backwards[place] = {step(0, straightLength), step(1, straightLength),
                                  step(2, diagonalLength) | above | bars[place - 1],
                                  step(3, diagonalLength) | above | bars[place + 1]};
        }
    }
    m_dearest = ((2 * dearest[0] * diagonalLength) >> shift) + 1;
}

// Sweeping to and fro until nothing changes is several times faster than Dijkstra's algorithm at
// this size: it needs no heap, and few clusters take more than two rounds.
bool DistanceFields::build(const ClusterSteps& steps, std::span<const Cell> targets)
{
    Rimmed costs;
    costs.fill(inEveryLane(unreachable));
    for (std::size_t lane = 0; lane < targets.size(); ++lane) {
        const std::size_t place = placeInCluster(targets[lane]);
        costs[rimmedPlace(place % clusterSide, place / clusterSide)][lane] = 0;
    }
    sweep<true>(steps, costs);
    while (sweep<false>(steps, costs) && sweep<true>(steps, costs)) {
    }

    Lanes greatest{};
    for (std::size_t first = 0; first < clusterCells; first += stepsPerWord) {
        const std::size_t place = rimmedPlace(first % clusterSide, first / clusterSide);
        Lanes words{};
#pragma GCC unroll 4
        for (std::size_t along = 0; along < stepsPerWord; ++along) {
            const Lanes cost = costs[place + along];
            m_costs[first + along] = cost;
            greatest = greaterOf(greatest, cost & (cost < unreachable));
            words |= firstSteps(steps, costs, place + along) << (along * stepBits);
        }
#pragma GCC unroll 8
        for (std::size_t lane = 0; lane < laneCount; ++lane) {
            m_firstSteps[lane][first / stepsPerWord] = static_cast<std::uint16_t>(words[lane]);
        }
    }
    m_shift = steps.m_shift;
    return !anyLaneOf(greatest + inEveryLane(steps.m_dearest) >= unreachable);
}

/// Returns whether any cost fell.
template <bool Forwards>
bool DistanceFields::sweep(const ClusterSteps& steps, Rimmed& costs)
{
    constexpr std::size_t last = clusterSide - 1;
    Lanes changes{};
    for (std::size_t row = 0; row < clusterSide; ++row) {
#pragma GCC unroll 16
        for (std::size_t column = 0; column < clusterSide; ++column) {
            const std::size_t place = Forwards ? rimmedPlace(column, row) : rimmedPlace(last - column, last - row);
            Lanes best = costs[place];
#pragma GCC unroll 4
            for (std::size_t way = 0; way < backwards.size(); ++way) {
                const std::size_t other = Forwards ? place - backwards[way] : place + backwards[way];
                best = lesserOf(best, costs[other] + steps.m_backwards[Forwards ? place : other][way]);
            }
            changes |= best ^ costs[place];
            costs[place] = best;
        }
    }
    return anyLaneOf(changes);
}

inline Lanes DistanceFields::firstSteps(const ClusterSteps& steps, const Rimmed& costs, std::size_t place)
{
    Lanes codes{};
#pragma GCC unroll 8
    for (std::size_t direction = 0; direction < directions.size(); ++direction) {
        const std::size_t way = direction / 2;
        const std::size_t other = direction % 2 == 0 ? place - backwards[way] : place + backwards[way];
        const Lanes isOnTheWay = costs[other] + steps.m_backwards[std::max(place, other)][way] == costs[place];
        codes = greaterOf(codes, isOnTheWay & static_cast<std::int16_t>(directions.size() - direction));
    }
    return codes;
}

void DistanceFields::appendWay(Cell from, std::size_t target, std::vector<Cell>& cells) const
{
    const auto codeAt = [&](Cell cell) {
        const std::size_t place = placeInCluster(cell);
        const unsigned word = m_firstSteps[target][place / stepsPerWord];
        return (word >> (place % stepsPerWord * stepBits)) % (1U << stepBits);
    };
    for (unsigned code = codeAt(from); code != 0; code = codeAt(from)) {
        from = from + directions[directions.size() - code];
        cells.push_back(from);
    }
}

} // namespace steading::path
