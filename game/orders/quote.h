// What a lot of one good costs or fetches at one market. It is a plain value, so the interface can add up a trade
// before it is made, and get the sum that the simulation will.
//
// No trade can make goods from nothing: a lot never costs less than the `value` of its goods, and never fetches more.
// Whatever is bought and sold, and wherever, the value of all that the town holds can only fall.
#pragma once

#include <algorithm>
#include <cstdint>

namespace steading {

/// In the unit of a good's `value`.
using Worth = std::int64_t;

/// Of one good, in one purchase, offer, standing order, load or contract.
constexpr int mostTraded = 30'000;

struct Quote {
    int value = 1;    ///< Of one.
    int asking = 100; ///< Percent of that, in a market at rest, like the next.
    int paying = 100;
    Worth depth = 0; ///< Of the market's usual stock. Zero for prices that never move.
    Worth glut = 0;  ///< What the town has lately sold there, less what it has bought.

    /// What the town must pay for so many.
    [[nodiscard]] constexpr Worth cost(int amount) const
    {
        const Worth worth = Worth{amount} * value;
        if (depth == 0)
            return (worth * asking + 99) / 100;
        return std::max(worth, (worth * asking * meanPrice(-worth) + 100 * atRest - 1) / (100 * atRest));
    }

    /// What the town is given for so many.
    [[nodiscard]] constexpr Worth proceeds(int amount) const
    {
        const Worth worth = Worth{amount} * value;
        return depth == 0 ? worth : std::min(worth, worth * paying * meanPrice(worth) / (100 * atRest));
    }

    /// The most of `amount` that the market will take, which is no more than doubles its stock.
    [[nodiscard]] constexpr int mostTaken(int amount) const
    {
        return depth == 0 ? amount : static_cast<int>(std::clamp<Worth>((depth - glut) / value, 0, amount));
    }

    /// The most of `amount` that a budget buys.
    [[nodiscard]] constexpr int mostFor(Worth budget, int amount) const
    {
        return lastOf(amount, [&](int some) { return cost(some) <= budget; });
    }

    /// The fewest of `amount` that fetch a price, or all of them.
    [[nodiscard]] constexpr int fewestFor(Worth price, int amount) const
    {
        return price <= 0 ? 0 : std::min(lastOf(amount, [&](int some) { return proceeds(some) < price; }) + 1, amount);
    }

    /// In percent of what they are at rest: where the town's own trade has moved prices.
    [[nodiscard]] constexpr int level() const { return atLevel(100); }

    /// For the next one, in percent of its value, like the next.
    [[nodiscard]] constexpr int askedNow() const { return depth == 0 ? asking : std::max(atLevel(asking), 100); }
    [[nodiscard]] constexpr int paidNow() const { return std::min(atLevel(paying), 100); }

    /// Once so many have been sold to the market; or bought from it, if the number is negative.
    [[nodiscard]] constexpr Quote after(int sold) const
    {
        return {value, asking, paying, depth, glut + Worth{sold} * value};
    }
    /// With the present prices, for comparing one market with another.
    [[nodiscard]] constexpr Quote settled() const { return {value, askedNow(), paidNow(), depth}; }

    /// The most of `amount` that can be bought before the price passes a percentage of their value, or sold likewise.
    [[nodiscard]] constexpr int mostBoughtUpTo(int percent, int amount) const
    {
        return lastOf(amount, [&](int some) { return after(1 - some).askedNow() <= percent; });
    }
    [[nodiscard]] constexpr int mostSoldDownTo(int percent, int amount) const
    {
        return lastOf(mostTaken(amount), [&](int some) { return after(some - 1).paidNow() >= percent; });
    }

private:
    static constexpr Worth atRest = 100'000;

    /// A price goes with the inverse square of the stock. This is its exact mean over a change of that stock, so a lot
    /// costs the same whole as in parts.
    [[nodiscard]] constexpr Worth meanPrice(Worth change) const
    {
        const auto stockAt = [&](Worth surplus) { return std::max(depth + surplus, depth / 4 + 1); };
        return atRest * depth / stockAt(glut) * depth / stockAt(glut + change);
    }

    [[nodiscard]] constexpr int atLevel(int percent) const
    {
        return depth == 0 ? percent : static_cast<int>((percent * meanPrice(0) + atRest / 2) / atRest);
    }

    /// The highest number up to `most` that `holds`, as all below it do; or zero.
    template <class Holds>
    static constexpr int lastOf(int most, const Holds& holds)
    {
        int least = 0;
        while (least < most) {
            if (const int middle = least + (most - least + 1) / 2; holds(middle))
                least = middle;
            else
                most = middle - 1;
        }
        return least;
    }
};

} // namespace steading
