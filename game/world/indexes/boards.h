// Where offers of goods and requests for them are posted, by good and by district. A search reads only the boards of
// the good that it is about, so a request that nothing can meet costs nothing until an offer is posted near it.
#pragma once

#include "game/orders/names.h"
#include "game/world/indexes/place_index.h"

namespace steading {

/// game/world/edit/posting.cpp decides who is on which.
STEADING_ENUM(Board,
              // Offers
              InStores,  // stores that have some unclaimed
              AtMarkets, // likewise markets and docks, which never supply each other
              Halted,    // paused sites and workplaces, which give it up to any that needs it
              AtSites,   // other sites, which give it up only to what is more urgent
              Unwanted,  // stores that have more than their most
              // Requests
              ForSites,       // sites that lack it
              ForUrgentSites, // likewise
              ForGreatWorks,  // likewise, and not urgent
              ForSupplies,    // buildings with no staff to stock them, that have less than half
              ForStores,      // stores that have less than their least
              ForMending,     // worn buildings, under the material that they need next
              ForLifeWork);   // workshops that can make food or fuel of it

/// An index for each good, and the list of the goods whose index is not empty.
template <class Row>
class IndexByGood {
public:
    void reset(std::size_t goods, int mapHeight)
    {
        m_indexes.resize(goods);
        for (PlaceIndex<Row>& index : m_indexes)
            index.reset(mapHeight);
        m_posted.clear();
    }

    void set(GoodKind good, Placed<Row> item, bool present)
    {
        PlaceIndex<Row>& index = m_indexes[good.index()];
        const bool wasEmpty = index.empty();
        index.set(item.id, item.cell, present);
        if (wasEmpty && !index.empty())
            m_posted.insert(std::ranges::lower_bound(m_posted, good), good);
        else if (!wasEmpty && index.empty())
            std::erase(m_posted, good);
    }

    const PlaceIndex<Row>& operator[](GoodKind good) const { return m_indexes[good.index()]; }
    const std::vector<GoodKind>& posted() const { return m_posted; }
    bool operator==(const IndexByGood&) const = default;

private:
    std::vector<PlaceIndex<Row>> m_indexes;
    std::vector<GoodKind> m_posted;
};

} // namespace steading
