#include "game/base/limits.h"
#include "game/platform/atomic_file.h"
#include "game/platform/atomic_write.h"
#include "game/platform/read_file.h"
#include "game/platform/this_process.h"
#include "game/platform/writable.h"
#include "tests/runner/suite.h"

#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTest>
#include <sys/resource.h>
#include <sys/stat.h>

#include <climits>
#include <fstream>

namespace steading::atomic_write_test {

namespace fs = std::filesystem;

class AtomicWriteTest : public QObject {
    Q_OBJECT

    const QTemporaryDir m_root;
    /// Qt gives six X a meaning in the name of a temporary file.
    const fs::path m_folder = m_root.filePath("grün XXXXXX").toStdString();
    const fs::path m_file = m_folder / m_folder.filename();

    std::string contents() const { return *readFile(m_file, limits::textFileBytes); }
    std::ptrdiff_t filesInFolder() const { return std::distance(fs::directory_iterator(m_folder), {}); }

private slots:
    void init() { fs::create_directory(m_folder); }
    void cleanup() { fs::remove_all(m_folder); }

    void aFileIsMadeAndReplacedAndNothingElseIsLeft()
    {
        QVERIFY(checkWritable(m_file));
        QCOMPARE(filesInFolder(), 0);
        for (const std::string_view text : {"the first", "second", ""}) {
            QVERIFY(writeAtomically(m_file, text));
            QCOMPARE(contents(), text);
            QCOMPARE(filesInFolder(), 1);
        }
    }

    void theOldFileStaysUntilTheNewOneIsCommitted()
    {
        QVERIFY(writeAtomically(m_file, "old"));
        Result<AtomicFile> file = AtomicFile::open(m_file);
        QVERIFY(file);
        file->write(std::as_bytes(std::span(std::string_view("???? and body"))));
        file->seek(0);
        file->write(std::as_bytes(std::span(std::string_view("head"))));
        QCOMPARE(contents(), "old");
        QVERIFY(file->commit());
        QCOMPARE(contents(), "head and body");
    }

    void aCopyIsWholeOrIsNotMade()
    {
        const fs::path source = m_folder / "source";
        const std::string text = std::string(2 * limits::mebibyte, 'a') + "end";
        QVERIFY(writeAtomically(source, text));
        QVERIFY(copyAtomically(source, m_file));
        QVERIFY(contents() == text);

        fs::remove(source);
        QCOMPARE(copyAtomically(source, m_file).error().english(), source.string() + ": No such file or directory");
        QCOMPARE(copyAtomically(m_folder, m_file).error().english(), m_folder.string() + ": Is a directory");
        QVERIFY(contents() == text);
    }

    void aPathThatIsNotUtf8IsReadButNotWritten()
    {
        const fs::path latin = fs::canonical(m_folder) / "gr\xFCn";
        const auto refusal = [&latin](const fs::path& name) {
            return name.string() + ": cannot write: the path " + latin.string() + " is not UTF-8";
        };
        QCOMPARE(checkFolderWritable(latin).error().english(), refusal(latin));
        std::ofstream(latin) << "old";
        fs::create_symlink(latin, m_file);
        for (const fs::path& name : {latin, m_file}) {
            QCOMPARE(checkWritable(name).error().english(), refusal(name));
            QCOMPARE(writeAtomically(name, "new").error().english(), refusal(name));
            QCOMPARE(*readTextFile(name), "old");
        }
        QCOMPARE(filesInFolder(), 2);
    }

    void theLongestNameThatPassesTheCheckCanBeReplaced()
    {
        const fs::path longest = m_folder / std::string(NAME_MAX - std::size(".XXXXXX") + 1, 'a');
        QVERIFY(checkWritable(longest) && writeAtomically(longest, "old") && writeAtomically(longest, "new"));
        const std::string longer = longest.string() + 'a';
        QCOMPARE(checkWritable(longer).error().english(), longer + ": cannot write: File name too long");
    }

    void aLinkIsFollowedEvenToNothing()
    {
        const fs::path link = m_root.filePath("link").toStdString();
        fs::create_symlink(m_file, link);
        QVERIFY(writeAtomically(link, "new"));
        QVERIFY(fs::is_symlink(link) && fs::remove(link));
        QCOMPARE(contents(), "new");
    }

    void permissionsAreKept()
    {
        constexpr fs::perms chosen = fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_write;
        QVERIFY(writeAtomically(m_file, "old"));
        fs::permissions(m_file, chosen);
        QVERIFY(writeAtomically(m_file, "new"));
        QVERIFY(fs::status(m_file).permissions() == chosen);
    }

    void aPipeIsNotReplaced()
    {
        QCOMPARE(::mkfifo(m_file.c_str(), S_IRWXU), 0);
        QCOMPARE(writeAtomically(m_file, "new").error().english(),
                 m_file.string() + ": cannot write: it is not a plain file");
        QVERIFY(fs::is_fifo(m_file));
    }

    void aMissingFolderIsNamedAsTheCause()
    {
        const fs::path file = m_folder / "absent" / "file";
        QCOMPARE(writeAtomically(file, "new").error().english(),
                 file.string() + ": cannot write: No such file or directory");
    }

    /// The contents are small enough to lie in any buffer until the file is closed.
    void aDiskThatFillsHalfWayLeavesTheOldFile()
    {
        QVERIFY(writeAtomically(m_file, "old"));
        ignoreFileSizeSignal();
        const Result<> written = [this] {
            rlimit usual{};
            ::getrlimit(RLIMIT_FSIZE, &usual);
            const auto restore = qScopeGuard([&usual] { ::setrlimit(RLIMIT_FSIZE, &usual); });
            const rlimit tight{4, usual.rlim_max};
            ::setrlimit(RLIMIT_FSIZE, &tight);
            return writeAtomically(m_file, "too long");
        }();
        QVERIFY(!written);
        QCOMPARE(written.error().english(), m_file.string() + ": cannot write: File too large");
        QCOMPARE(contents(), "old");
        QCOMPARE(filesInFolder(), 1);
    }
};
STEADING_SUITE(AtomicWriteTest);

} // namespace steading::atomic_write_test

#include "atomic_write_test.moc"
