#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <QtEndian>

class CaptureTest : public QObject {
    Q_OBJECT

    /// Runs `steading capture` on a small, cheap picture, and gives its exit status.
    int capture(const QStringList& arguments, const QString& searchPath = qEnvironmentVariable("PATH"))
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.remove("DISPLAY");
        environment.insert("PATH", searchPath);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder.path());
        process.start(qEnvironmentVariable("STEADING_PROGRAM"),
                      QStringList{"capture", "--town", "small", "--quality", "low"} + arguments);
        process.waitForFinished(-1);
        m_output = process.readAllStandardOutput();
        m_errors = process.readAllStandardError();
        return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

    [[nodiscard]] QByteArray contentOf(const QString& name) const
    {
        QFile file(m_folder.filePath(name));
        return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
    }

    void write(const QString& name, const QByteArray& text) const
    {
        QFile file(m_folder.filePath(name));
        QVERIFY(file.open(QFile::WriteOnly));
        file.write(text);
        file.setPermissions(file.permissions() | QFile::ExeOwner);
    }

    QTemporaryDir m_folder;
    QByteArray m_output;
    QByteArray m_errors;

private slots:
    void drawsPicturesAndCountsEachPass()
    {
        write("tour", "screenshot first.png\ncamera 30 30 zoom 2.5 yaw 90\nscreenshot second.png\n");
        QCOMPARE(capture({"--size", "161x100", "--script", "tour", "--out", "last.png", "--json"}), 0);
        const QByteArray last = contentOf("last.png");
        QVERIFY(last.startsWith("\x89PNG"));
        QCOMPARE(qFromBigEndian<quint32>(last.mid(16, 4).constData()), 161U);
        QCOMPARE(last, contentOf("second.png"));
        QVERIFY(last != contentOf("first.png"));
        const QJsonValue scene = QJsonDocument::fromJson(m_output)["passes"]["scene"];
        QVERIFY(scene["tiles_drawn"].toInt() > 0 && scene["tiles_drawn"].toInt() < scene["tiles"].toInt());
    }

    void filmsThirtyFramesAndOneSecondOfSoundInASecond()
    {
        write("waits", "wait 25\nwait 35\n");
        QCOMPARE(capture({"--size", "64x40", "--script", "waits", "--frames", "film", "--wav", "film.wav"}), 0);
        QCOMPARE(QDir(m_folder.filePath("film")).entryList({"*.png"}).size(), 30);
        QVERIFY(contentOf("film/000001.png") != contentOf("film/000030.png"));
        const QByteArray wav = contentOf("film.wav");
        QCOMPARE(wav.size(), 44 + 44'100 * 4);
        QCOMPARE(qFromLittleEndian<quint32>(wav.mid(40, 4).constData()), 44'100U * 4);
    }

    void saysWhenFfmpegIsMissingOrFails()
    {
        const QStringList filming{"--size", "640x400", "--ticks", "6", "--video", "film.mp4"};
        QCOMPARE(capture(filming, m_folder.path()), 3);
        QVERIFY2(m_errors.contains("needs ffmpeg"), m_errors);

        write("ffmpeg", "#!/bin/sh\nexit 1\n");
        QCOMPARE(capture(filming, m_folder.path()), 2);
        QVERIFY2(m_errors.contains("film.mp4"), m_errors);
        QCOMPARE(QDir(m_folder.path()).entryList({"film.mp4*"}), QStringList());
    }

    void namesTheCauseOfARefusal_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QByteArray>("named");
        const auto row = [](const QStringList& arguments, const char* named) {
            QTest::newRow(named) << arguments << QByteArray(named);
        };
        row({}, "--out");
        row({"--out", "a.png", "--size", "1280"}, "'1280' is not a size");
        row({"--out", "a.png", "--size", "99999x5"}, "99999x5");
        row({"--out", "a.png", "--tilt", "nan"}, "--tilt");
        row({"--out", "nowhere/a.png"}, "nowhere");
        row({"--wav", "nowhere/a.wav"}, "a.wav");
        row({"--out", ".", "--size", "16x16"}, ".: cannot write");
    }

    void namesTheCauseOfARefusal()
    {
        QFETCH(const QStringList, arguments);
        QFETCH(const QByteArray, named);
        QCOMPARE(capture(arguments), 2);
        QVERIFY2(m_errors.contains(named), m_errors);
    }
};

QTEST_GUILESS_MAIN(CaptureTest)
#include "capture_test.moc"
