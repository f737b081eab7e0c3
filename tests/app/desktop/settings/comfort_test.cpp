// The palette, the text size and reduced motion, chosen in the real window; and a home's style, on its card.
#include "app/desktop/settings/stored_appearance.h"
#include "app/desktop/settings/stored_settings.h"
#include "app/desktop/view/game_view.h"
#include "app/desktop/view/overlays.h"
#include "game/protocol/reports/card.h"
#include "game/scene/scene.h"
#include "tests/app/desktop/driven_window.h"
#include "tests/runner/suite.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QPointer>

#include <map>

namespace steading::desktop::comfort_test {
namespace {

/// Presses a key on a control of the settings, and waits for the dialog that is made in its place.
bool change(DrivenWindow& window, const char* control, Qt::Key key)
{
    const QPointer<QWidget> before = window.part(control);
    QTest::keyClick(before, key);
    return eventually([&] { return before.isNull() && window.part(control) && window.part(control)->isVisible(); });
}

std::map<QString, int> textSizesIn(const QWidget& window)
{
    std::map<QString, int> sizes;
    for (const QLabel* label : window.findChildren<QLabel*>())
        if (label->isVisible() && !label->text().isEmpty())
            sizes[label->text()] = label->fontInfo().pixelSize();
    return sizes;
}

} // namespace

class ComfortTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup()
    {
        PrivateHome::wipe();
        applyStoredAppearance();
    }

    void eachChoiceActsAtOnceAndIsKept()
    {
        DrivenWindow window(DrivenWindow::pausedIn("play"));
        QVERIFY(window.open());
        const std::map<QString, int> usualSizes = textSizesIn(window);
        const QColor usualSoil = patchColour(protocol::MapOverlay::Soil, 100);
        const scene::Colour usualGhost = sceneColour(theme::Role::Good, 255);
        window.showSettings();

        QVERIFY(change(window, "palette", Qt::Key_Down));
        QVERIFY(patchColour(protocol::MapOverlay::Soil, 100) != usualSoil);
        QVERIFY(sceneColour(theme::Role::Good, 255) != usualGhost);

        QVERIFY(change(window, "textSize", Qt::Key_Down) && change(window, "textSize", Qt::Key_Down));
        QVERIFY(usualSizes.size() >= 3);
        QVERIFY(eventually([&] {
            std::map<QString, int> sizes = textSizesIn(window);
            return std::ranges::all_of(usualSizes, [&](const auto& usual) {
                return !sizes.contains(usual.first) || sizes[usual.first] == (usual.second * 130 + 50) / 100;
            });
        }));

        QVERIFY(change(window, "reducedMotion", Qt::Key_Space));
        QVERIFY(storedAppearance() == (theme::Appearance{theme::Palette::RedGreen, 130, true}));
        QVERIFY(theme::appearance() == storedAppearance());
    }

    void withReducedMotionTheCameraJumpsAndDoesNotCircle()
    {
        storeAppearance({.reducedMotion = true});
        DrivenWindow window(DrivenWindow::pausedIn("play"));
        QVERIFY(window.open());
        CameraControl control;
        control.setCircling(true);
        control.camera().glideTo({.x = 90, .y = 70});
        control.advance(0.001F, *window.frame().scene, 1);
        QVERIFY(control.camera().pose() == (scene::CameraPose{.x = 90, .y = 70}) && !control.moving());
    }

    void whatCannotBeReadIsNoChoice()
    {
        storedSettings().setValue("window/palette", "mauve");
        storedSettings().setValue("window/textSize", "huge");
        QVERIFY(storedAppearance() == theme::Appearance{});
        storedSettings().setValue("window/textSize", 100'000);
        QCOMPARE(storedAppearance().textPercent, theme::Appearance::mostTextPercent);
    }

    void aHomesCardChoosesItsStyleAndTheTowns()
    {
        DrivenWindow window(DrivenWindow::pausedIn("play"));
        QVERIFY(window.open() && window.run("build cottage auto"));
        constexpr EntityRef home{EntityKind::Building, 1, 1};
        window.context().selection().select(home);
        const auto shown = [&] {
            const auto report = window.frame().reports.find<protocol::CardReport>({home});
            const auto* card = report ? std::get_if<protocol::BuildingCard>(&report->card) : nullptr;
            return card != nullptr ? card->surroundings.value_or(protocol::SurroundingsCard{})
                                   : protocol::SurroundingsCard{};
        };
        QVERIFY(eventually([&] { return window.part("houseStyle")->isVisible(); }));
        QTest::keyClick(window.part("houseStyle"), Qt::Key_Down);
        QVERIFY(eventually(
            [&] { return shown().style == HouseStyleKind::of(0) && window.part("townStyle")->isEnabled(); }));
        QVERIFY(window.click("townStyle"));
        QVERIFY(eventually([&] { return shown().townStyle == HouseStyleKind::of(0); }));
        window.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(eventually([&] { return !shown().townStyle && shown().style; }));
    }
};
STEADING_SUITE(ComfortTest);

} // namespace steading::desktop::comfort_test

#include "comfort_test.moc"
