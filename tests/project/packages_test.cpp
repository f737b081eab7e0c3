// The set-up that ./dev does, run against a made-up apt that only notes what it is asked.
#include "tests/runner/suite.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

namespace steading::packages_test {
namespace {

/// As the real one, it removes a package to install the one named in CONFLICTS, unless it is told not to.
constexpr const char* aptGet = R"(case " $* " in
*" install "*)
    case " $* " in *" ${CONFLICTS:-none} "*)
        case " $* " in *" --no-remove "*) exit 100 ;; *) echo removed >>"$HOME/log" ;; esac
    esac
    case " $* " in *" --simulate "*) ;; *) echo "$*" >>"$HOME/log" ;; esac ;;
*" download "*) echo "$*" >>"$HOME/log" && touch package.deb ;;
esac)";

struct Machine {
    QString installed; ///< as dpkg-query lists them
    QString candidate; ///< the version that apt offers of any package
    QString conflicts;
};

struct Outcome {
    int status = -1;
    QString aptLog;
    QString errors;
};

} // namespace

class PackagesTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_home;

    void writeProgram(const QString& name, const QByteArray& text) const
    {
        QFile file(m_home->filePath(name));
        QVERIFY(QDir().mkpath(QFileInfo(file).path()) && file.open(QFile::WriteOnly));
        QVERIFY(file.write(text) > 0 && file.setPermissions(file.permissions() | QFile::ExeOwner));
    }

    [[nodiscard]] Outcome setUp(const Machine& machine, const QString& group = "build") const
    {
        QFile log(m_home->filePath("log"));
        log.remove();
        QProcess script;
        script.setEnvironment({"HOME=" + m_home->path(), "PATH=" + m_home->filePath("bin") + ":/usr/bin:/bin",
                               "INSTALLED=" + machine.installed, "CANDIDATE=" + machine.candidate,
                               "CONFLICTS=" + machine.conflicts});
        script.start(m_home->filePath("a checkout/.ci/packages"), {group});
        script.waitForFinished(-1);
        return {script.exitCode(), log.open(QFile::ReadOnly) ? log.readAll() : "", script.readAllStandardError()};
    }

    [[nodiscard]] bool unpacked() const { return QFile::exists(m_home->filePath("a checkout/build/boost/usr")); }

private slots:
    void init()
    {
        if (QStandardPaths::findExecutable("dpkg").isEmpty())
            QSKIP("the set-up installs nothing where there is no dpkg");
        m_home.emplace();
        QFile script(qEnvironmentVariable("STEADING_SOURCE") + "/.ci/packages");
        QVERIFY(script.open(QFile::ReadOnly));
        writeProgram("a checkout/.ci/packages", script.readAll());
        const QByteArray shell = "#!/bin/sh\n";
        writeProgram("bin/apt-get", shell + aptGet);
        writeProgram("bin/apt-cache", shell + R"(echo "  Candidate: $CANDIDATE")");
        writeProgram("bin/dpkg-query", shell + R"(echo "$INSTALLED")");
        writeProgram("bin/dpkg-deb", shell + "mkdir usr");
        writeProgram("bin/sudo", shell + R"(exec "$@")");
    }

    void debian12GetsTheNewerBoost()
    {
        const Outcome done = setUp({.candidate = "1.74.0.3"});
        QCOMPARE(done.status, 0);
        QVERIFY(done.aptLog.contains(" libboost1.81-dev") && done.aptLog.contains(" cmake ") && !unpacked());
    }

    void debian13GetsItsOwnBoostAndNothingThatIsProvided()
    {
        const Outcome done = setUp({"installed qt6-base-dev, libqt6opengl6-dev (= 6.8.2)", "1.83.0.2+b2", ""});
        QCOMPARE(done.status, 0);
        QVERIFY(done.aptLog.contains(" libboost1.83-dev") && !done.aptLog.contains("libqt6opengl6-dev"));
    }

    void aBoostThatWillDoIsUsed()
    {
        const Outcome done = setUp({"installed libboost1.88-dev, ", "1.83.0.2", ""});
        QVERIFY(done.aptLog.contains(" cmake ") && !done.aptLog.contains("boost"));
    }

    void anOldBoostStaysAndTheNewerIsUnpackedOnce()
    {
        const Machine machine{"installed libboost1.74-dev, ", "1.74.0.3", "libboost1.81-dev"};
        const Outcome first = setUp(machine);
        QCOMPARE(first.status, 0);
        QVERIFY(unpacked() && !first.aptLog.contains("removed"));
        QCOMPARE(first.aptLog.count("libboost1.81-dev"), 1);
        QVERIFY(!setUp(machine).aptLog.contains("boost"));
    }

    void theTestsSoundServerIsUnpackedOnceAndNeverInstalled()
    {
        const Outcome first = setUp({.conflicts = "pulseaudio"}, "test");
        QCOMPARE(first.status, 0);
        QVERIFY(first.aptLog.contains("download -qq pulseaudio") && first.aptLog.count("pulseaudio") == 1);
        QVERIFY(!setUp({}, "test").aptLog.contains("pulseaudio"));
    }

    void anyOtherConflictStopsItWithNothingRemoved()
    {
        const Outcome done = setUp({.candidate = "1.83.0.2", .conflicts = "mold"});
        QCOMPARE(done.status, 1);
        QCOMPARE(done.aptLog, "");
        QVERIFY(done.errors.contains("nothing was removed"));
    }

    void theLintTakesTheOlderClangTidyWhereThereIsNoNewer()
    {
        QVERIFY(setUp({.candidate = "22.1.8"}, "lint").aptLog.contains(" clang-tidy-22 "));
        QVERIFY(setUp({.candidate = "(none)"}, "lint").aptLog.contains(" clang-tidy-19 "));
        QVERIFY(!setUp({.installed = "installed clang-tidy-19, "}, "lint").aptLog.contains("clang-tidy"));
    }

    void aMachineThatHasEverythingIsLeftAlone()
    {
        const Outcome done = setUp({.installed = "installed dpkg-dev, \ninstalled file, "}, "package");
        QCOMPARE(done.status, 0);
        QCOMPARE(done.aptLog + done.errors, "");
    }
};
STEADING_SUITE(PackagesTest);

} // namespace steading::packages_test

#include "packages_test.moc"
