#include "game/base/enum_keys.h"
#include "game/base/system/resources.h"
#include "panels/dock/panel.h"
#include "panels/models/property_model.h"
#include "panels/models/row_model.h"
#include "panels/theme/icons.h"
#include "panels/words/text.h"
#include "panels/words/words.h"
#include "tests/panels/fake_game.h"
#include "tests/runner/eventually.h"
#include "tests/runner/suite.h"

#include <QAbstractItemModelTester>
#include <QDockWidget>
#include <QRegularExpression>
#include <QSignalSpy>
#include <QTest>
#include <QTextDocument>

#include <algorithm>
#include <map>
#include <ranges>

namespace steading::panel_models_test {
namespace {

reflect::Property field(const std::string& name, const std::string& value, std::vector<reflect::Property> children = {})
{
    return {.name = name,
            .path = "citizens[0]." + name,
            .value = Message::verbatim(value),
            .editable = children.empty(),
            .children = std::move(children)};
}

class CountingPanel : public Panel {
public:
    explicit CountingPanel(PanelContext& context) : Panel(context, "counting panel") {}

    int presented = 0;
    std::uint64_t lastSerial = 0;

private:
    void subscribe(protocol::Subscriptions& reports) const override { reports.add<protocol::TimelineReport>(); }
    void present(const protocol::Frame& frame) override
    {
        ++presented;
        lastSerial = frame.serial;
    }
};

std::shared_ptr<const protocol::Frame> frameNumbered(std::uint64_t serial)
{
    return std::make_shared<const protocol::Frame>(protocol::Frame{.serial = serial});
}

QImage pictureOf(const QIcon& icon)
{
    return icon.pixmap(24).toImage();
}

} // namespace

class PanelModelsTest : public QObject {
    Q_OBJECT

private slots:
    void aHiddenPanelIsNeitherPresentedNorSubscribed()
    {
        FakeGame game;
        PanelContext& context = game.context;
        CountingPanel panel(context);
        context.publish(frameNumbered(1));
        context.presentNow();
        QCOMPARE(panel.presented, 0);
        QVERIFY(game.sent.empty());

        panel.show();
        QVERIFY(game.last<protocol::Subscribe>().reports == protocol::Subscriptions().add<protocol::TimelineReport>());
        QVERIFY(eventually([&] { return panel.presented == 1; }));

        panel.setCovered(true);
        context.publish(frameNumbered(2));
        context.presentNow();
        QCOMPARE(panel.presented, 1);
        QVERIFY(game.last<protocol::Subscribe>().reports == protocol::Subscriptions());
    }

    void docksInDebtWaitUntilFramesHaveEarnedItBack()
    {
        DockTimeBudget budget;
        budget.spend(10 * DockTimeBudget::perFrame);
        int frames = 0;
        for (; !budget.inCredit(); ++frames) {
            budget.earnAFrame();
        }
        QCOMPARE(frames, 11);

        // Neither a long rest nor one stall is remembered in full.
        for (frames = 0; frames < 1000; ++frames) {
            budget.earnAFrame();
        }
        budget.spend(2 * DockTimeBudget::perFrame);
        QVERIFY(!budget.inCredit());
        budget.spend(std::chrono::minutes(1));
        for (frames = 0; !budget.inCredit(); ++frames) {
            budget.earnAFrame();
        }
        QCOMPARE(frames, 21);
    }

    void aDockThatMissedItsTurnCatchesUpWhenDrawingStops()
    {
        FakeGame game;
        PanelContext& context = game.context;
        QDockWidget dock;
        auto* panel = new CountingPanel(context);
        dock.setWidget(panel);
        dock.show();
        context.publish(frameNumbered(1));
        QVERIFY(eventually([&] { return panel->lastSerial == 1U; }));
        context.frameDrawn();
        context.publish(frameNumbered(2));
        QVERIFY(eventually([&] { return panel->lastSerial == 2U; }));
    }

    void aBurstOfFramesIsPresentedOnceAndEndsOnTheLast()
    {
        FakeGame game;
        PanelContext& context = game.context;
        CountingPanel panel(context);
        panel.show();
        for (std::uint64_t serial = 1; serial <= 50; ++serial) {
            context.publish(frameNumbered(serial));
        }
        QVERIFY(eventually([&] { return panel.lastSerial == 50U; }));
        QCOMPARE(panel.presented, 1);
    }

    void theSelectionGoesBackAndForwardLikeABrowser()
    {
        const Subject a = std::string("a");
        const Subject b = std::string("b");
        Selection selection;
        selection.select(a);
        selection.clear();
        selection.select(b);
        selection.goBack();
        QVERIFY(selection.subject() == a && !selection.canGoBack());
        selection.goForward();
        QVERIFY(selection.subject() == b);
        selection.goBack();
        selection.select(std::string("c"));
        QVERIFY(!selection.canGoForward());
    }

    void liveFieldsChangeInPlace()
    {
        PropertyModel model;
        const QAbstractItemModelTester tester(&model);
        model.setProperties({field("hunger", "3"), field("job", "haul", {field("step", "0")})});
        const QPersistentModelIndex step = model.index(0, 1, model.index(1, 0));
        const QSignalSpy changes(&model, &QAbstractItemModel::dataChanged);

        model.setProperties({field("hunger", "3"), field("job", "haul", {field("step", "1"), field("good", "log")})});
        QCOMPARE(step.data().toString(), "1");
        QCOMPARE(changes.size(), 1);
        QCOMPARE(model.rowCount(model.index(1, 0)), 2);

        model.setProperties({field("stage", "finished")});
        QVERIFY(!step.isValid());
        QCOMPARE(model.rowCount(), 1);
    }

    void anEditIsAskedOfTheGameAndNotMadeHere()
    {
        PropertyModel model;
        model.setProperties({field("hunger", "3"), field("job", "haul", {field("step", "0")})});
        const QSignalSpy edits(&model, &PropertyModel::editWanted);
        QVERIFY(model.setData(model.index(0, 1), "9", Qt::EditRole));
        QVERIFY(!model.setData(model.index(1, 1), "rest", Qt::EditRole));
        QCOMPARE(edits.size(), 1);
        QCOMPARE(edits.first(), (QVariantList{"citizens[0].hunger", "9"}));
        QCOMPARE(model.index(0, 1).data().toString(), "3");
    }

    void rowsGrowAndShrinkWithoutAReset()
    {
        RowModel model({{"Word"}}, nullptr);
        const QAbstractItemModelTester tester(&model);
        const auto show = [&](const std::vector<QString>& words) {
            model.setRows(words.size(), [words](std::size_t row, int /*column*/) { return TableCell{words.at(row)}; });
        };
        show({"ash", "birch"});
        const QPersistentModelIndex first = model.index(0, 0);
        show({"oak", "pine", "spruce"});
        show({"yew"});
        QCOMPARE(first.data().toString(), "yew");
    }

    void anUpdateAnnouncesOnlyTheRowsThatWereSeenAndHaveChanged()
    {
        RowModel model({{"Good"}}, nullptr);
        const auto show = [&](const std::vector<TableCell>& cells) {
            model.setRows(cells.size(), [cells](std::size_t row, int /*column*/) { return cells.at(row); });
        };
        const auto good = [](std::string_view icon) {
            return TableCell{"stock", theme::Role::Text, theme::goodIcon(icon)};
        };
        show({good("logs"), good("logs"), {"ash"}, {"ash"}, {"ash"}, {"unseen"}});
        for (int row = 0; row < 5; ++row) {
            QVERIFY(model.index(row, 0).data().isValid());
        }
        QList<int> announced;
        connect(&model, &RowModel::dataChanged, [&](const QModelIndex& first) { announced << first.row(); });
        show({good("logs"), good("stone"), {"ash"}, {"oak"}, {"ash", theme::Role::Bad}, {"new"}});
        QCOMPARE(announced, (QList<int>{1, 3, 4}));
        QCOMPARE(model.index(3, 0).data().toString(), "oak");
        QCOMPARE(model.index(5, 0).data().toString(), "new");

        show({});
        show({{"yew"}});
        QCOMPARE(model.index(0, 0).data().toString(), "yew");
    }

    void aPlayersTextStaysTextInAToolTip()
    {
        QTextDocument shown;
        shown.setHtml(plainToolTip("<b>Ash</b> & <img src=x>"));
        QCOMPARE(shown.toPlainText(), "<b>Ash</b> & <img src=x>");
    }

    void aRefusalIsASentenceWithItsArguments()
    {
        QCOMPARE(refusalText({refusals::occupied}), "Another building is in the way.");
        QCOMPARE(refusalText({Message{"it needs %1 more", 3}}), "It needs 3 more.");
    }

    void everyReasonAndEventHasWordsOfItsOwn()
    {
        QSet<QString> sentences;
        for (std::size_t i = 1; i < enumSize<Reason>; ++i) {
            sentences << reasonText(static_cast<Reason>(i), {});
        }
        protocol::Catalogue catalogue;
        protocol::HardshipInfo& hardship = catalogue.hardships.emplace_back();
        hardship.omen = "The geese go south early.";
        hardship.onset = "The river has frozen.";
        for (std::size_t i = 0; i < enumSize<EventKind>; ++i) {
            sentences << eventText({.kind = static_cast<EventKind>(i), .hardship = HardshipKind::of(0)}, catalogue);
            QVERIFY2(pictureOf(iconOf(Event{.kind = static_cast<EventKind>(i)})) !=
                         pictureOf(theme::icon("info", theme::Role::Muted)),
                     enumKeys<EventKind>().at(i).c_str());
        }
        QVERIFY(!sentences.contains(QString()));
        QCOMPARE(std::size_t(sentences.size()), enumSize<Reason> - 1 + enumSize<EventKind>);
    }

    void everyGoodCropBuildingAndRoadOfTheRulesHasAnIconOfItsOwn()
    {
        const QRegularExpression entry(R"(^\[(goods|crops|buildings|roads)\.(\w+)\])",
                                       QRegularExpression::MultilineOption);
        // A crop is shown by the icon of the good with its key.
        std::map<std::pair<bool, std::string>, QImage> pictures;
        for (const Resource& file : resourcesUnder("rules/")) {
            for (const QRegularExpressionMatch& match : entry.globalMatch(toQString(file.bytes))) {
                const bool isGood = match.captured(1) == u"goods" || match.captured(1) == u"crops";
                const std::string key = match.captured(2).toStdString();
                const auto iconOfKey = isGood ? theme::goodIcon : theme::buildingIcon;
                const QImage picture = pictureOf(iconOfKey(key));
                QVERIFY2(picture != pictureOf(iconOfKey("from_a_mod")), key.c_str());
                pictures[{isGood, key}] = picture;
                QVERIFY2(std::ranges::count(pictures | std::views::values, picture) == 1, key.c_str());
            }
        }
        QVERIFY(pictures.size() > 180);
    }
};
STEADING_SUITE(PanelModelsTest);

} // namespace steading::panel_models_test

#include "panel_models_test.moc"
