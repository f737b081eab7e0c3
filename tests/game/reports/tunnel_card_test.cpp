#include "game/reports/card.h"
#include "game/sim/systems/buildings/roads/roadworks.h"
#include "tests/game/sim/roads/hills.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::tunnel_card_test {

class TunnelCardTest : public QObject {
    Q_OBJECT

private slots:
    void anOpenTunnelHasACardUntilItIsClosed()
    {
        TinyWorld t(ridgeLand);
        generateRidge(t);
        settle(t, 4);
        constexpr Cell portal{17, 20};
        const EntityRef entity{EntityKind::Portal, static_cast<std::uint32_t>(t.world.state.surface.offset(portal)), 1};
        const auto card = [&] { return reports::cardOf(t.world, entity); };
        t.order(orders::DigTunnel{portal, {8, 20}});
        QVERIFY(finishesRoadworks(t));
        const auto land = std::get<protocol::LandCard>(card());
        QVERIFY(land.kind.key == "tunnel" && land.cell == portal && land.tunnel);
        QCOMPARE(land.tunnel->length, 9);

        t.order(orders::Clear{{{0, 0}, {2, 40}}});
        QVERIFY(t.runUntil([&] { return std::get<protocol::LandCard>(card()).tunnel->inside > 0; }, months(1)));
        takeUpRoad(t.world, portal);
        QVERIFY(std::holds_alternative<std::monostate>(card()));
    }
};
STEADING_SUITE(TunnelCardTest);

} // namespace steading::tunnel_card_test

#include "tunnel_card_test.moc"
