#include "game/world/edit/survey.h"

#include <limits>
#include <utility>

namespace steading {
namespace {

/// Far above those of `RandomStreams`, so that each question has luck of its own.
enum class Stream : std::uint16_t { Kind = 1000, Minerals, Places, Staple, FirstCrop };

RandomStream streamOf(const State& state, Stream stream, std::size_t offset = 0)
{
    return RandomStream::of(state.seed, static_cast<std::uint64_t>(stream) + offset);
}

/// By their shares, from those not yet taken. None if no share is left.
template <class Rule>
Kind<Rule> drawKind(const Table<Rule>& table, RandomStream& random, const std::vector<Kind<Rule>>& taken = {})
{
    Kind<Rule> drawn;
    int shares = 0;
    for (const Rule& rule : table) {
        if (rule.share == 0 || std::ranges::count(taken, table.kindOf(rule)) > 0)
            continue;
        shares += rule.share;
        if (random.chance(rule.share, shares))
            drawn = table.kindOf(rule);
    }
    return drawn;
}

std::vector<MineralKind> drawMinerals(const State& state, const Rules& rules, const ValleyRule& valley)
{
    RandomStream random = streamOf(state, Stream::Minerals);
    std::vector<MineralKind> minerals;
    for (int left = valley.minerals; left > 0; --left)
        if (const MineralKind mineral = drawKind(rules.minerals, random, minerals))
            minerals.push_back(mineral);
    return minerals;
}

/// A food of the fields.
CropKind drawStaple(const State& state, const Rules& rules)
{
    RandomStream random = streamOf(state, Stream::Staple);
    CropKind staple;
    int seen = 0;
    for (const CropRule& crop : rules.crops)
        if (!crop.isTree() && rules[crop.yield.good].use == Use::Food && random.chance(1, ++seen))
            staple = rules.crops.kindOf(crop);
    return staple;
}

void drawSuitability(State& state, const Rules& rules, const ValleyRule& valley)
{
    constexpr int step = 5;
    const CropKind staple = drawStaple(state, rules);
    auto& suitability = state.valley.suitability;
    suitability.values.resize(rules.crops.size());
    for (const CropRule& rule : rules.crops) {
        const CropKind crop = rules.crops.kindOf(rule);
        const int steps = (valley.mostSuitability - valley.leastSuitability) / step;
        const int below = crop == staple ? 0 : streamOf(state, Stream::FirstCrop, crop.index()).between(0, steps);
        const int least = state.town.seeds[crop] ? usualSuitability : 0;
        suitability[crop] = static_cast<std::uint8_t>(std::max(valley.mostSuitability - below * step, least));
    }
    for (const auto& [crop, percent] : rules.valley.suitability)
        suitability[crop] = static_cast<std::uint8_t>(percent);
}

/// Finds places for lodes on the land round the centre.
class Prospector {
public:
    Prospector(const State& state, const Rules& rules)
        : m_rules(rules), m_centre(state.town.centre),
          m_land(Area::around(m_centre, rules.valley.farthestLode * 3 / 2 + rules.valley.lodeRadius)
                     .within(rules.ground.cells.area())),
          m_taken(Grid<std::uint8_t>::filled(m_land.width(), m_land.height())),
          m_random(streamOf(state, Stream::Places))
    {
        walkOutwards();
        for (const Building& building : state.buildings)
            take(building.area);
    }

    /// The best of some places that are drawn from within `farthest_lode`, and then from half as far again.
    Cell placeLode()
    {
        constexpr int tries = 200;
        std::pair best(std::numeric_limits<int>::max(), m_centre);
        for (const std::size_t among : {m_withinReach, m_places.size()}) {
            for (int left = among > 0 ? tries : 0; left > 0 && best.first > 0; --left) {
                const Cell middle = m_places[static_cast<std::size_t>(m_random.below(static_cast<int>(among)))];
                best = std::min(best, std::pair(faultsAt(middle), middle));
            }
        }
        take(Area::around(best.second, 2 * m_rules.valley.lodeRadius));
        return best.second;
    }

private:
    bool isDry(Cell cell) const
    {
        const Terrain terrain = m_rules.ground.cells[cell].terrain;
        return !isWater(terrain) && terrain != Terrain::Cliff;
    }

    /// Lists the places in the order of the steps that lead to them. Where little land can be reached, the nearest lode
    /// lies nearer than the rules ask.
    void walkOutwards()
    {
        const ValleyTuning& tuning = m_rules.valley;
        Grid<std::uint8_t> seen = m_taken;
        std::vector<Cell> ring{m_centre};
        for (int steps = 0; steps <= tuning.farthestLode * 3 / 2; ++steps) {
            std::vector<Cell> next;
            for (const Cell cell : ring) {
                if (walkingDistance(cell, m_centre) >= tuning.nearestLode * 10)
                    m_places.push_back(cell);
                for (const Cell step : {Cell{1, 0}, Cell{0, 1}, Cell{-1, 0}, Cell{0, -1}})
                    if (const Cell to = cell + step;
                        m_land.contains(to) && isDry(to) && std::exchange(seen[to - m_land.min], 1) == 0)
                        next.push_back(to);
            }
            if (steps <= tuning.farthestLode)
                m_withinReach = m_places.size();
            if (next.empty())
                break;
            ring = std::move(next);
        }
        if (m_places.empty())
            m_places = ring;
    }

    void take(Area area)
    {
        for (const Cell cell : area.within(m_land))
            m_taken[cell - m_land.min] = 1;
    }

    /// How many of its cells could not be built on. A slope counts from two thirds of the steepest site's.
    int faultsAt(Cell middle) const
    {
        const Grid<Height>& corners = m_rules.ground.corners;
        const int steepest = m_rules.town.steepestSite * heightPerCell * 2 / 300;
        const auto isLevel = [&](Cell cell) {
            return std::abs(corners[cell + Cell{1, 0}] - corners[cell]) <= steepest &&
                   std::abs(corners[cell + Cell{0, 1}] - corners[cell]) <= steepest;
        };
        int faults = 0;
        for (const Cell cell : Area::around(middle, m_rules.valley.lodeRadius))
            if (!m_land.contains(cell) || !isDry(cell) || m_taken[cell - m_land.min] != 0)
                faults += 2;
            else if (!isLevel(cell))
                faults += 1;
        return faults;
    }

    const Rules& m_rules;
    Cell m_centre;
    Area m_land;
    Grid<std::uint8_t> m_taken; ///< Of `m_land`: by a building, or too near a lode.
    std::vector<Cell> m_places;
    std::size_t m_withinReach = 0; ///< How many of the first of them.
    RandomStream m_random;
};

} // namespace

void surveyValley(State& state, const Rules& rules)
{
    RandomStream random = streamOf(state, Stream::Kind);
    const ValleyKind kind = rules.valley.kind ? rules.valley.kind : drawKind(rules.valleys, random);
    if (!kind || !rules.ground.cells.contains(state.town.centre))
        return;
    const ValleyRule& rule = rules[kind];
    state.valley = {.surveyed = true, .kind = kind};
    drawSuitability(state, rules, rule);

    const std::vector<MineralKind> minerals = rules.valley.minerals.value_or(drawMinerals(state, rules, rule));
    Prospector prospector(state, rules);
    for (int round = 0; round < rule.lodes; ++round)
        for (const MineralKind mineral : minerals)
            state.valley.lodes.push_back({prospector.placeLode(), mineral});
}

} // namespace steading
