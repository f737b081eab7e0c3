#include "game/base/limits.h"
#include "game/platform/process.h"
#include "tests/runner/suite.h"

#include <QTemporaryDir>
#include <QTest>

#include <filesystem>

namespace steading::process_test {

class ProcessTest : public QObject {
    Q_OBJECT

    /// More than a pipe holds.
    const std::vector<std::byte> m_bytes = std::vector<std::byte>(4 * limits::mebibyte);

private slots:
    void itReadsAllThatItIsFedEvenAfterAnInterrupt()
    {
        const QTemporaryDir folder;
        const std::string fed = folder.filePath("fed").toStdString();
        Process process;
        QVERIFY(process.start("sh", {"-c", "kill -INT $$; kill -TERM $$; kill -HUP $$; exec cat >\"$0\"", fed}));
        QVERIFY(process.feed(m_bytes) && process.feed(m_bytes));
        QVERIFY(process.finish());
        QCOMPARE(std::filesystem::file_size(fed), 2 * m_bytes.size());
    }

    void oneThatHasEndedTakesNothingMore()
    {
        Process process;
        QVERIFY(process.start("sh", {"-c", "exit 0"}));
        QVERIFY(!process.feed(m_bytes));
        QVERIFY(!process.feed(m_bytes));
    }

    void aBadStatusOrACrashIsAFailure()
    {
        for (const char* script : {"exit 1", "kill -KILL $$"}) {
            Process process;
            QVERIFY(process.start("sh", {"-c", script}));
            QVERIFY(!process.finish());
        }
    }

    void aMissingProgramGivesTheCause()
    {
        Process process;
        const Result<> started = process.start("no-such-program", {});
        QVERIFY(!started && started.error().english().ends_with("No such file or directory"));
        QVERIFY(!process.finish());
    }
};
STEADING_SUITE(ProcessTest);

} // namespace steading::process_test

#include "process_test.moc"
