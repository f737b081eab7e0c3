// Files as people really save them, files past the limits, and disks that will not take a file.
#include "game/base/limits.h"
#include "game/history/files/compression.h"
#include "game/history/files/container.h"
#include "game/migrations/file_migrations.h"
#include "tests/app/cli/program.h"
#include "tests/runner/suite.h"

#include <QDir>
#include <QStringEncoder>
#include <QTest>
#include <QtEndian>
#include <zlib.h>

namespace steading::bad_input_test {
namespace {

QByteArray gameFileOf(const std::vector<history::Section>& sections)
{
    const reflect::Bytes bytes = history::packContainer({{.format = migrations::formatVersion}, sections});
    return {reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)};
}

QByteArray bigEndian(std::uint32_t number)
{
    QByteArray bytes(4, 0);
    qToBigEndian(number, bytes.data());
    return bytes;
}

/// The beginning of a grey PNG.
QByteArray pngOfSize(std::uint32_t width, std::uint32_t height)
{
    const QByteArray header = "IHDR" + bigEndian(width) + bigEndian(height) + QByteArray("\x08\0\0\0\0", 5);
    const auto sum = crc32(0, reinterpret_cast<const Bytef*>(header.data()), static_cast<uInt>(header.size()));
    return "\x89PNG\r\n\x1A\n" + bigEndian(13) + header + bigEndian(static_cast<std::uint32_t>(sum)) + bigEndian(9) +
           "IDAT";
}

} // namespace

class BadInputTest : public QObject, Program {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        write("steps.txt", QByteArray("wait 0\n").repeated(limits::scriptSteps + 1));
        write("line.txt", "wait 0\nname " + QByteArray(limits::scriptLineBytes, 'a'));
        write("brackets.txt", "expect " + QByteArray(4000, '(') + "tick > 0");
        write("deep/keys.toml", "a" + QByteArray(".a").repeated(200'000) + " = 1");
        write("nested/values.toml", "a = " + QByteArray(200'000, '['));
        write("wide.png", pngOfSize(limits::imageSide + 1, 1));
        write("vast.png", pngOfSize(40'000, 40'000));
        write("sections.steading", gameFileOf(std::vector<history::Section>(limits::sectionsInAFile + 1)));
        // A frame that is nothing but a claim to hold a tebibyte.
        write("bomb.steading", gameFileOf({{.packed = {0x28, 0xB5, 0x2F, 0xFD, 0xE0, 0, 0, 0, 0, 0, 1, 0, 0}}}));
        write("huge.steading", gameFileOf({}));
        QVERIFY(QFile::resize(pathOf("huge.steading"), 2 * limits::gameFileBytes));
    }

    void pastALimitComesARefusalThatNamesIt_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("named");
        for (const auto& [arguments, named] :
             {std::pair{"run --seed 1 --script steps.txt", "steps.txt:500001: more than the limit of 500000 steps"},
              {"run --seed 1 --script line.txt", "line.txt:2: the line is longer than the limit of 8192 bytes"},
              {"run --seed 1 --script brackets.txt", "brackets.txt:1: "},
              {"run --seed 1 --script huge.steading", "huge.steading: larger than the limit of 16 MiB"},
              {"run --seed 1 --script /dev/zero", "/dev/zero: larger than the limit of 16 MiB"},
              {"rules --rules deep", "keys.toml:1: a line may hold at most 100 dots"},
              {"rules --rules nested", "values.toml:1: "},
              {"bench --seed 1 --ticks 1 --budget deep/keys.toml", "keys.toml:1: a line may hold at most 100 dots"},
              {"run --seed 1 --heightmap wide.png", "65537 x 1 is over the limit"},
              {"run --seed 1 --heightmap vast.png", "40000 x 40000 is over the limit"},
              {"run --load huge.steading", "huge.steading: it is larger than the limit of 512 MiB"},
              {"run --load sections.steading", "the limit of 65536 sections"},
              {"bench --seed 1 --ticks 1 --against huge.steading", "larger than the limit of 256 MiB"}})
            QTest::newRow(arguments) << arguments << named;
    }

    void pastALimitComesARefusalThatNamesIt()
    {
        QFETCH(const QString, arguments);
        QFETCH(const QString, named);
        const Outcome outcome = call(arguments);
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.errors.contains(named) && outcome.errors.size() < 400, qPrintable(outcome.errors.left(500)));
    }

    void aSectionThatClaimsTooMuchIsNotUnpacked()
    {
        const auto container = history::readContainer(pathOf("bomb.steading").toStdString());
        QVERIFY(container);
        const auto unpacked = history::decompress(container->sections.front().packed);
        QVERIFY(!unpacked && unpacked.error().english().ends_with("the limit of 256 MiB"));
    }

    void textsReadTheSameHoweverTheyWereSaved_data()
    {
        using enum QStringConverter::Encoding;
        QTest::addColumn<QStringConverter::Encoding>("encoding");
        QTest::addColumn<QString>("lineEnd");
        QTest::addColumn<QString>("blank");
        QTest::newRow("Notepad") << Utf8 << "\r\n" << " ";
        QTest::newRow("tabs") << Utf8 << " \t\n" << "\t";
        QTest::newRow("PowerShell") << Utf16LE << "\r\n" << " ";
        QTest::newRow("UTF-16BE") << Utf16BE << "\n" << " ";
    }

    void textsReadTheSameHoweverTheyWereSaved()
    {
        QFETCH(const QStringConverter::Encoding, encoding);
        QFETCH(const QString, lineEnd);
        QFETCH(const QString, blank);
        const std::map<QString, QString> texts{
            {"script.txt", "# für Åsa\nname Brücke\ncamera 9 9 zoom 1.5\nbuild cottage auto\nwait 60\n"},
            {"mod/mod.toml", "# été\n[starts.normal]\nfamilies = 3\n"},
            {"budget.toml", "# très peu\n[snapshot]\nbytes = 2.5\n"}};
        for (const auto& [name, text] : texts) {
            write("plain/" + name, text.toUtf8());
            QStringEncoder encode(encoding, QStringConverter::Flag::WriteBom);
            write("mes données/" + name, encode(QString(text).replace(' ', blank).replace('\n', lineEnd)));
        }
        const QString arguments =
            "bench --seed 1 --script \"%1/script.txt\" --rules \"%1/mod\" --budget \"%1/budget.toml\" --json";
        const Outcome plain = call(arguments.arg("plain"));
        const Outcome saved = callAfter("export LC_ALL=de_DE.UTF-8", arguments.arg("mes données"));
        QVERIFY2(plain.status == 1 && saved.status == 1, qPrintable(plain.errors + saved.errors));
        QCOMPARE(saved.json().value("hash"), plain.json().value("hash"));
        QCOMPARE(saved.json().value("adults"), 6);
        QCOMPARE(saved.json().value("overruns")[0]["max"], 2.5);
    }

    void otherEncodingsAreNamedAsTheCause()
    {
        write("unmarked.txt", QStringEncoder(QStringConverter::Utf16LE)(u"wait 1\n"));
        QVERIFY(call("run --seed 1 --script unmarked.txt").errors.contains("UTF-16"));
        write("latin.txt", "wait 1\nmark Br\xFC"
                           "cke\n");
        const Outcome outcome = call("run --seed 1 --script latin.txt --json");
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.errors.contains("latin.txt:2: the line is not UTF-8"), qPrintable(outcome.errors));
    }

    void aMissingOrEmptyModFolderIsNamed()
    {
        QVERIFY(call("rules --rules absent").refuses("absent: No such file or directory"));
        write("bare/.hidden.toml", "");
        QVERIFY(call("run --seed 1 --rules bare").refuses("bare: the folder has no .toml file"));
    }

    void aFullDiskLeavesTheOldFileAndSaysSo_data()
    {
        QTest::addColumn<QString>("arguments");
        for (const char* arguments :
             {"run --seed 1 --save", "run --seed 1 --record", "bench --seed 1 --ticks 600 --trace",
              "bench --seed 1 --ticks 600 --csv", "bench --seed 1 --ticks 600 --profile-out",
              "capture --seed 1 --size 160x100 --quality low --out",
              "capture --seed 1 --size 16x16 --quality low --ticks 60 --wav"})
            QTest::newRow(arguments) << arguments;
    }

    void aFullDiskLeavesTheOldFileAndSaysSo()
    {
        QFETCH(const QString, arguments);
        write("full/kept.png", "yesterday's");
        const Outcome outcome =
            callAfter("trap '' XFSZ; ulimit -f 4; export MESA_SHADER_CACHE_DISABLE=true", arguments + " full/kept.png");
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.errors.contains("full/kept.png: cannot write: File too large"), qPrintable(outcome.errors));
        QCOMPARE(read("full/kept.png"), "yesterday's");
        QCOMPARE(QDir(pathOf("full")).entryList(QDir::Files).size(), 1);
    }
};
STEADING_SUITE(BadInputTest);

} // namespace steading::bad_input_test

#include "bad_input_test.moc"
