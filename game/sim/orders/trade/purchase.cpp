#include "game/sim/orders/trade/purchase.h"

#include "game/sim/orders/words/order_reader.h"
#include "game/sim/orders/words/order_writer.h"
#include "game/sim/systems/town/merchants.h"
#include "game/world/queries.h"

namespace steading {

CheckedOrder checkPurchase(const World& world, bool forSale, Worth price, GoodKind payWith)
{
    if (!merchantsDock(world))
        return Refusal{refusals::noMerchant};
    if (!forSale)
        return Refusal{refusals::notForSale};
    const std::optional<std::vector<Goods>> payment = paymentFor(world, price, payWith);
    if (!payment)
        return Refusal{refusals::cannotPay};
    return OrderPlan{.cost = *payment};
}

void readPayment(OrderReader& words, GoodKind& payWith)
{
    if (!words.accept(autoWord))
        words.readOptional(payWith);
}

} // namespace steading
