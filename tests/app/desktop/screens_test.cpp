#include "app/desktop/saves/load_dialog.h"
#include "app/desktop/saves/saving.h"
#include "app/desktop/screens/map_preview.h"
#include "app/desktop/view/game_view.h"
#include "game/goals/scenarios.h"
#include "game/play/files/saves_folder.h"
#include "game/protocol/hud_report.h"
#include "game/scene/scene.h"
#include "panels/words/text.h"
#include "tests/app/desktop/driven_dialogs.h"
#include "tests/runner/suite.h"

#include <QAccessible>
#include <QCheckBox>
#include <QComboBox>
#include <QDockWidget>
#include <QDropEvent>
#include <QHeaderView>
#include <QInputDialog>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QScrollBar>
#include <QSpinBox>
#include <QTabBar>
#include <QTextEdit>

#include <algorithm>

namespace steading::desktop::screens_test {
namespace {

const play::WindowOptions noArguments{.quality = "low"};

bool isOnTheTitle(const DrivenWindow& window)
{
    return window.part("newTown")->isVisible();
}

bool drop(DrivenWindow& window, const QString& file)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(file)});
    QDragEnterEvent enter({200, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &enter);
    QDropEvent dropped({200, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
    return enter.isAccepted() && QApplication::sendEvent(&window, &dropped);
}

/// The controls that a screen reader could not name. Those inside another control go by its name.
QStringList namelessIn(const QWidget& top)
{
    const auto isControl = [](const QObject* object) {
        return qobject_cast<const QAbstractButton*>(object) || qobject_cast<const QLineEdit*>(object) ||
               qobject_cast<const QComboBox*>(object) || qobject_cast<const QAbstractSpinBox*>(object) ||
               qobject_cast<const QAbstractSlider*>(object) || qobject_cast<const QAbstractItemView*>(object) ||
               qobject_cast<const QTextEdit*>(object) || qobject_cast<const QTabBar*>(object);
    };
    QStringList nameless;
    for (QWidget* widget : top.findChildren<QWidget*>()) {
        QString path;
        bool inner = qobject_cast<QScrollBar*>(widget) || qobject_cast<QTabBar*>(widget) || !widget->isVisible();
        for (const QObject* outer = widget->parent(); outer != nullptr; outer = outer->parent()) {
            inner = inner || isControl(outer);
            path += u'<' + outer->objectName();
        }
        if (isControl(widget) && !inner) {
            // Qt names a combo box after its choice, which does not say what is being chosen.
            const QAccessibleInterface* face = QAccessible::queryAccessibleInterface(widget);
            const bool named = qobject_cast<QComboBox*>(widget) != nullptr
                                   ? !widget->accessibleName().isEmpty() || !face->relations(QAccessible::Label).empty()
                                   : !face->text(QAccessible::Name).isEmpty();
            if (!named) {
                nameless << widget->metaObject()->className() + path;
            }
        }
    }
    return nameless;
}

} // namespace

class ScreensTest : public QObject {
    Q_OBJECT

private slots:
    void init() { PrivateHome::wipe(); }

    void aFailureOfSomethingElseIsNotTakenForThatOfAStart()
    {
        DrivenWindow window(noArguments);
        window.show();
        QVERIFY(eventually([&] { return isOnTheTitle(window); }));
        bool failed = false;
        const QObject listener;
        connect(&window.context(), &PanelContext::received, &listener, [&](const protocol::Notification& message) {
            if (std::holds_alternative<protocol::StartProgress>(message) && !std::exchange(failed, true)) {
                window.context().deliver(protocol::Failure{Message::verbatim("of no request")});
            }
        });
        window.found({.seed = 1});
        QVERIFY(eventually([&] { return window.part("homes") != nullptr && window.part("homes")->isVisible(); }));
        QVERIFY(failed && window.findChild<QMessageBox*>() == nullptr);
    }

    void theMapFollowsTheFieldsAndIsTheValleyThatIsFounded()
    {
        DrivenWindow window(noArguments);
        window.show();
        QVERIFY(window.click("newTown"));
        QDialog* dialog = nextDialog();
        const auto* preview = dialog->findChild<MapPreview*>();
        const auto map = [&] { return eventually([&] { return preview->settled(); }) ? preview->map() : QImage(); };
        const auto field = [&](const char* name) { return dialog->findChild<QLineEdit*>(name); };
        field("seed")->setText("1");
        const QImage first = map();
        QCOMPARE(first.width(), 256);
        field("seed")->setText("2");
        const QImage second = map();
        QVERIFY(second != first);
        QTest::keyClick(dialog->findChild<QComboBox*>("terrain"), Qt::Key_Down);
        const QImage mountains = map();
        QVERIFY(mountains != second);

        const QTemporaryDir folder;
        field("heightmap")->setText(folder.filePath("<b>land.png"));
        QVERIFY(map().isNull());
        QVERIFY(dialog->findChild<QLabel*>("caption")->text().contains("<b>land.png"));
        QTest::keyClick(dialog, Qt::Key_Return);
        QVERIFY(dialog->isVisible());
        QVERIFY(first.save(folder.filePath("<b>land.png")));
        QTest::keyClick(dialog->findChild<QComboBox*>("map"), Qt::Key_Down);
        QCOMPARE(map().width(), 384);
        const QImage shaped = map();

        std::vector<int> percentages;
        connect(&window.context(), &PanelContext::received, &window, [&](const protocol::Notification& message) {
            if (const auto* progress = std::get_if<protocol::StartProgress>(&message)) {
                percentages.push_back(progress->percent);
            }
        });
        QTest::keyClick(dialog->findChild<QCheckBox*>("noRewind"), Qt::Key_Space);
        QTest::keyClick(dialog, Qt::Key_Return);
        QVERIFY(window.open());
        QVERIFY(percentages.size() >= 4 && std::ranges::is_sorted(percentages));
        QVERIFY(window.frame().play.noRewind);
        QCOMPARE(window.frame().scene->mapSide, 384);
        int wet = 0;
        int agreed = 0;
        for (const Cell cell : Area{{}, {383, 383}}) {
            if (const QColor colour = shaped.pixelColor(cell.x, cell.y); colour.blue() > colour.red() + 40) {
                ++wet;
                agreed += window.frame().scene->surfaceAt(scene::middleOf({cell, cell})) < 0.1F ? 1 : 0;
            }
        }
        QVERIFY(wet > 1000 && agreed > wet * 95 / 100);
    }

    void aScenarioIsChosenByKeysAloneAndLeftForTheTitle()
    {
        DrivenWindow window(noArguments);
        window.show();
        window.activateWindow();
        QVERIFY(eventually([&] { return window.part("newTown")->hasFocus(); }));
        window.key(Qt::Key_Down);
        window.key(Qt::Key_Return);
        QDialog* dialog = nextDialog();
        QTest::keyClick(dialog->focusWidget(), Qt::Key_Down);
        QTest::keyClick(dialog->focusWidget(), Qt::Key_Return);
        QVERIFY(window.open());
        window.key(Qt::Key_Space);
        QVERIFY(eventually([&] { return window.frame().play.paused; }));
        window.key(Qt::Key_F5);
        QVERIFY(eventually([&] { return !play::listSaves(Saving::folder()).empty(); }));
        QCOMPARE(play::listSaves(Saving::folder()).front().scenario, goals::builtInScenarios().at(1).key);
        QVERIFY(eventually([&] { return !window.frame().play.unsaved; }));

        window.key(Qt::Key_F4);
        choose(window, "Back to the title screen");
        QVERIFY(eventually([&] { return isOnTheTitle(window) && !window.frame().play.paused; }));
        QVERIFY(window.part("continue")->isVisible());
        QVERIFY(std::ranges::none_of(window.findChildren<QDockWidget*>(), &QWidget::isVisible));
        // The town behind the title is nobody's, so quitting does not ask about it.
        window.close();
        QVERIFY(eventually([&] { return window.isHidden(); }));
    }

    void savesAreRenamedDeletedAndDropped()
    {
        DrivenWindow window(DrivenWindow::pausedIn("play"));
        QVERIFY(window.open());
        const QDir folder(Saving::folder());
        QVERIFY(window.run("wait 7\nsave " + folder.filePath("old.steading").toStdString() + "\nwait 2"));
        window.key(Qt::Key_F5);
        QVERIFY(eventually([&] { return play::listSaves(Saving::folder()).size() == 2; }));
        QVERIFY(eventually([&] { return !window.frame().play.unsaved; }));

        window.key(Qt::Key_O, Qt::ControlModifier);
        auto* browser = nextDialog<LoadDialog>();
        QVERIFY(eventually([&] { return browser->settled(); }));
        auto* list = browser->findChild<QListWidget*>("saves");
        list->setCurrentItem(list->findItems("quick save", Qt::MatchContains).at(0));
        const auto renameTo = [&](const QString& name) {
            browser->findChild<QPushButton*>("rename")->click();
            auto* input = nextDialog<QInputDialog>();
            input->setTextValue(name);
            input->accept();
        };
        for (const char* taken : {"old", "mine.auto1"}) {
            renameTo(taken);
            QVERIFY(nextDialog<QMessageBox>()->text().contains(taken));
            nextDialog<QMessageBox>()->accept();
        }
        renameTo("../<i>new");
        QVERIFY(folder.exists("..-<i>new.steading") && folder.exists("old.steading"));
        QVERIFY(list->currentItem()->text().startsWith("..-<i>new"));
        browser->findChild<QPushButton*>("delete")->click();
        nextDialog<QMessageBox>()->button(QMessageBox::Yes)->click();
        QCOMPARE(play::listSaves(Saving::folder()).size(), 1U);
        QCOMPARE(list->count(), 1);
        browser->reject();

        QVERIFY(drop(window, folder.filePath("missing.steading")));
        QVERIFY(eventually([&] { return window.part("loadingScreen")->isHidden(); }));
        QCOMPARE(window.frame().play.tick, Tick{9});
        QVERIFY(drop(window, folder.filePath("old.steading")));
        QVERIFY(eventually([&] { return window.frame().play.tick == Tick{7}; }));
    }

    void theTitleSaysWhyAFileCannotBeOpenedAndProfilesATownAtAClick()
    {
        DrivenWindow window(noArguments);
        window.show();
        QVERIFY(eventually([&] { return isOnTheTitle(window); }));
        QVERIFY(drop(window, qEnvironmentVariable("STEADING_SOURCE") + "/LICENSE"));
        QVERIFY(nextDialog<QMessageBox>()->text().contains("LICENSE"));
        nextDialog<QMessageBox>()->accept();

        QVERIFY(window.click("load"));
        nextDialog()->findChild<QPushButton*>("readyTowns")->menu()->actions().first()->trigger();
        QVERIFY(window.open());
        QCOMPARE(window.frame().hud->population / 10, 3);
        QVERIFY(window.part("phases")->isVisible());
    }

    void everyControlHasAnAccessibleName()
    {
        DrivenWindow window(DrivenWindow::pausedIn("play"));
        QVERIFY(window.open());
        QStringList nameless = namelessIn(window);
        for (QDockWidget* dock : window.findChildren<QDockWidget*>()) {
            emit window.context().reveal(dock->objectName());
            // Until its report has come, a dock may show controls that have no words yet.
            const Tick before = window.frame().play.tick;
            window.context().send(protocol::Step{protocol::StepUnit::Tick});
            QVERIFY(eventually([&] { return window.frame().play.tick > before; }));
            window.context().presentNow();
            nameless << namelessIn(*dock->widget());
            dock->close();
        }
        for (const char* command :
             {"New town…", "Scenarios…", "Load…", "Settings…", "Sound…", "Achievements…", "How to play"}) {
            choose(window, QString::fromUtf8(command));
            QDialog* dialog = nextDialog();
            nameless << namelessIn(*dialog);
            for (QTabBar* tabs : dialog->findChildren<QTabBar*>()) {
                for (int page = 0; page < tabs->count(); ++page) {
                    tabs->setCurrentIndex(page);
                    nameless << namelessIn(*dialog);
                }
            }
            dialog->reject();
        }
        QVERIFY2(nameless.isEmpty(), qPrintable(nameless.join(u'\n')));
    }
};
STEADING_SUITE(ScreensTest);

} // namespace steading::desktop::screens_test

#include "screens_test.moc"
