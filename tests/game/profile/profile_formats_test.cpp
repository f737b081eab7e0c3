#include "game/profile/analysis/budget.h"
#include "game/profile/analysis/comparison.h"
#include "game/profile/analysis/statistics.h"
#include "game/profile/formats/exports.h"
#include "game/profile/formats/profile_file.h"
#include "game/profile/recorder.h"
#include "tests/game/profile/made_up_profile.h"
#include "tests/runner/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

#include <algorithm>

namespace steading::profile::profile_formats_test {
namespace {

Profile profileWithAHitch()
{
    Recording recording;
    addUpdates(recording, 20);
    addUpdates(recording, 1, {.walkingUs = 40'000});
    addUpdates(recording, 20);
    recording.noteHash(41, 0xabc);
    return profileOf(recording);
}

Profile steadyProfile(int ticks, double walkingUs, std::uint64_t hash = 1)
{
    Recording recording;
    addUpdates(recording, ticks, {.walkingUs = walkingUs});
    recording.noteHash(0, 1);
    recording.noteHash(30, hash);
    return profileOf(recording);
}

} // namespace

class ProfileFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void aProfileSurvivesItsFile()
    {
        const Profile profile = profileWithAHitch();
        const Result<Profile> read = decodeProfile(encodeProfile(profile));
        QVERIFY(read && *read == profile);
    }

    void aCutOrAlteredFileIsRefused()
    {
        const Profile profile = profileWithAHitch();
        const std::string bytes = encodeProfile(profile);
        for (std::size_t at = 0; at < bytes.size(); ++at) {
            QVERIFY(!decodeProfile(bytes.substr(0, at)));
            std::string altered = bytes;
            altered[at] ^= 0x55;
            const Result<Profile> read = decodeProfile(altered);
            QVERIFY(!read || *read == profile);
        }
    }

    void aFileWhoseTablesDisagreeIsRefused()
    {
        Profile shortColumn = profileWithAHitch();
        shortColumn.updates.phases[0].values.pop_back();
        QVERIFY(!decodeProfile(encodeProfile(shortColumn)));
        Profile strangeSite = profileWithAHitch();
        strangeSite.zones[0].site = 999;
        QVERIFY(!decodeProfile(encodeProfile(strangeSite)));
    }

    void anExcerptKeepsItsHitchAndZones()
    {
        const Profile whole = profileWithAHitch();
        const Profile part = excerpt(whole, whole.updates.iterations[18].endNs, whole.updates.iterations[21].endNs);
        QCOMPARE(part.updates.iterations.size(), 3U);
        QVERIFY(part.hitches.at(0).iteration == part.updates.iterations[1]);
        QVERIFY(zonesOf(part, part.updates.iterations[1]) == zonesOf(whole, whole.updates.iterations[20]));
        QVERIFY(decodeProfile(encodeProfile(part)));
    }

    void traceSlicesNest()
    {
        Recording recording;
        Recorder recorder(recording, "a \"quoted\" thread");
        for (int iteration = 0; iteration < 200; ++iteration) {
            recorder.begin();
            for (int zone = 0; zone < 10; ++zone) {
                STEADING_ZONE("outer");
                STEADING_ZONE("inner");
                std::vector<char> scratch(20'000, 'x');
                STEADING_COUNT("bytes", std::ranges::count(scratch, 'x'));
            }
            recorder.end(IterationKind::Update);
        }
        const auto trace = QJsonDocument::fromJson(QByteArray::fromStdString(chromeTrace(profileOf(recording))));
        std::vector<double> openUntil;
        std::size_t deepest = 0;
        for (const auto& event : trace["traceEvents"].toArray()) {
            if (const QJsonObject slice = event.toObject(); slice["ph"] == "X") {
                const double start = slice["ts"].toDouble();
                const double end = start + slice["dur"].toDouble();
                std::erase_if(openUntil, [&](double until) { return until <= start; });
                QVERIFY(end > start && (openUntil.empty() || end <= openUntil.back()));
                openUntil.push_back(end);
                deepest = std::max(deepest, openUntil.size());
            }
        }
        QCOMPARE(deepest, 3U);
    }

    void csvHasARowForEachIteration()
    {
        const QStringList rows = QString::fromStdString(csvTable(profileWithAHitch())).trimmed().split("\r\n");
        QCOMPARE(rows.size(), 42);
        QVERIFY(rows[0].endsWith(R"csv(,"growing (us)","walking (us)","steps")csv"));
        QCOMPARE(rows[1], R"(update,"simulation",0.000000,0,1,30,15,0,5,10,3)");
    }

    void namesLikeFormulasStayText()
    {
        QCOMPARE(csvText("=1+1"), R"("'=1+1")");
        QCOMPARE(csvText("@a \"b\", c"), R"("'@a ""b"", c")");
        QCOMPARE(csvText("re-route"), R"("re-route")");
    }

    void limitsAreRead()
    {
        QCOMPARE(*parseLimit("tick_us.p95=0.5"), (Limit{"tick_us.p95", 0.5}));
        for (const char* bad : {"tick_us", "=1", "a=", "a=1x", "a=nan"}) {
            QVERIFY(!parseLimit(bad));
        }
        const Result<Budget> budget = parseBudget("tick_us.p95 = 100\n[phases.'scene pass']\nmax = 2.5", "b.toml");
        QCOMPARE(limitOn(*budget, "tick_us.p95"), 100.0);
        QCOMPARE(limitOn(*budget, "phases.scene pass.max"), 2.5);
        QCOMPARE(parseBudget("\na.b = 'x'", "b.toml").error().english(),
                 "b.toml:2: the limit on 'a.b' must be a number");
        QVERIFY(parseBudget("[", "b.toml").error().english().starts_with("b.toml:1:"));
    }

    void profilesAreComparedOverTheTicksThatTheyShare()
    {
        const Comparison comparison = compare(steadyProfile(40, 10), steadyProfile(90, 16));
        QCOMPARE(comparison.endTick, 40);
        QVERIFY(comparison.isProvenSame() && comparison.isSameMachine);
        QCOMPARE(comparison.updates.phases.at(0).name, "walking");
        QCOMPARE(comparison.updates.phases[0].after - comparison.updates.phases[0].before, 6.0);
    }

    void costsAreDividedByCitizensOrByACounter()
    {
        Recording small;
        Recording large;
        addUpdates(small, 40, {.walkingUs = 15, .steps = 3, .population = 30});
        addUpdates(large, 40, {.walkingUs = 300, .steps = 60, .population = 300});
        const Profile before = profileOf(small);
        const Profile after = profileOf(large);
        const auto changesPer = [&](const Divisor& divisor) {
            return changesOf({before, IterationKind::Update, ticksOf(before)},
                             {after, IterationKind::Update, ticksOf(after)}, divisor);
        };
        const TrackChanges perCitizen = changesPer({Divisor::Kind::Citizen});
        QCOMPARE(perCitizen.phases.at(0).before, 0.5);
        QCOMPARE(perCitizen.phases.at(0).after, 1.0);
        QCOMPARE(perCitizen.counters.at(0).after, 0.2);
        const std::vector<Change> perStep = changesPer({Divisor::Kind::Counter, "steps"}).phases;
        const Change& walking = *std::ranges::find(perStep, "walking", &Change::name);
        QVERIFY(walking.before == 5 && walking.after == 5);
        QVERIFY(changesPer({Divisor::Kind::Counter, "no such counter"}).phases.empty());
    }

    void aCurveOfFewPointsKeepsASpikeAtItsTick()
    {
        Recording recording;
        addUpdates(recording, 1234);
        addUpdates(recording, 1, {.walkingUs = 9000});
        addUpdates(recording, 1765);
        const Profile profile = profileOf(recording);
        const std::vector<TickCost> costs =
            worstCosts({profile, IterationKind::Update, ticksOf(profile)}, {Measure::Kind::Phase, "walking"}, {}, 10);
        QCOMPARE(costs.size(), 10U);
        QVERIFY(costs[4].tick == 1234 && costs[4].cost == 9000 && costs[5].cost == 10);
    }

    void aHistogramOfCountsHasWholeBins()
    {
        QCOMPARE(histogramOfCounts({0, 0, 2}, 48).counts, (std::vector{2, 0, 1}));
        QCOMPARE(histogramOfCounts({0}, 48).counts, std::vector{1});
        const Histogram wide = histogramOfCounts({0, 2, 3, 9}, 4);
        QVERIFY(wide.binWidth == 3 && wide.counts == (std::vector{2, 1, 0, 1}));
    }

    void differentHashesDisproveSameness()
    {
        const Comparison comparison = compare(steadyProfile(40, 10), steadyProfile(40, 10, 2));
        QCOMPARE(comparison.firstDifferentTick, 30);
        QVERIFY(!comparison.isProvenSame());
    }

    void aDifferenceWithinTheNoiseIsNotReal()
    {
        const auto wholeVerdict = [](std::initializer_list<double> runs) {
            std::vector<TrackChanges> changes;
            for (const double walkingUs : runs) {
                changes.push_back(compare(steadyProfile(40, 10), steadyProfile(40, walkingUs)).updates);
            }
            return weigh(changes).at(0);
        };
        QVERIFY(wholeVerdict({13.9, 14, 14.1}).isReal());
        QVERIFY(!wholeVerdict({10, 14, 18}).isReal());
    }
};
STEADING_SUITE(ProfileFormatsTest);

} // namespace steading::profile::profile_formats_test

#include "profile_formats_test.moc"
