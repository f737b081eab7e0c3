// Turns an iteration's tallies, which are by site, into a row of a track's columns, which are by name.
#pragma once

#include "game/profile/profile.h"
#include "game/profile/sites.h"

#include <algorithm>
#include <limits>
#include <span>
#include <utility>

namespace steading::profile {

/// The place of the column of that name among `columns` of `track`. A new one is made, of zeros, if there is none.
template <typename Value>
std::size_t columnNamed(std::vector<Column<Value>>& columns, std::string_view name, const Track& track)
{
    const auto index =
        static_cast<std::size_t>(std::ranges::find(columns, name, &Column<Value>::name) - columns.begin());
    if (index == columns.size()) {
        // A vector that grows copies its deques, and a copy leaves the track's memory for the heap.
        columns.reserve(siteLimit);
        columns.push_back(
            {std::string(name), std::pmr::deque<Value>(track.iterations.size(), track.iterations.get_allocator())});
    }
    return index;
}

/// Serves one list of columns, and makes all of them. Most sites never get one, so it visits only those that have.
class ColumnFiller {
public:
    /// Gives every column its value for the latest iteration of `track`, and leaves the tallies at zero.
    template <typename Value>
    void append(std::vector<Column<Value>>& columns, const Track& track, std::span<std::int64_t> tally, double scale)
    {
        const auto take = [&](std::size_t site, Column<Value>& column) {
            const double amount = static_cast<double>(std::max<std::int64_t>(std::exchange(tally[site], 0), 0)) * scale;
            column.total += amount;
            return amount;
        };
        const auto fitted = [](double amount) {
            return static_cast<Value>(std::min<double>(amount, std::numeric_limits<Value>::max()));
        };
        for (const Namesake namesake : m_namesakes) {
            tally[namesake.first] += std::exchange(tally[namesake.site], 0);
        }
        for (auto site = m_firstSites.begin(); Column<Value> & column : columns) {
            const Value value = fitted(take(*site++, column));
            column.values.push_back(value);
        }
        static constexpr std::array<std::int64_t, siteLimit> zeros{};
        if (std::equal(tally.data(), tally.data() + tally.size(), zeros.data())) [[likely]] {
            return;
        }
        for (std::size_t site = 0; site < tally.size(); ++site) {
            if (tally[site] != 0) {
                const std::size_t place = columnNamed(columns, siteNumbered(site).name, track);
                link(static_cast<std::uint16_t>(site), place);
                Column<Value>& column = columns[place];
                column.values.back() = fitted(column.values.back() + take(site, column));
            }
        }
    }

private:
    /// A site whose column was made for another of the same name.
    struct Namesake {
        std::uint16_t site = 0;
        std::uint16_t first = 0;
    };

    void link(std::uint16_t site, std::size_t column)
    {
        if (column < m_firstSites.size()) {
            m_namesakes.push_back({site, m_firstSites[column]});
        } else {
            m_firstSites.push_back(site);
        }
    }

    std::vector<std::uint16_t> m_firstSites; ///< By column.
    std::vector<Namesake> m_namesakes;
};

} // namespace steading::profile
