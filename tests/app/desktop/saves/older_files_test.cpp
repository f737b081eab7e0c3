// Files of an earlier release, and damaged ones, in the window.
#include "app/desktop/saves/saving.h"
#include "app/desktop/settings/stored_settings.h"
#include "game/play/game.h"
#include "game/rules/update.h"
#include "tests/app/desktop/driven_dialogs.h"
#include "tests/runner/suite.h"

#include <QFile>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>

namespace steading::desktop::older_files_test {
namespace {

QString fixture(const char* name)
{
    return qEnvironmentVariable("STEADING_SOURCE") + "/tests/fixtures/format-1/" + name;
}

play::WindowOptions opening(const QString& file, const std::string& layout = "play")
{
    play::WindowOptions options = DrivenWindow::pausedIn(layout);
    options.play.start = {.load = file.toStdString()};
    return options;
}

/// Gives what was said.
QString reply(QMessageBox::StandardButton button)
{
    auto* box = nextDialog<QMessageBox>();
    const QString text = box->text();
    box->button(button)->click();
    return text;
}

bool says(const QWidget& window, const QString& words)
{
    return eventually([&] {
        return std::ranges::any_of(window.findChildren<QLabel*>(), [&](const QLabel* label) {
            return label->isVisible() && label->text().contains(words);
        });
    });
}

} // namespace

class OlderFilesTest : public QObject {
    Q_OBJECT

private slots:
    void init() { PrivateHome::wipe(); }

    void newRulesAreOfferedOnceAndCanBeTakenUpLater()
    {
        {
            DrivenWindow window(opening(fixture("modded.steading")));
            window.show();
            QVERIFY(reply(QMessageBox::No).contains("rules of an earlier release"));
        }
        DrivenWindow window(opening(fixture("modded.steading")));
        QVERIFY(window.open() && window.run("wait 5"));
        QVERIFY(QApplication::activeModalWidget() == nullptr);
        choose(window, "Take up this release's rules…");
        reply(QMessageBox::Yes);
        QVERIFY(says(window, "now has this release's rules") && window.open());

        window.key(Qt::Key_F5);
        QVERIFY(eventually([&] { return !window.frame().play.unsaved; }));
        const auto before = play::Game::start({.load = fixture("modded.steading").toStdString()}, {});
        const auto after = play::Game::start({.load = Saving::lastPlayed().value().file}, {});
        QVERIFY(!hasThisReleasesContent(*before->world().rules) && hasThisReleasesContent(*after->world().rules));
        QVERIFY(after->world().rules->sources.back() == before->world().rules->sources.back());
    }

    void theTimelineShowsAnOlderEpochAndStepsThroughItsKeyframes()
    {
        DrivenWindow window(opening(fixture("branched.steading"), "test"));
        window.show();
        reply(QMessageBox::No);
        QVERIFY(window.open());
        window.context().send(protocol::Seek{Tick::of(150'000)});
        QVERIFY(says(window, "the last before") && says(window, "seen only at its keyframes. Playing on"));
        QVERIFY(says(window, "What happened next cannot be played again"));
        const protocol::TimelineReport timeline = *window.report<protocol::TimelineReport>();
        QCOMPARE(timeline.olderEpochs.size(), 1U);
        QCOMPARE(timeline.olderEpochs.front().to.value, 432'000U);

        const auto here = std::ranges::find(timeline.keyframes, window.frame().play.tick);
        QVERIFY(here != timeline.keyframes.end());
        window.key(Qt::Key_Period);
        QVERIFY(eventually([&] { return window.frame().play.tick == here[1]; }));
        window.key(Qt::Key_Comma);
        QVERIFY(eventually([&] { return window.frame().play.tick == here[0]; }));
        QCOMPARE(window.report<protocol::TimelineReport>()->branches.size(), 2U);
        QVERIFY(window.run("wait 10"));
        QVERIFY(eventually([&] { return window.report<protocol::TimelineReport>()->branches.size() == 3; }));
        QCOMPARE(window.report<protocol::TimelineReport>()->olderEpochs.front().to, here[0]);
    }

    void whatWasLeftOutIsToldUntilItHasBeenRead()
    {
        const QTemporaryDir folder;
        const QString cut = folder.filePath("cut.steading");
        QVERIFY(QFile::copy(fixture("branched.steading"), cut) && QFile::resize(cut, QFile(cut).size() - 1000));
        DrivenWindow window(opening(cut));
        window.show();
        const QString told = reply(QMessageBox::Ok);
        QVERIFY(told.contains("keyframes were left out") && told.contains("The file is unchanged"));
        QVERIFY(reply(QMessageBox::No).contains("earlier release"));
        window.context().send(protocol::SaveGame{.file = cut.toStdString()});
        QVERIFY(says(window, "is not written over"));
    }

    void theSettingsOfRelease1KeepTheirChoicesAndAchievements()
    {
        const QString path = storedSettings().fileName();
        QFile::remove(path);
        QVERIFY(QDir().mkpath(QFileInfo(path).path()) && QFile::copy(fixture("steading.conf"), path));
        const QSettings then(fixture("steading.conf"), QSettings::IniFormat);
        {
            DrivenWindow window(DrivenWindow::pausedIn("play"));
            QVERIFY(window.open() && window.run("wait 5"));
            QVERIFY(!setting::panAtEdges.get());
        }
        QVERIFY(then.allKeys().size() > 40);
        for (const QString& key : then.allKeys())
            QCOMPARE(storedSettings().value(key).toString(), then.value(key).toString());
    }
};
STEADING_SUITE(OlderFilesTest);

} // namespace steading::desktop::older_files_test

#include "older_files_test.moc"
