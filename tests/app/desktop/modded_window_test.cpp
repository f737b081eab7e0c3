// The window shows what a mod adds, with no code that knows of it.
#include "tests/app/desktop/driven_window.h"
#include "tests/runner/suite.h"

#include <QTreeView>
#include <qcustomplot.h>

namespace steading::desktop::modded_window_test {

class ModdedWindowTest : public QObject {
    Q_OBJECT

private slots:
    void init() { PrivateHome::wipe(); }

    void theCardTheInspectorAndTheGraphsShowANewNeed()
    {
        play::WindowOptions options = DrivenWindow::pausedIn("play");
        options.play.start = {.seed = 1,
                              .town = "medium",
                              .rulesFolder =
                                  qEnvironmentVariable("STEADING_SOURCE").toStdString() + "/tests/mods/candles"};
        DrivenWindow window(options);
        QVERIFY(window.open() && window.run("grant taper 200\nwait 3 months\nset citizens[0].memories.candles 3"));
        window.context().selection().select(EntityRef::of(EntityKind::Citizen, CitizenId::of(0, 1)));

        const auto cardSays = [&](const QString& line) {
            return std::ranges::any_of(window.part("card")->findChildren<QWidget*>(),
                                       [&](const QWidget* part) { return part->accessibleName().contains(line); });
        };
        QVERIFY(eventually([&] { return cardSays("Candles 50%"); }));

        emit window.context().reveal("inspector");
        const auto* fields = window.part<QTreeView>("fields");
        const auto candles = [&] {
            const QAbstractItemModel* model = fields->model();
            return model->match(model->index(0, 0), Qt::DisplayRole, "candles", 1,
                                Qt::MatchExactly | Qt::MatchRecursive);
        };
        QVERIFY(eventually([&] { return !candles().isEmpty(); }));
        QCOMPARE(candles().front().siblingAtColumn(1).data().toString(), "3");

        emit window.context().reveal("people");
        const auto* plot = window.part("needs")->findChild<QCustomPlot*>();
        QVERIFY(eventually([&] { return plot->graphCount() > 5 && plot->graph(0)->dataCount() >= 3; }));
        const QCPGraph* last = plot->graph(plot->graphCount() - 2); // the forecast's comes after it
        QCOMPARE(last->name(), "Candles");
        QVERIFY(last->dataMainValue(last->dataCount() - 1) > 0);
    }
};
STEADING_SUITE(ModdedWindowTest);

} // namespace steading::desktop::modded_window_test

#include "modded_window_test.moc"
