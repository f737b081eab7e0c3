// The lists of citizens and buildings, over a real town.
#include "game/play/game.h"
#include "game/protocol/reports/lists.h"
#include "game/reports/catalogue.h"
#include "game/world/summary.h"
#include "tests/panels/fake_game.h"
#include "tests/runner/suite.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QSignalSpy>
#include <QTableView>
#include <QTest>

#include <set>

namespace steading {
Dock citizensDock(const DockServices& services);
Dock buildingsDock(const DockServices& services);
} // namespace steading

namespace steading::lists_test {

using namespace steading::protocol;

class ListsTest : public QObject {
    Q_OBJECT

    play::Game m_game = *play::Game::start({.seed = 3, .town = "medium"}, {});
    const std::shared_ptr<const Catalogue> m_catalogue =
        std::make_shared<const Catalogue>(reports::catalogueOf(*m_game.history().world().rules));

    template <class Report>
    [[nodiscard]] Report made() const
    {
        return *Report::maker().make(m_game.history());
    }

    template <class... Reports>
    QTableView& show(FakeGame& game, Panel& panel, const Reports&... reports) const
    {
        Frame frame{.catalogue = m_catalogue};
        (frame.reports.add(Subscription::to<Reports>(), std::make_shared<const Reports>(reports)), ...);
        panel.resize(400, 500);
        panel.show();
        game.context.publish(std::make_shared<const Frame>(std::move(frame)));
        game.context.presentNow();
        return *panel.findChild<QTableView*>("list");
    }

    static QString textAt(const QTableView& table, int row, int column)
    {
        return table.model()->index(row, column).data().toString();
    }

    static void clickHeading(const QTableView& table, int column)
    {
        const QHeaderView& header = *table.horizontalHeader();
        QTest::mouseClick(header.viewport(), Qt::LeftButton, {}, {header.sectionViewportPosition(column) + 12, 8});
    }

private slots:
    void initTestCase() { m_game.advance(900); }

    void theIdleAreCountedAsTheSummaryCountsThemAndListedWithTheirReasons()
    {
        play::Game camp = *play::Game::start({.seed = 3}, {});
        camp.advance(900);
        const history::History& history = camp.history();
        const IdleReport idle = *IdleReport::maker().make(history);
        QVERIFY(idle.adults > 0);
        QCOMPARE(idle.adults, summarise(history.world()).activity[indexOf(Activity::Idle)]);
        FakeGame game;
        const auto panel = game.make(citizensDock);
        const QTableView& table = show(game, *panel, *CitizenListReport::maker().make(history), idle);
        QCOMPARE(table.model()->rowCount(), summarise(history.world()).population);
        emit game.context.reveal("idle");
        QCOMPARE(table.model()->rowCount(), idle.adults);
        const QLabel& reasons = *panel->findChild<QLabel*>("idleReasons");
        QVERIFY(reasons.isVisible() &&
                reasons.text().contains(QString("\n%1 adults: ").arg(idle.groups.front().adults)));
    }

    void noTwoPeopleShareAName()
    {
        std::set<std::string> names;
        for (const PersonRow& person : made<CitizenListReport>().rows) {
            QVERIFY(names.insert(m_catalogue->nameOf(person.name)).second);
        }
    }

    void aClickSelectsThePersonAndTheMarkStaysOnThemThroughASort()
    {
        FakeGame game;
        const auto panel = game.make(citizensDock);
        const QTableView& table = show(game, *panel, made<CitizenListReport>());
        const QSignalSpy looks(&game.context, &PanelContext::lookAt);
        const QString name = textAt(table, 2, 0);
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(table.model()->index(2, 0)).center());
        const EntityRef chosen = game.context.selection().entity();
        QCOMPARE(QString::fromStdString(
                     m_catalogue->nameOf(m_game.history().world().state.citizens[chosen.id<Citizen>()].name)),
                 name);
        const qsizetype jumps = looks.count();
        QVERIFY(jumps > 0);

        clickHeading(table, 1);
        for (int row = 1; row < table.model()->rowCount(); ++row) {
            QVERIFY(textAt(table, row - 1, 1).toInt() <= textAt(table, row, 1).toInt());
        }
        QCOMPARE(textAt(table, table.selectionModel()->selectedRows().value(0).row(), 0), name);
        QCOMPARE(game.context.selection().entity(), chosen);
        QCOMPARE(looks.count(), jumps);
    }

    void oneOfAHundredThousandIsFoundByTheNameThatThePlayerGave()
    {
        CitizenListReport city = made<CitizenListReport>();
        for (std::uint32_t row = 120; row < 100'000; ++row) {
            city.rows.push_back(PersonRow(city.rows[row % 120]));
            city.rows.back().entity.index = row;
        }
        city.ownNames = {"", "<i>Ærlig Zoë"};
        city.rows[76'543].ownName = 1;
        FakeGame game;
        const auto panel = game.make(citizensDock);
        const QTableView& table = show(game, *panel, city);
        QCOMPARE(table.model()->rowCount(), 100'000);
        auto* search = panel->findChild<QLineEdit*>("listSearch");
        QTest::keyClicks(search, "zoe\r");
        QCOMPARE(table.model()->rowCount(), 1);
        QCOMPARE(textAt(table, 0, 0), QString("<i>Ærlig Zoë"));
        QCOMPARE(game.context.selection().entity().index, 76'543U);
        QTest::keyClicks(search, "x\r");
        QCOMPARE(table.model()->rowCount(), 0);
    }

    void buildingsAreFoundByWhatHoldsThemUpAndSortedByTheirOutput()
    {
        BuildingListReport town = made<BuildingListReport>();
        const GoodKind logs = m_game.history().world().rules->goods.find("log");
        for (BuildingRow& row : town.rows) {
            row.stall = {};
            row.fullness.reset();
        }
        town.rows[5].stall = {Reason::NoMaterials, logs};
        town.rows[9].output = {logs, 1234};
        town.rows[9].otherOutput = 66;
        town.rows[9].worth = 5000;
        FakeGame game;
        const auto panel = game.make(buildingsDock);
        const QTableView& table = show(game, *panel, town);
        clickHeading(table, 3);
        clickHeading(table, 3);
        QCOMPARE(textAt(table, 0, 3).remove(','), "1300");
        panel->findChild<QComboBox*>("listSubset")->setCurrentText("In trouble");
        QCOMPARE(table.model()->rowCount(), 1);
        QCOMPARE(textAt(table, 0, 1), "Lacks logs");
        QTest::keyClicks(panel->findChild<QLineEdit*>("listSearch"), "lacks log\r");
        QCOMPARE(game.context.selection().entity(), town.rows[5].entity);
    }

    void eachChoiceOfBuildingsPutsItsTellingColumnsInSight()
    {
        FakeGame game;
        const auto panel = game.make(buildingsDock);
        const QTableView& table = show(game, *panel, made<BuildingListReport>());
        const auto titlesInSight = [&](const char* subset) {
            panel->findChild<QComboBox*>("listSubset")->setCurrentText(subset);
            const QHeaderView& header = *table.horizontalHeader();
            QStringList titles;
            for (int place = 0; place < header.count(); ++place) {
                const int column = header.logicalIndex(place);
                if (!header.isSectionHidden(column) &&
                    header.sectionPosition(column) + header.sectionSize(column) <= panel->width()) {
                    titles << table.model()->headerData(column, Qt::Horizontal).toString();
                }
            }
            return titles;
        };
        QCOMPARE(titlesInSight("Workplaces"), (QStringList{"Building", "Last year", "Of average", "At work"}));
        QCOMPARE(titlesInSight("Stores").mid(0, 3), (QStringList{"Building", "Full", "District"}));
        QCOMPARE(titlesInSight("All buildings").mid(0, 3), (QStringList{"Building", "Status", "People"}));
        QTest::keyClicks(panel->findChild<QLineEdit*>("listSearch"), "barn");
        QVERIFY(textAt(table, 0, 1).endsWith("% full"));
    }
};
STEADING_SUITE(ListsTest);

} // namespace steading::lists_test

#include "lists_test.moc"
