#include "game/sim/orders/define_order.h"
#include "tests/game/sim/tiny_world.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::define_order_test {

struct Named {
    using Order = orders::SetOffer;
};
struct TaskVerb {
    static constexpr OrderVerb verb{"wish", "GOOD N", MessageKey{"Asks for what cannot be had"}};
};
struct Check {
    static CheckedOrder check(const World&, const orders::SetOffer& order)
    {
        return Refusal{Message{"nobody has %1 of that", order.amount}};
    }
};
struct Effect {
    static void apply(World&, const orders::SetOffer&, const OrderPlan&) {}
};
struct Undo {
    static constexpr CannotUndo undo{MessageKey{"a wish stays wished"}};
};
struct UndoAsSetting {
    static constexpr RestoreSetting undo{};
};
struct Current {
    static orders::SetOffer current(const World&, const orders::SetOffer& order) { return order; }
};
struct CheckThatChangesTheWorld {
    static CheckedOrder check(World&, const orders::SetOffer&) { return OrderPlan{}; }
};

template <class... Parts>
struct With : Named, Parts... {};

static_assert(DefinesAnOrder<With<TaskVerb, Check, Effect, Undo>>);
static_assert(!DefinesAnOrder<With<Check, Effect, Undo>>);
static_assert(!DefinesAnOrder<With<TaskVerb, Effect, Undo>>);
static_assert(!DefinesAnOrder<With<TaskVerb, Check, Undo>>);
static_assert(!DefinesAnOrder<With<TaskVerb, Check, Effect>>);
static_assert(!DefinesAnOrder<With<TaskVerb, CheckThatChangesTheWorld, Effect, Undo>>);

static_assert(DefinesAnOrder<With<TaskVerb, Check, Effect, UndoAsSetting, Current>>);
static_assert(!DefinesAnOrder<With<TaskVerb, Check, Effect, UndoAsSetting>>);

class DefineOrderTest : public QObject {
    Q_OBJECT

private slots:
    void anOrderWordsItsOwnRefusalAndNeverSeesAnUnknownKind()
    {
        const TinyWorld t;
        constexpr OrderDefinition wish = OrderAdapter<With<TaskVerb, Check, Effect, Undo>>::definition();
        const auto reasonFor = [&](GoodKind good) {
            return wish.check(t.world, orders::SetOffer{good, 7}).error().reason.english();
        };
        QCOMPARE(reasonFor(t.good("log")), "nobody has 7 of that");
        QCOMPARE(reasonFor(GoodKind::of(200)), refusals::unknownKind.text);
    }
};
STEADING_SUITE(DefineOrderTest);

} // namespace steading::define_order_test

#include "define_order_test.moc"
