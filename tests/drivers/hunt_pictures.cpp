// Goes through the hunts of docs/profiling.md and docs/testing.md in the real window, and takes their pictures. It
// needs a build with the bugs of docs/screenshots/hunts, whose script starts it.
#include "app/desktop/application.h"
#include "app/desktop/settings/stored_settings.h"
#include "panels/dock/work_status.h"
#include "panels/profiler/again/run_again_dock.h"
#include "panels/profiler/hitches/hitches_dock.h"
#include "panels/profiler/widgets/figure_table.h"
#include "tests/app/desktop/driven_window.h"

#include <QAbstractButton>
#include <QDir>
#include <QDockWidget>
#include <QLineEdit>
#include <QTabWidget>
#include <QTreeView>
#include <fmt/format.h>

#include <stdexcept>

namespace steading::desktop {
namespace {

class Hunt {
public:
    Hunt(const char* layout, const QDir& folder)
        : window(
              {.play = {.start = {.seed = 1, .town = "large"}}, .startGiven = true, .layout = layout, .paused = true}),
          m_folder(folder)
    {
        require(window.open(), "the window opens");
        window.resize(1600, 900);
        QTest::qWait(settlingMilliseconds);
    }

    static void require(bool holds, const char* what)
    {
        if (!holds)
            throw std::runtime_error(fmt::format("it is not so that {}", what));
    }

    /// Raises it, and makes it this high.
    QDockWidget& dock(const char* id, int height = 0)
    {
        emit window.context().reveal(id);
        auto* found = window.part<QDockWidget>(id);
        if (height > 0)
            window.resizeDocks({found}, {height}, Qt::Vertical);
        QTest::qWait(settlingMilliseconds);
        return *found;
    }

    void enter(const char* field, const QString& text) const
    {
        auto* line = window.part<QLineEdit>(field);
        line->setText(text);
        QTest::keyClick(line, Qt::Key_Return);
    }

    static void clickRow(QTreeView& table, int row)
    {
        require(eventually([&] { return table.model()->rowCount() > row; }), "a table has its rows");
        const QModelIndex index = table.model()->index(row, 0);
        table.scrollTo(index);
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(index).center());
    }

    static void press(const QWidget& parent, const QString& name)
    {
        for (QAbstractButton* button : parent.findChildren<QAbstractButton*>())
            if ((button->text() == name || button->accessibleName() == name) &&
                eventually([&] { return isWithinReach(*button); }))
                return button->click();
        require(false, qPrintable(name + " can be pressed"));
    }

    void takePicture(const char* name)
    {
        const auto isIdle = [&] {
            QTest::qWait(settlingMilliseconds);
            return !window.frame().play.seekProgress &&
                   std::ranges::none_of(window.findChildren<WorkStatus*>(), &WorkStatus::working);
        };
        require(eventually(isIdle), "the docks come to rest");
        window.context().presentNow();
        require(window.grab().save(m_folder.filePath(name)), "a picture is saved");
    }

    DrivenWindow window;

private:
    static constexpr int settlingMilliseconds = 1500;

    QDir m_folder;
};

void huntTheHitch(const QDir& folder)
{
    Hunt hunt("profile", folder);
    DrivenWindow& window = hunt.window;
    window.context().send(protocol::SetSpeed{10});
    window.context().send(protocol::Play{});
    Hunt::require(eventually([&] { return window.frame().play.tick.value >= 18'000; }), "the town plays");
    window.context().send(protocol::Pause{});
    hunt.dock("culling", 260);
    constexpr int processorColumn = 3;
    auto* hitches = window.part<FigureTable>("hitchTable");
    hitches->sortBy(processorColumn);
    const auto update =
        std::ranges::find(hitches->rows(), "Update", [](const FigureRow& row) { return row.figures[1].text; });
    Hunt::clickRow(*hitches->findChild<QTreeView*>(), static_cast<int>(update - hitches->rows().begin()));
    Hunt::press(*window.findChild<HitchPanel*>(), "Run again");
    auto* again = window.findChild<RunAgainPanel*>();
    Hunt::require(eventually([&] { return again->shownResult().has_value(); }), "Run again answers");
    hunt.dock("runAgain", 440);
    hunt.takePicture("profiling-functions.png");

    again->findChild<QTabWidget*>()->setCurrentIndex(1);
    Hunt::clickRow(*window.part("entityTable")->findChild<QTreeView*>(), 0);
    hunt.dock("runAgain", 300);
    hunt.takePicture("profiling-entities.png");
}

void huntTheLostTool(const QDir& folder)
{
    Hunt hunt("test", folder);
    DrivenWindow& window = hunt.window;
    Hunt::require(window.run("wait 12560"), "the town plays");
    window.context().timeRange().select(Tick::of(0), window.frame().play.tick);
    const QDockWidget& differences = hunt.dock("differences");
    hunt.enter("differencesFilter", "tool.condition");
    Hunt::press(differences, "Compare");
    window.context().askWhy("citizens[8].tool.condition");
    const QDockWidget& why = hunt.dock("why");
    Hunt::press(why, "Earlier");
    hunt.takePicture("testing-why.png");

    Hunt::clickRow(*window.part<QTreeView>("writes"), 1);
    Hunt::press(why, "Go to just before this change");
    Hunt::press(why, "Show the code that wrote it");
    window.resizeDocks({window.part<QDockWidget>("why")}, {720}, Qt::Horizontal);
    hunt.takePicture("testing-line.png");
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
    setting::pauseOnQuestion.set(false);
    try {
        const QDir folder(QApplication::arguments().value(1));
        huntTheHitch(folder);
        huntTheLostTool(folder);
    } catch (const std::runtime_error& error) {
        fmt::print(stderr, "hunt_pictures: {}\n", error.what());
        return 1;
    }
}
