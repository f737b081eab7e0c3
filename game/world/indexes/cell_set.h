// A set of cells, one bit each. It suits what is too common for a `PlaceIndex`, such as grown trees.
#pragma once

#include "game/base/cell.h"
#include "game/profile/zone.h"

#include <bit>
#include <optional>
#include <vector>

namespace steading {

struct Circle {
    Cell centre;
    int radius = 0;
};

class CellSet {
public:
    /// Empties it, keeping its memory.
    void reset(int width, int height)
    {
        m_map = {{}, Cell::at(width - 1, height - 1)};
        m_wordsAcross = (width + wordBits - 1) / wordBits;
        m_words.assign(static_cast<std::size_t>(m_wordsAcross) * static_cast<std::size_t>(height), 0);
    }

    void set(Cell cell, bool present)
    {
        std::uint64_t& word = m_words[wordOf(cell.x, cell.y)];
        const std::uint64_t bit = std::uint64_t{1} << (static_cast<unsigned>(cell.x) % wordBits);
        word = present ? word | bit : word & ~bit;
    }

    bool contains(Cell cell) const
    {
        return (m_words[wordOf(cell.x, cell.y)] >> (static_cast<unsigned>(cell.x) % wordBits) & 1U) != 0;
    }

    /// Of those in the circle that `accepts`, the nearest to `from` by `walkingDistance`, if that is at most
    /// `furthest`.
    template <class Accepts>
    std::optional<Cell> nearest(Circle circle, Cell from, int furthest, const Accepts& accepts) const
    {
        const Area area = Area::around(circle.centre, circle.radius).within(m_map);
        std::optional<Cell> best;
        int examined = 0;
        const auto weigh = [&](Cell cell) {
            ++examined;
            const int distance = walkingDistance(from, cell);
            if (distance <= furthest && squaredDistance(circle.centre, cell) <= circle.radius * circle.radius &&
                accepts(cell)) {
                best = cell;
                furthest = distance - 1;
            }
        };
        // Rows are taken outwards, each only as widely as could still do better.
        const int middle = std::clamp(from.y, area.min.y, area.max.y);
        for (int step = 0; step < 2 * area.height(); ++step) {
            const int y = middle + (step % 2 == 0 ? step / 2 : -(step + 1) / 2);
            if (const int cells = furthest / 10; y >= area.min.y && y <= area.max.y && std::abs(y - from.y) <= cells)
                forEachInRow(y, std::max<int>(area.min.x, from.x - cells), std::min<int>(area.max.x, from.x + cells),
                             weigh);
        }
        STEADING_COUNT("candidates examined", examined);
        return best;
    }

    /// The area must be at most 63 cells wide, and may reach off the map.
    int countIn(Area area) const
    {
        area = area.within(m_map);
        const int shift = area.min.x % wordBits;
        int count = 0;
        for (int y = area.min.y; y <= area.max.y && !area.empty(); ++y) {
            const std::size_t word = wordOf(area.min.x, y);
            const std::uint64_t next = shift + area.width() > wordBits ? m_words[word + 1] << (wordBits - shift) : 0;
            count += std::popcount((m_words[word] >> shift | next) & ((std::uint64_t{1} << area.width()) - 1));
        }
        return count;
    }

    bool operator==(const CellSet&) const = default;

private:
    static constexpr int wordBits = 64;

    std::size_t wordOf(int x, int y) const
    {
        return static_cast<std::size_t>(y * m_wordsAcross) + static_cast<unsigned>(x) / wordBits;
    }

    template <class Visit>
    void forEachInRow(int y, int west, int east, const Visit& visit) const
    {
        for (int x = west; x <= east; x += wordBits - x % wordBits)
            for (std::uint64_t bits = m_words[wordOf(x, y)] >> (x % wordBits);
                 bits != 0 && x + std::countr_zero(bits) <= east; bits &= bits - 1)
                visit(Cell::at(x + std::countr_zero(bits), y));
    }

    Area m_map;
    int m_wordsAcross = 0;
    std::vector<std::uint64_t> m_words;
};

} // namespace steading
