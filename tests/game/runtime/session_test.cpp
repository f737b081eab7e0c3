#include "game/history/state_reader.h"
#include "game/runtime/saves_folder.h"
#include "game/runtime/session/session.h"
#include "game/runtime/worker.h"
#include "game/sim/commands/siting.h"
#include "tests/runner/eventually.h"
#include "tests/runner/suite.h"

#include <QTemporaryDir>
#include <QTest>

#include <algorithm>
#include <fstream>

namespace steading::runtime::session_test {
namespace {

using namespace protocol;

constexpr int patienceMs = 120'000;
const std::string hunger = "citizens[0].hunger";

const reflect::Property& propertyOf(const Frame& frame, std::string_view name)
{
    return frame.inspector->properties.at(
        static_cast<std::size_t>(std::ranges::find(frame.inspector->properties, name, &reflect::Property::name) -
                                 frame.inspector->properties.begin()));
}

} // namespace

class SessionTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    Outbox m_outbox;
    std::unique_ptr<Session> m_session;
    std::shared_ptr<const Frame> m_frame;

    std::string folder() const { return m_folder->path().toStdString(); }
    const World& world() const { return m_session->game().world(); }
    std::uint64_t hash() const { return history::stateHash(world().state); }
    std::uint32_t tick() const { return m_frame->play.tick.value; }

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
        m_outbox.take();
        ask(std::move(request));
        for (QDeadlineTimer deadline(patienceMs); !deadline.hasExpired(); m_frame = m_session->update()) {
            for (const Message& message : m_outbox.take()) {
                const auto* plot = std::get_if<PlotAnswer>(&message);
                if (std::holds_alternative<Answer>(message) && (plot == nullptr || plot->finished))
                    return std::get<Answer>(message);
            }
            QTest::qSleep(2);
        }
        throw std::runtime_error("no answer came");
    }

private slots:
    void init()
    {
        m_folder.emplace();
        m_session = *Session::open({.play = {.start = {.seed = 7}}, .paused = true}, folder(), m_outbox);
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

    void watchingTouchesNothingAndHiddenReportsAreNotMade()
    {
        ask(RunScript{"steward on\nwait 2000"});
        const std::uint64_t unwatched = hash();
        QVERIFY(m_frame->scene && m_frame->hud && !m_frame->timeline && !m_frame->inspector && !m_frame->town);

        init();
        ask(Watch{.timeline = true,
                  .statistics = true,
                  .inspector = true,
                  .entities = true,
                  .buckets = true,
                  .town = true,
                  .ledger = true,
                  .people = true});
        ask(Inspect{std::string("citizens[0]")});
        ask(SetSteward{true});
        ask(SetSpeed{10});
        m_session->handle(protocol::Play{});
        for (int update = 0; update < 200; ++update)
            ask(PreviewOrder{orders::Build{world().rules->buildings.find("barn"),
                                           world().state.town.centre + Cell::at(update % 20, 3)}});
        QCOMPARE(hash(), unwatched);
        QVERIFY(m_frame->preview && !m_frame->timeline->orders->empty() && m_frame->statistics->samples.size() == 1);
        QCOMPARE(m_frame->buckets->buckets.at(1).members, world().state.citizens.rows.size());
    }

    void theInspectorMarksWhatAnEditChanged()
    {
        ask(Watch{.inspector = true, .entities = true});
        ask(Inspect{EntityRef::of(EntityKind::Citizen, world().state.citizens.idAt(0))});
        QVERIFY(m_frame->inspector->position && !propertyOf(*m_frame, "doing").editable);
        QVERIFY(!answerTo<EditAnswer>(EditField{"citizens[0].cell.x", "9999"}).refusal.empty());
        QCOMPARE(answerTo<EditAnswer>(EditField{hunger, "99"}).refusal, "");
        QVERIFY(propertyOf(*m_frame, "hunger").changed && !propertyOf(*m_frame, "health").changed);

        ask(ListEntities{.filter = "hunger > 98"});
        QCOMPARE(m_frame->entities->matches, 1U);
        QCOMPARE(m_frame->entities->rows.at(0).title, m_frame->inspector->title);
        ask(ListEntities{.table = "citizens", .filter = "hungr > 98"});
        QVERIFY(m_frame->entities->error.ends_with("did you mean 'hunger'?"));
    }

    void aRewindTakesAnEntityOutOfTheInspector()
    {
        ask(Watch{.inspector = true});
        ask(Step{StepUnit::Second});
        const orders::Build cottage = *nearestSite(world(), world().rules->buildings.find("cottage"));
        QVERIFY(!answerTo<OrderAnswer>(GiveOrder{cottage}).refusal);
        ask(Inspect{EntityRef::of(EntityKind::Building, world().derived.occupants[cottage.corner].building)});
        QVERIFY(m_frame->inspector->exists);
        ask(Seek{Tick::of(59)});
        QVERIFY(!m_frame->inspector->exists);
        ask(Seek{lastTick});
        QVERIFY(m_frame->inspector->exists && !m_frame->play.inThePast);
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
        const auto points = answerTo<PlotAnswer>(PlotField{"town.policies.log.offer", Tick::of(5), lastTick}).points;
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
        for (int save = 0; save < autosavesPerTown + 2; ++save) {
            ask(Step{StepUnit::Second});
            answerTo<GameSaved>(SaveGame{.slot = SaveSlot::Auto, .thumbnail = {7}});
            // Files written within one tick of the file system's clock would tie.
            QTest::qSleep(20);
        }
        QVERIFY(m_frame->play.unsaved);
        QCOMPARE(std::ssize(listSaves(folder())), autosavesPerTown);
        QCOMPARE(listSaves(folder()).back().tick.value, 180U);
        const SavedGame last = *lastAutosave(folder());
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
                    .text.ends_with("bad.steading: this is not a Steading save or replay"));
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
        std::vector<Message> messages;
        const auto lastIs = [&]<class Wanted>(std::type_identity<Wanted>) {
            std::ranges::move(worker.takeMessages(), std::back_inserter(messages));
            return !messages.empty() && std::holds_alternative<Wanted>(messages.back());
        };
        QVERIFY(eventually([&] { return lastIs(std::type_identity<TakeScreenshot>()); }));
        QCOMPARE(std::get<TakeScreenshot>(messages.back()).frame->play.tick.value, 45U);
        worker.send(ScreenshotTaken{});
        QVERIFY(eventually([&] { return lastIs(std::type_identity<Quit>()); }));
        QCOMPARE(worker.finish(), ExitStatus::Done);
        QCOMPARE(listSaves(folder()).at(0).tick.value, 50U);
    }
};
STEADING_SUITE(SessionTest);

} // namespace steading::runtime::session_test

#include "session_test.moc"
