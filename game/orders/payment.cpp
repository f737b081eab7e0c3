#include "game/orders/payment.h"

namespace steading {
namespace {

/// One good's part in a payment that is being put together.
struct Share {
    Quote quote;
    int most = 0;
    int taken = 0;
    bool open = true; ///< More of it can be taken without overpaying.

    Worth gainBy(int amount) const { return quote.proceeds(amount) - quote.proceeds(taken); }
    /// How many in all, to pay so much more; or all that there are.
    int toPay(Worth more) const { return std::max(quote.fewestFor(quote.proceeds(taken) + more, most), taken); }
    /// Takes so many in all, and returns what that adds.
    Worth take(int amount)
    {
        const Worth gain = gainBy(amount);
        taken = amount;
        return gain;
    }
    /// Of the next one, for comparing.
    int price() const { return open && taken < most ? quote.after(taken).paidNow() : -1; }
};

/// Pays all that it can without overpaying, a slice at a time to the best price. Returns what is left.
Worth paySlices(std::vector<Share>& shares, Worth price)
{
    constexpr int slices = 24;
    for (const Worth slice = price / slices + 1; price > 0;) {
        Share& best = *std::ranges::max_element(shares, {}, &Share::price);
        if (best.price() < 0)
            break;
        const int amount = std::max(best.toPay(std::min(slice, price)), best.taken + 1);
        best.open = best.gainBy(amount) <= price;
        price -= best.take(best.open ? amount : amount - 1);
    }
    return price;
}

/// With whichever good that takes the least of, by value.
Worth payRest(std::vector<Share>& shares, Worth rest)
{
    const auto expense = [&](const Share& share) {
        const int amount = share.toPay(rest);
        return std::pair(share.gainBy(amount) < rest, Worth{amount - share.taken} * share.quote.value);
    };
    Share& cheapest = *std::ranges::min_element(shares, {}, expense);
    return rest - cheapest.take(cheapest.toPay(rest));
}

} // namespace

Worth proceedsOf(std::span<const Tender> purse)
{
    Worth total = 0;
    for (const auto& [goods, quote] : purse)
        total += quote.proceeds(quote.mostTaken(goods.amount));
    return total;
}

std::optional<std::vector<Goods>> paymentFrom(std::span<const Tender> purse, Worth price)
{
    std::vector<Share> shares;
    for (const auto& [goods, quote] : purse)
        shares.push_back({quote, quote.mostTaken(goods.amount)});
    if (!purse.empty() && purse.front().quote.depth > 0) {
        price = paySlices(shares, price);
        price = price > 0 ? payRest(shares, price) : price;
    }
    std::vector<Goods> payment;
    for (std::size_t index = 0; index < shares.size(); ++index) {
        Share& share = shares[index];
        price -= price > 0 ? share.take(share.toPay(price)) : 0;
        if (share.taken > 0)
            payment.push_back({purse[index].goods.good, share.taken});
    }
    return price <= 0 ? std::optional(payment) : std::nullopt;
}

} // namespace steading
