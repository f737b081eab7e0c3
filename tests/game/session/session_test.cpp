#include "game/history/state_reader.h"
#include "game/play/files/saves_folder.h"
#include "game/protocol/placing/gesture.h"
#include "game/protocol/reports/buckets.h"
#include "game/protocol/reports/ledger.h"
#include "game/protocol/reports/minimap.h"
#include "game/protocol/reports/people.h"
#include "game/scene/culling/field_of_view.h"
#include "game/session/session.h"
#include "game/session/worker.h"
#include "game/sim/orders/siting.h"
#include "tests/runner/eventually.h"
#include "tests/runner/suite.h"

#include <QTemporaryDir>
#include <QTest>

#include <algorithm>
#include <fstream>

namespace steading::session::session_test {
namespace {

using namespace protocol;

constexpr int patienceMs = 120'000;
const std::string hunger = "citizens[0].hunger";

const reflect::Property& propertyOf(const InspectorReport& report, std::string_view name)
{
    return report.properties.at(static_cast<std::size_t>(
        std::ranges::find(report.properties, name, &reflect::Property::name) - report.properties.begin()));
}

} // namespace

class SessionTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    NotificationQueue m_notifications;
    std::unique_ptr<Session> m_session;
    std::shared_ptr<const Frame> m_frame;

    std::string folder() const { return m_folder->path().toStdString(); }
    const World& world() const { return m_session->game().world(); }
    std::uint64_t hash() const { return history::stateHash(world().state); }
    std::uint32_t tick() const { return m_frame->play.tick.value; }

    template <class Report>
    std::shared_ptr<const Report> report() const
    {
        return m_frame->reports.find<Report>();
    }

    /// Updates until whatever the request began is over.
    void ask(Request request)
    {
        m_session->handle(std::move(request));
        do
            m_frame = m_session->update();
        while (m_frame->play.seekProgress || m_frame->play.scriptRunning);
    }

    template <class Answer>
    Answer answerTo(Request request)
    {
        m_notifications.take();
        ask(std::move(request));
        for (QDeadlineTimer deadline(patienceMs); !deadline.hasExpired(); m_frame = m_session->update()) {
            for (const auto& [message, id] : m_notifications.take()) {
                if (const auto* answer = std::get_if<Answer>(&message); answer != nullptr && endsItsRequest(*answer))
                    return *answer;
            }
            QTest::qSleep(2);
        }
        throw std::runtime_error("no answer came");
    }

private slots:
    void init()
    {
        m_folder.emplace();
        m_session = *Session::open({.play = {.start = {.seed = 7}}, .paused = true}, folder(), m_notifications);
        m_frame = m_session->update();
    }

    void anUpdateRunsAsManyTicksAsTheSpeed()
    {
        ask(SetSpeed{5});
        QCOMPARE(tick(), 0U);
        ask(protocol::Play{});
        ask(SetSpeed{10});
        QCOMPARE(tick(), 15U);
        ask(Step{StepUnit::Tick});
        ask(Step{StepUnit::Update});
        ask(Step{StepUnit::Month});
        ask(Step{StepUnit::Second, Direction::Backward});
        QCOMPARE(tick(), 26U + ticksPerMonth - ticksPerSecond);
        QVERIFY(m_frame->play.paused && m_frame->play.inThePast);
    }

    void backwardPlayStopsAtTheBeginning()
    {
        const std::uint64_t start = hash();
        ask(RunScript{"wait 25\nspeed 10"});
        ask(protocol::Play{Direction::Backward});
        QCOMPARE(tick(), 15U);
        for (int update = 0; update < 3; ++update)
            m_frame = m_session->update();
        QVERIFY(m_frame->play.paused);
        QCOMPARE(hash(), start);
    }

    void aGapBehindThePlayheadIsFilledWhilePaused()
    {
        ask(RunScript{"wait 1 month"});
        ask(Seek{Tick::of(history::farKeyframeSpacing)});
        QVERIFY(eventually([&] { return m_session->update() && m_session->idle(); }));
        const history::History& history = m_session->game().history();
        const Tick before = history.now() - 1;
        QVERIFY(before - history.excerptFrom(before).start.place.position.tick < history::nearKeyframeSpacing);
    }

    void aLongSeekShowsProgressAndCanBeCancelled()
    {
        ask(RunScript{"build cottage auto\nwait 1 year"});
        m_session->handle(MoveOrder{0, Tick::of(1)});
        QVERIFY(m_session->update()->play.seekProgress);
        ask(CancelSeek{});
        QVERIFY(tick() < ticksPerYear && m_frame->play.inThePast);
    }

    void subscribingTouchesNothingAndHiddenReportsAreNotMade()
    {
        ask(RunScript{"steward on\nwait 2000"});
        const std::uint64_t unwatched = hash();
        QVERIFY(m_frame->scene && m_frame->hud && m_frame->reports.empty());

        init();
        ask(Subscribe{Subscriptions()
                          .add<TimelineReport>()
                          .add<StatisticsReport>()
                          .add<InspectorReport>({std::string("citizens[0]")})
                          .add<EntityListReport>({})
                          .add<BucketReport>()
                          .add<Ledger>()
                          .add<PeopleReport>()});
        ask(SetSteward{true});
        ask(SetSpeed{10});
        m_session->handle(protocol::Play{});
        for (int update = 0; update < 200; ++update)
            ask(PreviewOrder{std::make_shared<const Gesture>(
                Gesture{gestures::Place{world().rules->buildings.find("barn"),
                                        Point::centreOf(world().state.town.centre + Cell::at(update % 20, 3))}})});
        QCOMPARE(hash(), unwatched);
        QVERIFY(m_frame->preview && !report<TimelineReport>()->orders->empty() &&
                report<StatisticsReport>()->samples.size() == 1);
        QCOMPARE(report<BucketReport>()->buckets.at(1).members, world().state.citizens.rows.size());
    }

    void aReportKeepsItsPointerUntilTheWorldChanges()
    {
        ask(Subscribe{Subscriptions().add<Ledger>()});
        const auto first = report<Ledger>();
        ask(Subscribe{Subscriptions().add<BucketReport>().add<Ledger>()});
        QVERIFY(first && report<Ledger>() == first);
        ask(Step{StepUnit::Tick});
        QVERIFY(report<Ledger>() && report<Ledger>() != first);
        ask(Subscribe{Subscriptions().add<BucketReport>()});
        QVERIFY(!report<Ledger>() && report<BucketReport>());
    }

    void oneTypeOfReportIsMadeForEachOfItsParameters()
    {
        const std::array<std::string, 2> paths{"citizens[0]", "citizens[1]"};
        ask(Subscribe{Subscriptions().add<InspectorReport>({paths[0]}).add<InspectorReport>({paths[1]})});
        for (const std::string& path : paths)
            QCOMPARE(m_frame->reports.find<InspectorReport>({path})->path, path);
        QVERIFY(!m_frame->reports.find<InspectorReport>({hunger}));
    }

    void aPacedReportWaitsOnlyWhileTheWorldKeepsChanging()
    {
        using namespace std::chrono_literals;
        const std::chrono::steady_clock::time_point start(1h);
        Pacer pacer({.interval = 2s, .afterEveryOrder = true});
        QVERIFY(pacer.due({}, start));
        QVERIFY(!pacer.due({.world = true}, start + 1s) && pacer.behind());
        QVERIFY(pacer.due({.world = true}, start + 2s));
        QVERIFY(pacer.due({.world = true, .orders = true}, start + 2s));
        QVERIFY(!pacer.due({.world = true}, start + 3s));
        QVERIFY(pacer.due({}, start + 3s) && !pacer.behind());
        QVERIFY(!pacer.due({}, start + 1h));
    }

    void aPacedReportThatIsSlowToMakeWaitsLonger()
    {
        using namespace std::chrono_literals;
        const std::chrono::steady_clock::time_point start(1h);
        Pacer pacer({.interval = 250ms});
        QVERIFY(pacer.due({}, start));
        pacer.noteMaking(start, 50ms);
        QVERIFY(!pacer.due({.world = true}, start + 1999ms));
        QVERIFY(pacer.due({.world = true}, start + 2s));
        pacer.noteMaking(start + 2s, 50ms);
        QVERIFY(!pacer.due({.world = true}, start + 3s) && pacer.due({}, start + 3s));
    }

    void theSceneFollowsTheCameraAndTheSimulationDoesNot()
    {
        ask(RunScript{"steward on\nwait 2000"});
        const std::uint64_t unwatched = hash();

        init();
        ask(SetSteward{true});
        ask(SetSpeed{10});
        m_session->handle(protocol::Play{});
        for (int update = 0; update < 200; ++update) {
            const scene::CameraPose camera{.x = update % 2 == 0 ? 10.0F : 240.0F, .y = static_cast<float>(update)};
            QVERIFY(update == 0 || !covers(*m_frame->scene, camera, 1));
            ask(Look{{{camera}, 1}});
            QVERIFY(covers(*m_frame->scene, camera, 1));
        }
        QCOMPARE(hash(), unwatched);
    }

    void aCameraThatLeavesItsSceneDuringASeekGetsAnother()
    {
        ask(Look{{{{.x = 10, .y = 10}}}});
        ask(RunScript{"build cottage auto\nwait 1 year"});
        const auto left = m_frame->scene;
        m_session->handle(MoveOrder{0, Tick::of(1)});
        QCOMPARE(m_session->update()->scene, left);

        const scene::Sight elsewhere{{{.x = 250, .y = 250}}};
        m_session->handle(Look{elsewhere});
        const auto frame = m_session->update();
        QVERIFY(frame->play.seekProgress && covers(*frame->scene, elsewhere.cameras.front(), elsewhere.aspect));
    }

    void theMinimapShowsTheWholeMapWhereverTheCameraIs()
    {
        ask(Look{{{{.x = 0, .y = 0}}}});
        ask(Subscribe{Subscriptions().add<MinimapReport>()});
        const auto before = report<MinimapReport>();
        QCOMPARE(before->picture.width, world().state.surface.width);
        ask(Step{StepUnit::Tick});
        QCOMPARE(report<MinimapReport>()->picture, before->picture);

        const orders::Build order = *nearestSite(world(), world().rules->buildings.find("cottage"));
        ask(GiveOrder{order});
        const std::size_t pixel = world().state.surface.offset(order.corner);
        const scene::Colour gold = scene::Colour::of(0xE6B155);
        QVERIFY(before->picture.pixels[pixel] != gold && report<MinimapReport>()->picture.pixels[pixel] == gold);
    }

    void theInspectorMarksWhatAnEditChanged()
    {
        const EntityRef citizen = EntityRef::of(EntityKind::Citizen, world().state.citizens.idAt(0));
        const auto list = [&](EntityListReport::Parameters wanted) {
            ask(Subscribe{Subscriptions().add<InspectorReport>({citizen}).add<EntityListReport>(std::move(wanted))});
        };
        list({});
        QVERIFY(report<InspectorReport>()->position && !propertyOf(*report<InspectorReport>(), "doing").editable);
        QVERIFY(!answerTo<EditAnswer>(EditField{"citizens[0].cell.x", "9999"}).refusal.empty());
        QCOMPARE(answerTo<EditAnswer>(EditField{hunger, "99"}).refusal.english(), "");
        QVERIFY(propertyOf(*report<InspectorReport>(), "hunger").changed &&
                !propertyOf(*report<InspectorReport>(), "health").changed);

        list({.filter = "hunger > 98"});
        QCOMPARE(report<EntityListReport>()->matches, 1U);
        QCOMPARE(report<EntityListReport>()->rows.at(0).title, report<InspectorReport>()->title);
        list({.table = "citizens", .filter = "hungr > 98"});
        QVERIFY(report<EntityListReport>()->error.english().ends_with("did you mean 'hunger'?"));
    }

    void aRewindTakesAnEntityOutOfTheInspector()
    {
        ask(Step{StepUnit::Second});
        const orders::Build cottage = *nearestSite(world(), world().rules->buildings.find("cottage"));
        QVERIFY(!answerTo<OrderAnswer>(GiveOrder{cottage}).refusal);
        ask(Subscribe{Subscriptions().add<InspectorReport>(
            {EntityRef::of(EntityKind::Building, world().derived.occupants[cottage.corner].building)})});
        QVERIFY(report<InspectorReport>()->exists);
        ask(Seek{Tick::of(59)});
        QVERIFY(!report<InspectorReport>()->exists);
        ask(Seek{lastTick});
        QVERIFY(report<InspectorReport>()->exists && !m_frame->play.inThePast);
    }

    void searchesStopAtTheChangeEitherWay()
    {
        ask(RunScript{"wait 700\nset town.policies.log.offer 4\nwait 5000\nset town.policies.log.offer 0\nwait 9000"});
        const auto until = [&](const std::string& what, Direction direction) {
            const SearchAnswer answer = answerTo<SearchAnswer>(RunUntil{what, direction});
            return answer.found && answer.found->value == tick() ? tick() : 0;
        };
        QCOMPARE(until("town.policies.log.offer > 0", Direction::Backward), 5700U);
        QCOMPARE(until("town.policies.log.offer > 0", Direction::Backward), 701U);
        QCOMPARE(until("town.policies.log.offer > 0", Direction::Backward), 0U);
        QCOMPARE(until("town.policies.log", Direction::Forward), 5701U);
        QCOMPARE(until("town.policies.log.offer", Direction::Backward), 5700U);
        QCOMPARE(until("tick >= 15000", Direction::Forward), 15'000U);
        QVERIFY(!answerTo<SearchAnswer>(RunUntil{"tock"}).error.empty());
    }

    void sideRunsAnswerWithoutMovingThePlayhead()
    {
        ask(RunScript{"wait 3001\nset town.policies.log.offer 9\nwait 1\nset town.policies.log.offer 0\nwait 6000"});
        const std::uint64_t before = hash();
        const auto points =
            answerTo<PlotAnswer>(PlotFields{{"town.policies.log.offer"}, Tick::of(5), lastTick}).series.at(0).points;
        QCOMPARE(points.front().tick.value, 5U);
        QCOMPARE(points.back().tick.value, 9002U);
        QCOMPARE(std::ranges::max(points, {}, &PlotPoint::value).tick.value, 3002U);

        const auto differences = answerTo<ComparisonAnswer>(CompareTicks{Tick::of(3001), Tick::of(3002)}).differences;
        QCOMPARE(std::ranges::count(differences, reflect::Difference{"town.policies.log.offer", "0", "9"}), 1);
        QCOMPARE(hash(), before);
    }

    void autosavesRotateAndCarryTheirHistory()
    {
        ask(GiveOrder{orders::NameTown{"../Up/Down"}});
        for (int save = 0; save < play::autosavesPerTown + 2; ++save) {
            ask(Step{StepUnit::Second});
            answerTo<GameSaved>(SaveGame{.slot = SaveSlot::Auto, .thumbnail = {7}});
            // Files written within one tick of the file system's clock would tie.
            QTest::qSleep(20);
        }
        QVERIFY(m_frame->play.unsaved);
        QCOMPARE(std::ssize(play::listSaves(folder())), play::autosavesPerTown);
        QCOMPARE(play::listSaves(folder()).back().tick.value, 180U);
        const SavedGame last = *play::lastAutosave(folder());
        QVERIFY(last.tick.value == 300 && last.townName == "../Up/Down" && last.thumbnail.size() == 1);

        answerTo<GameStarted>(StartGame{{.load = last.file}});
        ask(Seek{Tick::of(10)});
        QVERIFY(tick() == 10 && !m_frame->play.unsaved);
    }

    void aFailedLoadLeavesTheGameAndAQuickLoadReplacesIt()
    {
        ask(Step{StepUnit::Second});
        answerTo<GameSaved>(SaveGame{SaveSlot::Quick});
        QVERIFY(!m_frame->play.unsaved);
        ask(Step{StepUnit::Second});
        const std::uint64_t before = hash();
        std::ofstream(folder() + "/bad.steading") << "hello";
        QVERIFY(answerTo<Failure>(StartGame{{.load = folder() + "/bad.steading"}})
                    .text.english()
                    .ends_with("bad.steading: this is not a Steading save or replay"));
        QVERIFY(!answerTo<Failure>(SaveGame{SaveSlot::Named, folder() + "/no/such.steading"}).text.empty());
        QVERIFY(hash() == before && m_frame->play.unsaved);
        answerTo<GameStarted>(QuickLoad{});
        QCOMPARE(tick(), 60U);
    }

    void theWorkerRunsAScriptAndWaitsForItsScreenshot()
    {
        const std::string script = folder() + "/tour";
        std::ofstream(script) << "speed 10\nwait 45\nscreenshot a.png\nwait 5\nquit\n";
        Worker worker({.play = {.start = {.seed = 7}, .script = script, .save = folder() + "/end.steading"}}, folder());
        std::vector<Envelope> messages;
        const auto lastIs = [&]<class Wanted>(std::type_identity<Wanted>) {
            std::ranges::move(worker.takeMessages(), std::back_inserter(messages));
            return !messages.empty() && std::holds_alternative<Wanted>(messages.back().message);
        };
        QVERIFY(eventually([&] { return lastIs(std::type_identity<TakeScreenshot>()); }));
        QCOMPARE(std::get<TakeScreenshot>(messages.back().message).frame->play.tick.value, 45U);
        worker.send(ScreenshotTaken{});
        QVERIFY(eventually([&] { return lastIs(std::type_identity<Quit>()); }));
        QCOMPARE(worker.finish(), play::ExitStatus::Done);
        QCOMPARE(play::listSaves(folder()).at(0).tick.value, 50U);
    }
};
STEADING_SUITE(SessionTest);

} // namespace steading::session::session_test

#include "session_test.moc"
