// The cards of homes and the guide, over the game's own rules.
#include "game/play/game.h"
#include "game/protocol/reports/ledger.h"
#include "game/reports/catalogue.h"
#include "panels/town/card/card_panel.h"
#include "panels/town/card/card_text.h"
#include "panels/town/guide/page.h"
#include "tests/panels/fake_game.h"
#include "tests/runner/suite.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QTest>
#include <QTextBrowser>
#include <QToolButton>
#include <QTreeView>

namespace steading {
Dock guideDock(const DockServices& services);
Dock stocksDock(const DockServices& services);
} // namespace steading

namespace steading::standing_panels_test {

using namespace steading::protocol;

class StandingPanelsTest : public QObject {
    Q_OBJECT

    const play::Game m_game = *play::Game::start({.seed = 7}, {});
    const Rules& m_rules = *m_game.history().world().rules;
    const std::shared_ptr<const Catalogue> m_catalogue =
        std::make_shared<const Catalogue>(reports::catalogueOf(m_rules));
    const GuideReport m_facts = *GuideReport::maker().make(m_game.history());

    template <class Report>
    void show(FakeGame& game, Panel& panel, const Subscription& subscription, Report report) const
    {
        Frame frame{.catalogue = m_catalogue};
        frame.reports.add(subscription, std::make_shared<const Report>(std::move(report)));
        panel.show();
        game.context.publish(std::make_shared<const Frame>(std::move(frame)));
        game.context.presentNow();
    }

    BuildingCard cottageThatLacks(std::vector<WantRow> wants) const
    {
        return {.kind = m_rules.buildings.find("cottage"),
                .area = {{4, 5}, {7, 8}},
                .cell = {4, 5},
                .finished = true,
                .household = HouseholdCard{.standing = m_rules.standings.find("settlers"),
                                           .next = m_rules.standings.find("villagers"),
                                           .ascent = Ascent::Wanting,
                                           .wants = std::move(wants)}};
    }

private slots:
    void aHomeNamesTheWantThatOnlyThePlayerCanMeet()
    {
        const WantRow linen{m_rules.wants.find("linen"), true, Unmet::NotYetSought};
        const WantRow well{m_rules.wants.find("well"), true, Unmet::NoneNear};
        const CardText text = cardText(cottageThatLacks({linen, well}), *m_catalogue);
        QCOMPARE(text.subtitle, "Settlers");
        QVERIFY2(text.status.startsWith("Held back by: a well. Build within"), qPrintable(text.status));
        QCOMPARE(text.lines.back().marks.size(), 2U);
        const CardText bare = cardText(cottageThatLacks({{linen.want, true, Unmet::NoneInStore}}), *m_catalogue);
        QVERIFY2(bare.status.contains("none in store. Made by: Weaver"), qPrintable(bare.status));
    }

    void theHoldSwitchOrdersItsOwnHome()
    {
        constexpr EntityRef home{EntityKind::Building, 3, 1};
        FakeGame game;
        CardPanel card(game.context);
        game.context.selection().select(home);
        show(game, card, Subscription::to<CardReport>({home}), CardReport{cottageThatLacks({})});
        card.findChild<QCheckBox*>()->click();
        const auto order = std::get<orders::HoldHome>(game.last<GiveOrder>().command);
        QVERIFY(order.held && order.building == (Cell{4, 5}));
    }

    void aPlanIsReleasedAndAMoveCalledOffFromTheCard()
    {
        constexpr EntityRef home{EntityKind::Building, 3, 1};
        FakeGame game;
        CardPanel card(game.context);
        game.context.selection().select(home);
        const auto button = [&](const QString& text) {
            const QList<QToolButton*> all = card.findChildren<QToolButton*>();
            return *std::ranges::find(all, text, &QToolButton::text);
        };
        BuildingCard cottage = cottageThatLacks({});
        cottage.planned = true;
        show(game, card, Subscription::to<CardReport>({home}), CardReport{cottage});
        QVERIFY(button("Call off the move")->isHidden());
        button("Release the plan")->click();
        QVERIFY(std::get<orders::Release>(game.last<GiveOrder>().command).area == Area::around(cottage.cell, 0));

        cottage.planned = false;
        cottage.move = MoveCard{};
        cottage.footprint = Footprint::over({{4, 5}, {7, 8}});
        show(game, card, Subscription::to<CardReport>({home}), CardReport{cottage});
        QVERIFY(button("Release the plan")->isHidden());
        button("Call off the move")->click();
        QVERIFY(std::get<orders::Move>(game.last<GiveOrder>().command).corner == (Cell{4, 5}));
    }

    void everyLinkOfTheGuideLeadsToAPage()
    {
        const guide::Source source{*m_catalogue, m_facts};
        std::vector<guide::Page> pages = guide::kindPages(source);
        QCOMPARE(pages.size(), m_rules.buildings.size() + m_rules.goods.size() + m_rules.professions.size());
        std::ranges::copy(guide::ladderPages(source), std::back_inserter(pages));
        std::ranges::copy(guide::articles(source), std::back_inserter(pages));
        const QRegularExpression address(QStringLiteral("href='([^']*)'"));
        std::size_t links = 0;
        for (const guide::Page& page : pages) {
            QVERIFY2(!page.html.isEmpty(), qPrintable(page.id));
            for (auto found = address.globalMatch(page.html); found.hasNext(); ++links) {
                const QString id = found.next().captured(1);
                QVERIFY2(std::ranges::count(pages, id, &guide::Page::id) == 1, qPrintable(page.id + " to " + id));
            }
        }
        QVERIFY(links > pages.size());
    }

    void theGuideOpensAtWhatWasLookedUpAndFollowsLinks()
    {
        FakeGame game;
        const auto guide = game.make(guideDock);
        emit game.context.lookUp("goods/pottery");
        show(game, *guide, Subscription::to<GuideReport>(), m_facts);
        const QLabel& title = *guide->findChild<QLabel*>("pageTitle");
        auto* page = guide->findChild<QTextBrowser*>();
        QCOMPARE(title.text(), "Pottery");
        QVERIFY(page->toPlainText().contains("Villagers"));
        emit page->anchorClicked(QUrl("goods/clay"));
        QCOMPARE(title.text(), "Clay");
        guide->findChild<QLineEdit*>()->setText("linen");
        QCOMPARE(title.text(), "Linen");
    }

    void theChosenGoodStaysChosenAsOthersBecomeKnown()
    {
        FakeGame game;
        const auto stocks = game.make(stocksDock);
        Ledger ledger{.goods = std::vector<GoodRow>(m_rules.goods.size(), {.known = false})};
        ledger.goods.at(5).known = true;
        show(game, *stocks, Subscription::to<Ledger>(), ledger);
        const auto* table = stocks->findChild<QTreeView*>();
        QCOMPARE(table->model()->rowCount(), 1);
        ledger.goods.at(2).known = true;
        show(game, *stocks, Subscription::to<Ledger>(), ledger);
        QCOMPARE(table->currentIndex().row(), 1);
    }
};
STEADING_SUITE(StandingPanelsTest);

} // namespace steading::standing_panels_test

#include "standing_panels_test.moc"
