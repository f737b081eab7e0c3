#include "tests/app/cli/program.h"
#include "tests/runner/suite.h"

#include <QDir>
#include <QProcess>
#include <QTest>
#include <sys/wait.h>

#include <csignal>

namespace steading::interrupt_test {

/// Ctrl+C, SIGTERM and SIGHUP finish the files that were asked for.
class InterruptTest : public QObject, Program {
    Q_OBJECT

    /// Starts a script that never ends, and waits until it has said that it is under way.
    void start(QProcess& process, const QString& arguments) const
    {
        write("endless.txt", "wait 20\nprint tick\nwait 5000 years\n");
        process.setWorkingDirectory(pathOf("."));
        process.setReadChannel(QProcess::StandardError);
        // A job in a shell's background is started with Ctrl+C ignored.
        process.setChildProcessModifier([] {
            std::signal(SIGINT, SIG_DFL);
            std::signal(SIGHUP, SIG_DFL);
        });
        process.start(qEnvironmentVariable("STEADING_PROGRAM"),
                      QProcess::splitCommand(arguments + " --seed 1 --script endless.txt"));
        for (QByteArray said; !said.contains("tick: 20"); said += process.readAll())
            QVERIFY2(process.waitForReadyRead(-1), said.constData());
    }

    /// Films over an older video, with an ffmpeg that only writes "new".
    void startFilming(QProcess& process, const QString& video) const
    {
        write(video, "old");
        write("tools/ffmpeg", "#!/bin/sh\nfor out; do :; done\nprintf new >\"$out\"\nexec cat >/dev/null\n");
        QVERIFY(QFile::setPermissions(pathOf("tools/ffmpeg"), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner));
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PATH", pathOf("tools") + ':' + environment.value("PATH"));
        process.setProcessEnvironment(environment);
        start(process, "capture --size 16x16 --quality low --video " + video);
    }

    static void send(const QProcess& process, int signal)
    {
        QVERIFY(process.processId() > 0);
        QCOMPARE(::kill(static_cast<pid_t>(process.processId()), signal), 0);
    }

    /// Both arrive before it can do anything. Those of `kill` would be taken for one.
    static void sendTwoSignals(const QProcess& process)
    {
        send(process, SIGSTOP);
        siginfo_t stopped{};
        QCOMPARE(::waitid(P_PID, static_cast<id_t>(process.processId()), &stopped, WSTOPPED | WNOWAIT | __WALL), 0);
        for (const int signal : {SIGINT, SIGTERM})
            QCOMPARE(::sigqueue(static_cast<pid_t>(process.processId()), signal, {}), 0);
        send(process, SIGCONT);
    }

    QStringList entriesOf(const QString& folder) const
    {
        return QDir(pathOf(folder)).entryList(QDir::AllEntries | QDir::NoDotAndDotDot);
    }

    /// What it says as it ends by the signal.
    static QString lastWords(QProcess& process)
    {
        process.waitForFinished(-1);
        return process.exitStatus() == QProcess::CrashExit ? QString::fromUtf8(process.readAll()) : QString();
    }

private slots:
    void aRunIsSavedAndRecorded_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<int>("signal");
        QTest::newRow("Ctrl+C") << "run" << SIGINT;
        QTest::newRow("SIGTERM") << "bench" << SIGTERM;
        QTest::newRow("SIGHUP") << "bench-history" << SIGHUP;
    }

    void aRunIsSavedAndRecorded()
    {
        QFETCH(const QString, command);
        QFETCH(const int, signal);
        QProcess process;
        start(process, command + QString(" --save %1.save --record %1.replay").arg(command));
        // As `timeout` does.
        send(process, signal);
        send(process, signal);
        const QString said = lastWords(process);
        const int tick = call("run --json --load " + command + ".save").json().value("tick").toInt();
        QVERIFY(tick >= 20);
        QCOMPARE(said, QString("steading: interrupted at tick %1\n").arg(tick));
        QCOMPARE(call("verify " + command + ".replay").status, 0);
    }

    void benchWritesWhatItHasMeasured()
    {
        QProcess process;
        start(process, "bench --csv cut.csv --profile-out cut.profile");
        send(process, SIGINT);
        QVERIFY(lastWords(process).contains("interrupted"));
        QVERIFY(read("cut.csv").count('\n') > 20);
        QCOMPARE(call("bench --seed 1 --ticks 20 --against cut.profile --runs 2").status, 0);
    }

    void captureFinishesItsPictureAndSound()
    {
        QProcess process;
        start(process, "capture --size 16x16 --quality low --out cut.png --wav cut.wav");
        send(process, SIGTERM);
        QVERIFY(lastWords(process).contains("interrupted"));
        QVERIFY(read("cut.png").startsWith("\x89PNG") && read("cut.wav").size() > 44);
    }

    void aSaveThatCannotBeWrittenLeavesTheReplay()
    {
        QVERIFY(QDir(pathOf(".")).mkdir("gone"));
        QProcess process;
        start(process, "run --save gone/save --record still.replay");
        QVERIFY(QDir(pathOf(".")).rmdir("gone"));
        send(process, SIGTERM);
        QVERIFY(lastWords(process).contains("gone/save: cannot write"));
        QCOMPARE(call("verify still.replay").status, 0);
    }

    void aSecondSignalEndsItAtOnceAndLeavesTheOldFile()
    {
        write("old.save", "old");
        QProcess process;
        start(process, "run --threads 1 --save old.save");
        sendTwoSignals(process);
        QCOMPARE(lastWords(process), "");
        QCOMPARE(process.exitStatus(), QProcess::CrashExit);
        QCOMPARE(read("old.save"), "old");
    }

    void aKillLeavesTheOldFileAndNothingElse()
    {
        write("killed/old.wav", "old");
        QProcess process;
        start(process, "capture --size 16x16 --quality low --wav killed/old.wav");
        send(process, SIGKILL);
        process.waitForFinished(-1);
        QCOMPARE(read("killed/old.wav"), "old");
        QCOMPARE(entriesOf("killed"), QStringList{"old.wav"});
    }

    void ctrlCFinishesAVideo()
    {
        QProcess process;
        startFilming(process, "finished/old.mp4");
        send(process, SIGINT);
        QVERIFY(lastWords(process).contains("interrupted"));
        QCOMPARE(read("finished/old.mp4"), "new");
        QCOMPARE(entriesOf("finished"), QStringList{"old.mp4"});
    }

    void aVideoThatIsEndedAtOnceLeavesTheOldOne()
    {
        QProcess process;
        startFilming(process, "ended/old.mp4");
        QCOMPARE(entriesOf("ended").size(), 2);
        sendTwoSignals(process);
        QCOMPARE(lastWords(process), "");
        QCOMPARE(read("ended/old.mp4"), "old");
    }

    void verifyReportsWhatItHasFinished()
    {
        QCOMPARE(call("run --seed 1 --years 3 --record b.steading").status, 0);
        QProcess process;
        process.setWorkingDirectory(pathOf("."));
        process.setReadChannel(QProcess::StandardError);
        process.start(qEnvironmentVariable("STEADING_PROGRAM"),
                      QStringList{"verify", "--jobs", "1", "--junit", "cut.xml"} + QStringList(9000, "b.steading"));
        QVERIFY(process.waitForStarted(-1));
        // It catches signals before it starts the thread that plays.
        const QString threads = QString("/proc/%1/task").arg(process.processId());
        while (QDir(threads).entryList(QDir::Dirs | QDir::NoDotAndDotDot).size() < 2)
            QVERIFY(!process.waitForFinished(10));
        send(process, SIGTERM);
        QVERIFY(lastWords(process).contains("of 9000 replays"));
        QVERIFY(read("cut.xml").contains("<skipped message=\"b.steading: interrupted\"/>"));
    }
};
STEADING_SUITE(InterruptTest);

} // namespace steading::interrupt_test

#include "interrupt_test.moc"
