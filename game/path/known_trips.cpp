#include "game/path/known_trips.h"

#include "game/base/random.h"

#include <algorithm>
#include <bit>

namespace steading::path {
namespace {

constexpr std::size_t entriesPerCluster = 4;
constexpr std::size_t mostEntries = 65'536;

} // namespace

KnownTrips::KnownTrips(const CostMap& map)
    : m_entries(std::min(std::bit_ceil(entriesPerCluster * map.clusterCount()), mostEntries))
{
}

const KnownTrips::Entry* KnownTrips::find(Cell from, Cell to) const
{
    const Entry& entry = m_entries[slotOf(from, to)];
    return entry.generation == m_generation && entry.from == from && entry.to == to ? &entry : nullptr;
}

void KnownTrips::keep(Cell from, Cell to, Cost cost, std::span<const std::uint32_t> gates)
{
    Entry entry{from, to, m_generation, static_cast<std::int32_t>(cost), static_cast<std::uint32_t>(gates.size())};
    if (gates.size() <= entry.gateNumbers.size()) {
        std::ranges::copy(gates, entry.gateNumbers.begin());
        m_entries[slotOf(from, to)] = entry;
    }
}

void KnownTrips::forgetAll()
{
    if (++m_generation == 0) {
        std::ranges::fill(m_entries, Entry{});
        m_generation = 1;
    }
}

std::size_t KnownTrips::slotOf(Cell from, Cell to) const
{
    return scramble(std::bit_cast<std::uint64_t>(std::array{from, to})) & (m_entries.size() - 1);
}

} // namespace steading::path
