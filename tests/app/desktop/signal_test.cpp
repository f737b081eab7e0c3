#include "game/history/files/game_file.h"
#include "tests/runner/eventually.h"
#include "tests/runner/suite.h"

#include <QDirIterator>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

namespace steading::desktop::signal_test {

class SignalTest : public QObject {
    Q_OBJECT

private slots:
    void sigtermWritesTheSaveAndKeepsTheJournal()
    {
        const QTemporaryDir folder;
        QFile script(folder.filePath("s.txt"));
        QVERIFY(script.open(QIODevice::WriteOnly) && script.write("wait 7\nspeed 0\nsave begun.steading\n") > 0);
        script.close();
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_DATA_HOME", folder.path());
        QProcess program;
        program.setProcessEnvironment(environment);
        program.setWorkingDirectory(folder.path());
        program.start(qEnvironmentVariable("STEADING_PROGRAM"),
                      {"--seed", "1", "--quality", "low", "--script", "s.txt", "--save", "end.steading"});
        QVERIFY(eventually([&] { return QFile::exists(folder.filePath("begun.steading")); }));
        program.terminate();
        program.waitForFinished(-1);

        QCOMPARE(program.exitStatus(), QProcess::CrashExit);
        QVERIFY(program.readAllStandardError().contains("steading: interrupted at tick 7\n"));
        QCOMPARE(history::readFileSummary(folder.filePath("end.steading").toStdString())->tick.value, 7U);
        QVERIFY(
            QDirIterator(folder.path(), {"orders.journal"}, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories)
                .hasNext());
    }
};
STEADING_SUITE(SignalTest);

} // namespace steading::desktop::signal_test

#include "signal_test.moc"
