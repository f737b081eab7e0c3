// `inspect --figures`, on a town that has just begun its second year.
#include "tests/app/cli/program.h"
#include "tests/runner/suite.h"

#include <QJsonArray>
#include <QTest>

namespace steading::figures_test {
namespace {

qint64 sumOf(const QJsonValue& amounts)
{
    qint64 sum = 0;
    const QJsonObject object = amounts.toObject();
    for (const auto& amount : object) {
        sum += amount.toInteger();
    }
    return sum;
}

} // namespace

class FiguresTest : public QObject, Program {
    Q_OBJECT

    QJsonObject figures(const QString& options = {}) const
    {
        return call("inspect town.steading --figures --json" + options).json();
    }

private slots:
    void initTestCase()
    {
        write("town.txt", "wait 1 months\nworkers forester 0\ntarget firewood 9000\nwait 13 months\n");
        const Outcome played =
            call("run --town small --seed 2 --disasters off --script town.txt --record town.steading");
        QVERIFY2(played.status == 0, qPrintable(played.errors));
    }

    void theYearsOfEachGoodLeaveWhatIsHeld()
    {
        const QJsonObject goods = figures()["goods"].toObject();
        QVERIFY(goods.contains("firewood"));
        for (const auto& entry : goods) {
            const QJsonObject good = entry.toObject();
            const QJsonArray years = good["years"].toArray();
            QCOMPARE(years.size(), 2);
            QCOMPARE(sumOf(years[0]["in"]) + sumOf(years[1]["in"]) - sumOf(years[0]["out"]) - sumOf(years[1]["out"]),
                     good["held"].toInteger());
        }
    }

    void theWorkplacesAddUpToTheirKind()
    {
        const QJsonObject all = figures();
        const QJsonArray workplaces = all["workplaces"].toArray();
        qint64 split = 0;
        for (const auto& entry : workplaces) {
            const QJsonValue year = entry.toObject().value("last_year");
            split += year["made"]["firewood"].toInteger();
            QVERIFY(year.isNull() || sumOf(year["time"]) == 100);
        }
        QVERIFY(split > 0);
        QCOMPARE(split, all["goods"]["firewood"]["years"][0]["in"]["woodcutter"].toInteger());
    }

    void aPlantedBottleneckIsListedButNotBeforeItsTime()
    {
        const char* const planted = "firewood < log: cause held_by_order, harm pressing, kind forester";
        const Outcome late = call("inspect town.steading --figures");
        QVERIFY2(late.output.contains(planted), late.output);
        const Outcome early = call("inspect town.steading --figures --at 9000");
        QVERIFY(early.output.contains("Workplaces") && !early.output.contains(planted));
    }

    void itIsRefusedWithAnotherListingOrWithoutAGame()
    {
        write("notes.txt", "no game");
        QVERIFY(call("inspect town.steading --figures --orders").refuses("--figures"));
        QVERIFY(call("inspect notes.txt --figures").refuses("notes.txt"));
    }
};

STEADING_SUITE(FiguresTest);

} // namespace steading::figures_test

#include "figures_test.moc"
