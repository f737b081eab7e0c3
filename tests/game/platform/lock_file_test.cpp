#include "game/platform/lock_file.h"
#include "tests/runner/suite.h"

#include <QTemporaryDir>
#include <QTest>

#include <chrono>

namespace steading::lock_file_test {

namespace fs = std::filesystem;

class LockFileTest : public QObject {
    Q_OBJECT

    const QTemporaryDir m_folder;
    const fs::path m_file = m_folder.filePath("game.lock").toStdString();

private slots:
    void aLockIsHeldUntilItsOwnerEndsHoweverOldItIs()
    {
        QVERIFY(!isLocked(m_file));
        {
            const Result<LockFile> lock = LockFile::take(m_file);
            QVERIFY(lock);
            fs::last_write_time(m_file, fs::last_write_time(m_file) - std::chrono::days(1));
            QVERIFY(isLocked(m_file));
            QCOMPARE(LockFile::take(m_file).error().english(),
                     m_file.string() + ": cannot write: Device or resource busy");
        }
        QVERIFY(!fs::exists(m_file));
    }

    void aFileThatNobodyHoldsIsNoLockWhateverItSays()
    {
        const Result<LockFile> lock = LockFile::take(m_file);
        const fs::path left = m_folder.filePath("left.lock").toStdString();
        // It names a process that is running.
        fs::copy_file(m_file, left);
        QVERIFY(!isLocked(left) && !fs::exists(left));
        // As a power cut leaves it.
        fs::copy_file(m_file, left);
        fs::resize_file(left, 0);
        QVERIFY(!isLocked(left) && !fs::exists(left));
    }
};
STEADING_SUITE(LockFileTest);

} // namespace steading::lock_file_test

#include "lock_file_test.moc"
