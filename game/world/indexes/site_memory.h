// What searches for building sites have ruled out, so that the next does not look there again. It only saves work: a
// search gives the same answer with it as without.
//
// Building on the land rules places out, and can make good only one right beside it. Freeing land can make good one a
// little further off, or any at all if it joins two regions. So a search is told what has changed since its last run,
// and looks again round that.
#pragma once

#include "game/base/containers/grid.h"
#include "game/rules/rules.h"

#include <memory>
#include <optional>
#include <set>
#include <utility>

namespace steading {

struct SiteChange {
    enum class Effect : std::uint8_t {
        Local,   ///< A building, a road or a levelling that opens no way; or a road or a roadwork removed.
        Freeing, ///< A building removed, or a way opened within one region.
    };

    Area area;
    Effect effect = Effect::Local;
};

/// All that a search's findings depend on, besides the land.
struct SiteSearch {
    BuildingKind kind;
    Cell centre;
    Cell from; ///< A site must be reached from here.
    std::optional<Angle> angle;
    Cell size;

    bool operator==(const SiteSearch&) const = default;
};

/// The findings of the last few searches of one sort.
template <class Findings>
class SearchMemory {
public:
    /// What the search found before, if anything, once `doubt(findings, change)` has been told of each change since.
    template <class Doubt>
    Findings& recall(const SiteSearch& search, const Doubt& doubt)
    {
        const auto known = std::ranges::find(m_entries, search, &Entry::search);
        if (known == m_entries.end()) {
            if (m_entries.size() == mostSearches)
                m_entries.erase(m_entries.begin());
            return m_entries.emplace_back(Entry{search, {}, {}}).findings;
        }
        for (const SiteChange& change : known->changes)
            doubt(known->findings, change);
        known->changes.clear();
        return known->findings;
    }

    void note(const SiteChange& change)
    {
        // One that has not been run for so long is cheaper to begin afresh.
        std::erase_if(m_entries, [](const Entry& entry) { return entry.changes.size() == mostChanges; });
        for (Entry& entry : m_entries)
            entry.changes.push_back(change);
    }

    bool empty() const { return m_entries.empty(); }

private:
    static constexpr std::size_t mostSearches = 64;
    static constexpr std::size_t mostChanges = 256;

    struct Entry {
        SiteSearch search;
        Findings findings;
        std::vector<SiteChange> changes;
    };

    std::vector<Entry> m_entries;
};

/// The cells that may yet be the middle of a site, within so many square rings round the centre.
struct SiteCandidates {
    struct Candidate {
        int squaredDistance = 0;
        int ring = 0;
        int y = 0;
        int x = 0;

        auto operator<=>(const Candidate&) const = default;
    };

    std::set<Candidate> nearestFirst;
    int rings = 0;
};

/// What is known of a square of the map, or of the land beside a stretch of street.
enum class BlockUse : std::uint8_t { Unknown, HadRoom, RuledOut };

struct StreetPlan;

struct SiteMemory {
    SearchMemory<SiteCandidates> nearestSites;
    SearchMemory<Grid<BlockUse>> plots;
    SearchMemory<std::vector<BlockUse>> frontages;
    /// The steward's. It follows from the ground, the seed and the centre, so no edit of the land outdates it.
    std::shared_ptr<const StreetPlan> streets;
};

} // namespace steading
