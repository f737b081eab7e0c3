#include "game/history/files/game_file.h"
#include "tests/app/cli/program.h"
#include "tests/runner/suite.h"

#include <QDir>
#include <QDirIterator>
#include <QTest>
#include <unistd.h>

namespace steading::outputs_test {

/// No output replaces an input or another output, and none is found to be unwritable only after the work.
class OutputsTest : public QObject, Program {
    Q_OBJECT

    std::filesystem::path at(const QString& name) const { return pathOf(name).toStdString(); }
    history::GameFile gameIn(const QString& name) const { return *history::readGameFile(at(name)); }

    QMap<QString, QByteArray> everyFile() const
    {
        QMap<QString, QByteArray> files;
        for (QDirIterator entry(pathOf("."), QDir::Files, QDirIterator::Subdirectories); entry.hasNext();) {
            const QString name = QDir(pathOf(".")).relativeFilePath(entry.next());
            files[name] = read(name);
        }
        return files;
    }

private slots:
    void initTestCase()
    {
        write("branches.txt", "wait 50\nbookmark here\nseek 20\ntarget log 5\nwait 50\n");
        QCOMPARE(call("run --seed 1 --script branches.txt --save mine.steading").status, 0);
        QCOMPARE(call("run --seed 2 --ticks 9 --save other.steading").status, 0);
        QCOMPARE(call("run --seed 1 --no-rewind --ticks 50 --history-mb 9 --save iron.steading").status, 0);
        QCOMPARE(call("bench --seed 1 --ticks 9 --profile-out old.profile").status, 0);
        std::filesystem::create_symlink("mine.steading", at("soft"));
        std::filesystem::create_hard_link(at("mine.steading"), at("hard"));
        std::filesystem::create_symlink("new", at("dangling"));
        std::filesystem::create_directory_symlink("..", at("up"));
        write("notes.txt", "precious");
        write("budget.toml", "");
        write("mod/a.toml", "");
        write("film/000002.png", "a heightmap");
        write("cut.start.steading", read("other.steading"));
        write("crash/orders.journal", "");
        write("crash/0.steading", read("mine.steading"));
    }

    void isRefusedBeforeAnyWork_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("said");
        const auto row = [](const char* arguments, const char* said, const char* script = "") {
            QTest::addRow("%s (%s)", arguments, script) << arguments << script << said;
        };
        const char* const scripted = "run --seed 1 --script s.txt";
        row("run --seed 1 --script s.txt --save absent/a", "absent/a: cannot write");
        row("run --seed 1 --script s.txt --record mod", "mod: cannot write");
        row("run --seed 1 --script s.txt --save notes.txt/a", "notes.txt/a: cannot write");
        row("run --seed 1 --heightmap none.png --save absent/a", "absent/a: cannot write");
        row("bench --seed 1 --script s.txt --csv absent/a", "absent/a: cannot write");
        row("bench-history --seed 1 --script s.txt --save absent/a", "absent/a: cannot write");
        row("capture --seed 1 --script s.txt --frames notes.txt/a", "notes.txt/a: cannot write");
        row("verify mine.steading --junit absent/a", "absent/a: cannot write");
        row("renew mine.steading --out new --script absent/a", "absent/a: cannot write");

        row("run --seed 1 --script s.txt --save ./mod/../s.txt", "that --script reads");
        row("run --seed 1 --save new --record dangling", "that --save writes");
        row("run --seed 1 --rules mod --save mod/a.toml", "that --rules reads");
        row("run --seed 1 --heightmap notes.txt --record notes.txt", "that --heightmap reads");
        row("run --load crash/orders.journal --save crash/0.steading", "that --load reads");
        row("run --load crash/orders.journal --save crash/orders.journal", "that --load reads");
        row("bench --load mine.steading --ticks 1 --trace hard", "that --load reads");
        row("bench --seed 1 --ticks 1 --budget budget.toml --csv budget.toml", "that --budget reads");
        row("bench --seed 1 --ticks 1 --against old.profile --profile-out old.profile", "that --against reads");
        row("bench --seed 1 --ticks 1 --trace new --csv new", "that --trace writes");
        row("capture --seed 1 --out new --wav new", "that --out writes");
        row("capture --seed 1 --out film/000001.png --frames film", "that --out writes");
        row("capture --heightmap film/000002.png --frames film", "that --heightmap reads");
        row("verify mine.steading --junit soft", "that verify reads");
        row("export mine.steading --script soft", "soft: --script would write over");
        row("export mine.steading --out new --script new", "that --out writes");
        row("trim mine.steading --to 9 --out hard", "hard: --out would write over");
        row("shrink mine.steading --expect tick<9 --out mine.steading", "mine.steading: --out would write over");
        row("trim mine.steading --from 9 --script cut.txt", "cut.start.steading");
        row("trim mine.steading --from 9 --script a.txt --out a.start.steading", "that --out writes");
        row("trim iron.steading --to 9 --out new", "without rewinding");
        row("shrink iron.steading --expect tick<9 --out new", "without rewinding");

        row("run --load mine.steading --script s.txt --save soft", "that --load reads", "load other.steading");
        row(scripted, "that s.txt:2 reads", "load mine.steading\nload other.steading\nsave mine.steading");
        row("run --seed 1 --script s.txt --record new", "that s.txt:2 writes", "save new");
        row("capture --seed 1 --script s.txt --out new", "that s.txt:2 writes", "screenshot new");
        row(scripted, "s.txt:2: absent/a: cannot write", "save absent/a");
        row(scripted, "s.txt:2: absent: cannot read", "load absent");
        row(scripted, "no save or replay", "save notes.txt");
        row(scripted, "no save or replay", "record s.txt");
        row("capture --seed 1 --script s.txt", "no PNG", "screenshot mine.steading");
        for (const char* escape : {"save ../a", "record /tmp/a", "save up/a", "save absent/../up/a"})
            row(scripted, "outside the working folder", escape);
    }

    void isRefusedBeforeAnyWork()
    {
        QFETCH(const QString, arguments);
        QFETCH(const QString, script);
        QFETCH(const QString, said);
        write("s.txt", "print population\n" + script.toUtf8());
        const auto before = everyFile();
        const Outcome outcome = call(arguments);
        QVERIFY2(outcome.refuses(qPrintable(said)), qPrintable(outcome.errors));
        QVERIFY(!outcome.errors.contains("population:") && outcome.output.isEmpty());
        QVERIFY(everyFile() == before);
    }

    void aWriteProtectedFileOrFolderIsRefused()
    {
        if (::geteuid() == 0)
            QSKIP("root may write anywhere");
        QVERIFY(callAfter("mkdir -m 555 shut", "run --seed 1 --save shut/a").refuses("Permission denied"));
        QVERIFY(callAfter("touch kept; chmod 444 kept", "run --seed 1 --save kept").refuses("Permission denied"));
    }

    void aSaveHasHistoryOnlyIfTheGameHas()
    {
        QCOMPARE(gameIn("mine.steading").tree.branches.size(), 2U);
        QVERIFY(gameIn("other.steading").keyframes.empty());
    }

    void aGameWrittenOverItsOwnFileKeepsAll_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("script");
        QTest::newRow("--save") << "--load own --save own" << "wait 5";
        QTest::newRow("--record") << "--load own --record ./own" << "wait 5";
        QTest::newRow("record") << "--seed 2" << "load own\nwait 5\nrecord own";
        QTest::newRow("by way of another") << "--load own --save own" << "save point\nwait 9\nload point\nwait 5";
    }

    void aGameWrittenOverItsOwnFileKeepsAll()
    {
        QFETCH(const QString, arguments);
        QFETCH(const QString, script);
        history::GameFile old = gameIn("mine.steading");
        old.kind = history::FileKind::Replay;
        old.thumbnail = {1, 2};
        old.profile = "timings";
        old.report = {3};
        QVERIFY(history::writeGameFile(at("own"), old));
        write("s.txt", script.toUtf8());
        const Outcome outcome = call("run --script s.txt " + arguments);
        QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));

        const history::GameFile now = gameIn("own");
        QCOMPARE(now.state.tick.value, 75U);
        QCOMPARE(now.tree.branches.size(), 2U);
        QCOMPARE(now.record.bookmarks.size(), 1U);
        QVERIFY(now.kind == old.kind && now.thumbnail == old.thumbnail);
        QVERIFY(now.profile == old.profile && now.report == old.report);
    }

    void aTownThatAScriptSavesOverCanBeRewound()
    {
        write("plain", read("other.steading"));
        write("s.txt", "load plain\ndemolish 0 0 255 255\nwait 9\nsave plain\n");
        QCOMPARE(call("run --seed 1 --script s.txt").status, 0);
        QCOMPARE(call("run --load plain --at 9 --json").json().value("hash"),
                 call("run --load other.steading --json").json().value("hash"));
    }

    void whatIsRunTwiceWorksTwice_data()
    {
        QTest::addColumn<QString>("arguments");
        for (const char* arguments :
             {"run --seed 3 --save twice", "run --seed 3 --script twice.txt --record second",
              "trim mine.steading --from 9 --script twice.script", "renew renewed.steading --out renewed.steading"})
            QTest::newRow(arguments) << arguments;
        write("twice.txt", "save first\nwait 5\nsave first\nload other.steading\nsave first\nrecord second\n");
        write("renewed.steading", read("mine.steading"));
    }

    void whatIsRunTwiceWorksTwice()
    {
        QFETCH(const QString, arguments);
        for (int round = 0; round < 2; ++round) {
            const Outcome outcome = call(arguments);
            QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
        }
    }

    void aScriptWritesElsewhereOnlyWithLeave()
    {
        write("out/town", read("other.steading"));
        write("in/s.txt", "save ../out/town\ntry save ../beyond\ntry save ../out/notes\n");
        write("out/notes", "precious");
        QCOMPARE(call("run --seed 1 --allow-writes . --allow-writes ../out --script s.txt", pathOf("in")).status, 0);
        QCOMPARE(gameIn("out/town").state.tick.value, 0U);
        QVERIFY(!QFile::exists(pathOf("beyond")));
        QCOMPARE(read("out/notes"), "precious");
        QVERIFY(call("run --seed 1 --allow-writes absent").refuses("absent"));
    }

    void aScriptLeavesASaveThatAPersonMade()
    {
        history::GameFile saved = gameIn("mine.steading");
        saved.thumbnail = {1};
        QVERIFY(history::writeGameFile(at("quick"), saved));
        write("s.txt", "save quick\n");
        QVERIFY(call("run --seed 1 --script s.txt").refuses("saved from the window"));
        QCOMPARE(call("run --seed 1 --script s.txt --allow-writes .").status, 0);
    }

    void oneScriptCanBeRunOnSeveralSeeds()
    {
        write("s.txt", "save each\n");
        for (const std::uint64_t seed : {1U, 2U}) {
            QCOMPARE(call(QString("run --script s.txt --seed %1").arg(seed)).status, 0);
            QCOMPARE(gameIn("each").state.seed, seed);
        }
    }

    void aBadFileLateInAScriptLosesNoRun()
    {
        write("s.txt", "wait 40\nload notes.txt\n");
        QVERIFY(call("run --seed 1 --script s.txt --save late").refuses("notes.txt"));
        QCOMPARE(gameIn("late").state.tick.value, 40U);
        QVERIFY(call("bench --seed 1 --script s.txt --csv late.csv").refuses("notes.txt"));
        QVERIFY(read("late.csv").count('\n') > 40);
        QVERIFY(call("capture --seed 1 --size 16x16 --quality low --script s.txt --wav late.wav --out late.png")
                    .refuses("notes.txt"));
        QVERIFY(read("late.wav").size() > 44 && read("late.png").startsWith("\x89PNG"));
    }

    void aFileThatCannotBeWrittenDoesNotTakeTheNextWithIt()
    {
        // Room for a script, and not for a replay.
        QVERIFY(callAfter("ulimit -f 4", "export mine.steading --out large --script small").refuses("large"));
        QVERIFY(read("small").startsWith("# steading run --seed 1\n"));
    }

    void anExportedScriptPlaysTheSameGameFromItsFirstLine_data()
    {
        QTest::addColumn<QString>("start");
        QTest::newRow("name") << "--name O\\'Brien' \"$HOME\" #2 \\ '";
        QTest::newRow("option for a name") << "--name=--map";
        QTest::newRow("line break") << "--heightmap \"$(printf 'a\\nwait 9')\"";
        QCOMPARE(call("capture --seed 1 --size 16x16 --quality low --out land.png").status, 0);
        write("a\nwait 9", read("land.png"));
    }

    void anExportedScriptPlaysTheSameGameFromItsFirstLine()
    {
        QFETCH(const QString, start);
        write("s.txt",
              "name \"Farm #2\"\nname_citizen 1 \" #1  a \"\nwait 5\nname a\"b\nset names[0] \" x\"\nwait 5\n");
        const Outcome played = callAfter("true", "run --seed 1 --script s.txt --record named --json " + start);
        QVERIFY2(played.status == 0, qPrintable(played.errors));
        QCOMPARE(call("export named --script \"it's.txt\"").status, 0);
        const QString firstLine = QString::fromUtf8(read("it's.txt")).section('\n', 0, 0);
        const Outcome again = callAfter("true", firstLine.section(' ', 2) + " --script \"it's.txt\" --record b --json");
        QCOMPARE(again.json().value("hash"), played.json().value("hash"));
        QCOMPARE(call("diff named b").status, 0);
    }
};
STEADING_SUITE(OutputsTest);

} // namespace steading::outputs_test

#include "outputs_test.moc"
