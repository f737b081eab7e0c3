// Measures what only a live window shows, each in a process of its own. `./dev bench window` reads what it prints.
#include "app/desktop/application.h"
#include "game/profile/recorder.h"
#include "game/profile/recording.h"
#include "tests/app/desktop/driven_window.h"
#include "tests/drivers/resident_memory.h"

#include <QDockWidget>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QOpenGLWidget>
#include <fmt/core.h>

#include <set>

namespace steading::desktop {
namespace {

constexpr int millisecondsToSettle = 10'000;
constexpr int millisecondsMeasured = 30'000;

class EmptyView : public QOpenGLWidget {
    void paintGL() override { context()->functions()->glClear(GL_COLOR_BUFFER_BIT); }
};

/// Unlike QTest::qWait, it does not sleep between events.
void runFor(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

void meterEmptyWindow()
{
    QMainWindow window;
    window.setCentralWidget(new EmptyView);
    window.resize(1280, 720);
    window.show();
    runFor(2000);
    fmt::print("resident {}\n", residentMebibytes());
}

/// At unlimited speed the profiler's ring and the keyframes fill in this time.
void meterMemory(DrivenWindow& window)
{
    window.context().send(protocol::SetSpeed{protocol::unlimitedSpeed});
    runFor(millisecondsMeasured);
    const std::int64_t history = profile::currentRecording()->read(
        [](const profile::Profile& timings) { return timings.memoryBytes.at("keyframes"); });
    fmt::print("resident {}\n", residentMebibytes() - static_cast<double>(history) / (1 << 20));
}

/// Docked, they would cover one another, so each floats in its own part of the screen.
std::set<std::string, std::less<>> showEveryDock(DrivenWindow& window)
{
    std::set<std::string, std::less<>> phases;
    int place = 0;
    for (QDockWidget* dock : window.findChildren<QDockWidget*>()) {
        dock->setFloating(true);
        dock->setGeometry(1280 + place % 5 * 510, place / 5 * 420, 500, 400);
        dock->show();
        phases.emplace(qobject_cast<Panel*>(dock->widget())->phase());
        ++place;
    }
    return phases;
}

struct Totals {
    double frames = 0;
    double docksUs = 0;
    double updates = 0;
    double reportsUs = 0;
};

void meterDocks(DrivenWindow& window)
{
    const auto phases = showEveryDock(window);
    window.context().selection().select("citizens[0]");
    window.context().send(protocol::SetSpeed{10});
    const auto totalsOf = [&](const profile::Profile& timings) {
        const auto beatsOf = [](const profile::Track& track) {
            return static_cast<double>(track.forgotten + track.beats.size());
        };
        Totals totals{.frames = beatsOf(timings.frames), .updates = beatsOf(timings.updates)};
        for (const profile::BeatKind kind : profile::beatKinds) {
            for (const auto& phase : timings.track(kind).phases) {
                totals.docksUs += phases.contains(phase.name) ? phase.total : 0;
                totals.reportsUs += phase.name == "reports" ? phase.total : 0;
            }
        }
        return totals;
    };
    runFor(millisecondsToSettle);
    const Totals before = profile::currentRecording()->read(totalsOf);
    runFor(millisecondsMeasured);
    const Totals after = profile::currentRecording()->read(totalsOf);
    const double frames = after.frames - before.frames;
    fmt::print("docks {}\nframes a second {}\nmilliseconds a frame {}\nreports {}\n", phases.size(),
               frames * 1000 / millisecondsMeasured, (after.docksUs - before.docksUs) / frames / 1000,
               (after.reportsUs - before.reportsUs) / (after.updates - before.updates) / 1000);
}

} // namespace
} // namespace steading::desktop

int main(int argc, char** argv)
{
    using namespace steading::desktop;
    const PrivateHome home;
    MainWindow::prepareApplication();
    Application application(argc, argv);
    steading::theme::apply(application);
    const QString what = QApplication::arguments().value(1);
    if (what == u"empty") {
        meterEmptyWindow();
        return 0;
    }
    DrivenWindow window({.play = {.start = {.town = "large"}}, .startGiven = true, .layout = "play"});
    if (!window.open())
        return 1;
    what == u"memory" ? meterMemory(window) : meterDocks(window);
}
