// The amounts of goods that the player has put together for a trade, in the order in which they were first chosen.
#pragma once

#include "game/orders/names.h"

#include <algorithm>
#include <vector>

namespace steading {

class Basket {
public:
    [[nodiscard]] int operator[](GoodKind good) const
    {
        const auto found = std::ranges::find(m_goods, good, &Goods::good);
        return found == m_goods.end() ? 0 : found->amount;
    }
    [[nodiscard]] const std::vector<Goods>& goods() const { return m_goods; }

    /// Zero takes it out.
    void set(GoodKind good, int amount)
    {
        const auto found = std::ranges::find(m_goods, good, &Goods::good);
        if (found == m_goods.end()) {
            m_goods.push_back({good, amount});
        } else {
            found->amount = amount;
        }
        std::erase_if(m_goods, [](const Goods& goods) { return !goods.good || goods.amount <= 0; });
    }
    void clear() { m_goods.clear(); }

private:
    std::vector<Goods> m_goods;
};

} // namespace steading
