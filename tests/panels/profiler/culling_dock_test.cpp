#include "panels/profiler/culling/culling_dock.h"
#include "panels/profiler/view_link.h"
#include "panels/profiler/widgets/figure_table.h"
#include "tests/panels/fake_game.h"
#include "tests/panels/profiler/dock_handling.h"
#include "tests/runner/suite.h"

#include <QSlider>
#include <QTabWidget>
#include <QTest>
#include <QTextBrowser>
#include <QToolButton>

namespace steading::culling_dock_test {

using namespace scene;

namespace {

const DrawKey spruceShadow{Pass::Shadow, 0, {DrawKind::Model, 7, 2}};
const DrawKey spruce{Pass::Scene, 0, {DrawKind::Model, 7, 1}};
const DrawKey sky{Pass::Scene, 0, {DrawKind::Sky}};

struct Culling : FakeGame {
    explicit Culling(CullingPanel::Page page)
    {
        stats[Pass::Scene] = {.instances = 900, .instancesDrawn = 200};
        stats.draws = {{spruceShadow, Message::verbatim("spruce"), 9, 90, 40},
                       {spruce, Message::verbatim("spruce"), 5, 250, 700},
                       {sky, Message{"Sky"}, 1, 1, 30}};
        const auto frame = std::make_shared<protocol::Frame>();
        frame->play.paused = false;
        context.publish(frame);
        showDock(panel, {440, 320});
        panel.findChild<QTabWidget*>()->setCurrentIndex(page);
        drawFrame();
    }

    void drawFrame()
    {
        context.presentNow();
        view.noteFrame(stats);
        context.presentNow();
    }

    [[nodiscard]] DrawSettings settings() const
    {
        return view.applySwitches({.quality = Quality::Low}, {EntityKind::Feature});
    }

    FrameStats stats;
    CullingPanel panel{context, view};
};

} // namespace

class CullingDockTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale::c()); }

    void eachPassHasAColumnAndOneThatIsOffHasNoTime()
    {
        Culling culling(CullingPanel::Passes);
        QCOMPARE(rowText(culling.panel, "passTable", 0), "Instances|0 / 0|0 / 0|200 / 900");
        for (const Pass pass : allPasses)
            culling.view.noteGpuTime({pass, 0, 8});
        culling.stats[Pass::Shadow].switchedOff = true;
        culling.stats[Pass::Reflection].gpuMs = culling.stats[Pass::Scene].gpuMs = 2;
        culling.drawFrame();
        QCOMPARE(rowText(culling.panel, "passTable", 5), "GPU|off|2.00 ms|2.00 ms");
    }

    void figuresAreGatheredOnlyWhileTheirPageCanBeSeen()
    {
        Culling culling(CullingPanel::Meshes);
        QVERIFY(culling.settings() == (DrawSettings{.quality = Quality::Low, .statsByMesh = true}));
        culling.panel.findChild<QTabWidget*>()->setCurrentIndex(CullingPanel::Object);
        QVERIFY(culling.settings() == (DrawSettings{.quality = Quality::Low, .traced = {EntityKind::Feature}}));
        culling.panel.setCovered(true);
        culling.drawFrame();
        QVERIFY(!culling.settings().traced);
        culling.panel.setCovered(false);
        culling.drawFrame();
        QVERIFY(culling.settings().traced);
        culling.panel.hide();
        QVERIFY(!culling.settings().traced);
    }

    void theSwitchesFollowTheLinkAlsoInADockThatIsMadeAgain()
    {
        Culling culling(CullingPanel::Passes);
        buttonNamed(culling.panel, "Freeze").click();
        QVERIFY(culling.settings().freezeCulling);
        const CullingPanel again(culling.context, culling.view);
        QVERIFY(buttonNamed(again, "Freeze").isChecked());
        culling.view.restorePicture();
        QVERIFY(!buttonNamed(culling.panel, "Freeze").isChecked());
    }

    void aClickKeysAndTheSliderStepThroughEveryPass()
    {
        Culling culling(CullingPanel::Draws);
        const Inspection& inspection = culling.view.switches().inspection;
        QCOMPARE(rowText(culling.panel, "drawTable", 0), "2|spruce|1|5|250|700");
        clickRow(culling.panel, "drawTable", 0);
        QVERIFY(inspection.lastDraw == spruce);
        QVERIFY(culling.lastId<protocol::Pause>() != protocol::RequestId::None);

        QWidget* table = culling.panel.findChild<FigureTable*>("drawTable")->focusProxy();
        QTest::keyClick(table, Qt::Key_Down);
        QVERIFY(inspection.lastDraw == sky);
        for (int step = 0; step < 3; ++step)
            QTest::keyClick(table, Qt::Key_Left);
        QVERIFY(inspection == (Inspection{Pass::Shadow, Shading::Lit, spruceShadow}));
        QCOMPARE(rowText(culling.panel, "drawTable", 0), "1|spruce|2|9|90|40");

        auto* slider = culling.panel.findChild<QSlider*>();
        slider->setValue(2);
        culling.stats.draws.erase(culling.stats.draws.begin());
        culling.drawFrame();
        QVERIFY(inspection.lastDraw == sky && slider->value() == 1);
        QTest::keyClick(table, Qt::Key_Escape);
        QVERIFY(!inspection.active());
    }

    void anObjectsPageSaysWhichTestLeftItOutAndLeadsToItsDraw()
    {
        Culling culling(CullingPanel::Object);
        const CullCheck outside{CullTest::InView, false, {-12.5F, 2, Side::Top}};
        culling.stats.trace = {
            .chunk = Cell{32, 64},
            .inSight = true,
            .views = {{Pass::Reflection, 0, {{.mesh = "<b>fir", .checks = {outside}}}},
                      {Pass::Scene, 0, {{.mesh = "<b>fir", .level = 1, .drawnBy = spruce.subject}}}}};
        culling.drawFrame();
        auto* page = culling.panel.findChild<QTextBrowser*>();
        for (const char* words : {"Left out: it is outside the frustum.", "Drawn at level 1.", "<b>fir",
                                  "Frustum, top: the middle is 12.5 cells outside, and the bounds reach 2.0."})
            QVERIFY2(page->toPlainText().contains(words), words);
        QTest::keyClick(page, Qt::Key_Tab);
        QTest::keyClick(page, Qt::Key_Return);
        QVERIFY(culling.view.switches().inspection.lastDraw == spruce);
    }
};
STEADING_SUITE(CullingDockTest);

} // namespace steading::culling_dock_test

#include "culling_dock_test.moc"
