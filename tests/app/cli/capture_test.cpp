#include "tests/app/cli/program.h"
#include "tests/runner/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QTest>
#include <QtEndian>

namespace steading::capture_test {

class CaptureTest : public QObject, Program {
    Q_OBJECT

    /// Runs `steading capture` with no display, on a small, cheap picture.
    Outcome capture(const QString& arguments, const QString& setUp = "true") const
    {
        return callAfter("unset DISPLAY; " + setUp, "capture --town small --quality low " + arguments);
    }

    QStringList filesLike(const QString& pattern) const { return QDir(pathOf(".")).entryList({pattern}); }

private slots:
    void drawsPicturesAndCountsEachPass()
    {
        write("tour", "screenshot first.png\ncamera 30 30 zoom 2.5 yaw 90\nscreenshot second.png\n");
        const Outcome drawn = capture("--size 161x100 --script tour --out last.png --json");
        QCOMPARE(drawn.status, 0);
        const QByteArray last = read("last.png");
        QVERIFY(last.startsWith("\x89PNG"));
        QCOMPARE(qFromBigEndian<quint32>(last.mid(16, 4).constData()), 161U);
        QCOMPARE(last, read("second.png"));
        QVERIFY(last != read("first.png"));
        const QJsonValue scene = drawn.json().value("passes")["scene"];
        QVERIFY(scene["tiles_drawn"].toInt() > 0 && scene["tiles_drawn"].toInt() < scene["tiles"].toInt());
    }

    void showsOverdrawAndDetailWithALegend()
    {
        const QJsonObject overdraw = capture("--size 101x60 --view overdraw --draws --out overdraw.png --json").json();
        double drawn = 0;
        for (const QJsonValue draw : overdraw["draws"].toArray())
            drawn += draw["pass"] == "scene" ? draw["pixels"].toDouble() : 0;
        QVERIFY(drawn > 101 * 60);
        QCOMPARE(overdraw["overdraw"]["mean"].toDouble(), drawn / (101 * 60));

        const Outcome detail = capture("--size 101x60 --view Detail --pass SHADOW --out detail.png");
        QCOMPARE(detail.status, 0);
        QVERIFY2(detail.output.contains("Ground 1"), qPrintable(detail.output));
        QVERIFY(capture("--pass gloom --out gloom.png").refuses("gloom"));
    }

    void filmsThirtyFramesAndOneSecondOfSoundInASecond()
    {
        write("waits", "wait 25\nwait 35\n");
        QCOMPARE(capture("--size 64x40 --script waits --frames film --wav film.wav").status, 0);
        QCOMPARE(QDir(pathOf("film")).entryList({"*.png"}).size(), 30);
        QVERIFY(read("film/000001.png") != read("film/000030.png"));
        const QByteArray wav = read("film.wav");
        QCOMPARE(wav.size(), 44 + 44'100 * 4);
        QCOMPARE(qFromLittleEndian<quint32>(wav.mid(40, 4).constData()), 44'100U * 4);
    }

    void saysWhenFfmpegIsMissingOrFails()
    {
        const QString filming = "--size 640x400 --ticks 6 --video film.mp4";
        const Outcome missing = capture(filming, "PATH=$PWD");
        QCOMPARE(missing.status, 3);
        QVERIFY2(missing.errors.contains("needs ffmpeg"), qPrintable(missing.errors));

        write("ffmpeg", "#!/bin/sh\nexit 1\n");
        QVERIFY(capture(filming, "chmod +x ffmpeg; PATH=$PWD").refuses("film.mp4"));
        QCOMPARE(filesLike("film.mp4*") + filesLike("steading-*"), QStringList());
    }

    void aVideoReplacesTheOldOneOnlyWhenItIsWhole()
    {
        // Writes its last argument, and gives $JOINED when it joins picture and sound. As ffmpeg does with a full
        // disk, it hides that failure unless it is given -xerror.
        write("tools/ffmpeg", "#!/bin/sh\nfor out; do :; done\nprintf new >\"$out\"\n"
                              "case $* in *-xerror*-nostdin*) exit $JOINED ;; *) cat >/dev/null ;; esac\n");
        const QString filming = "--size 16x16 --ticks 6 --video kept.mp4";
        const QString setUp = "chmod +x tools/ffmpeg; export PATH=\"$PWD/tools:$PATH\" JOINED=%1";
        write("kept.mp4", "old");
        QVERIFY(capture(filming, setUp.arg(1)).refuses("kept.mp4"));
        QCOMPARE(read("kept.mp4"), "old");
        QCOMPARE(capture(filming, setUp.arg(0)).status, 0);
        QCOMPARE(read("kept.mp4"), "new");
        QCOMPARE(filesLike("kept.mp4*") + filesLike("steading-*"), QStringList{"kept.mp4"});
    }

    void aVideoIsMadeBesideItsPlace()
    {
        // Fails unless every input is there, and writes the name of its output.
        write("strict/ffmpeg", "#!/bin/sh\nfor word; do\ncase $last$word in -i/*) test -f \"$word\" || exit 1;; esac\n"
                               "last=$word\ndone\ncat >/dev/null\nprintf %s \"$word\" >\"$word\"\n");
        const QString setUp = R"(chmod +x strict/ffmpeg; export PATH="$PWD/strict:$PATH"; mkdir films)";
        const Outcome filmed = capture("--size 16x16 --ticks 6 --video films/a.mp4", setUp);
        QVERIFY2(filmed.status == 0 && filmed.errors.isEmpty(), qPrintable(filmed.errors));
        QVERIFY(read("films/a.mp4").contains("/films/steading-"));
    }

    void anOutputThatIsNotUtf8IsRefusedBeforePlay()
    {
        write("says", "print tick\n");
        for (const QString option : {"--out", "--video", "--wav", "--frames", "--save"}) {
            const Outcome outcome = capture("--size 16x16 --script says " + option + R"( $(printf '\374').x)");
            QVERIFY2(outcome.refuses("is not UTF-8") && !outcome.errors.contains("tick:"), qPrintable(outcome.errors));
        }
    }

    void soundCanGoToADevice()
    {
        QCOMPARE(capture("--size 16x16 --ticks 6 --wav /dev/null").status, 0);
        QVERIFY(capture("--size 16x16 --ticks 6 --wav /dev/full").refuses("/dev/full: cannot write: No space left"));
    }

    void soundCanGoToAPipe()
    {
        const Outcome piped = capture("--size 16x16 --ticks 6 --wav /dev/stdout");
        QVERIFY2(piped.status == 0 && piped.output.startsWith("RIFF"), qPrintable(piped.errors));
    }

    void namesTheCauseOfARefusal_data()
    {
        QTest::addColumn<QString>("arguments");
        const auto row = [](const char* arguments, const char* named) { QTest::newRow(named) << QString(arguments); };
        row("", "--out");
        row("--out a.png --size 1280", "'1280' is not a size");
        row("--out a.png --size 99999x5", "99999x5");
        row("--out a.png --tilt nan", "--tilt");
        row("--out nowhere/a.png", "nowhere");
        row("--wav nowhere/a.wav", "a.wav");
        row("--out . --size 16x16", ".: cannot write");
    }

    void namesTheCauseOfARefusal()
    {
        QFETCH(const QString, arguments);
        const Outcome outcome = capture(arguments);
        QVERIFY2(outcome.refuses(QTest::currentDataTag()), qPrintable(outcome.errors));
    }
};
STEADING_SUITE(CaptureTest);

} // namespace steading::capture_test

#include "capture_test.moc"
