#include "game/platform/read_file.h"
#include "tests/fuzz/readers.h"
#include "tests/runner/suite.h"

#include <QDir>
#include <QTest>

namespace steading::finds_test {

class FindsTest : public QObject {
    Q_OBJECT

private slots:
    /// A search that starts from refused inputs never gets past the first check.
    void everySeedIsAccepted()
    {
        for (const fuzz::Reader* reader : fuzz::allReaders()) {
            const std::vector<std::string> seeds = reader->seeds();
            QVERIFY(!seeds.empty());
            for (const std::string& seed : seeds)
                QVERIFY2(reader->read(seed), (std::string(reader->name) + ": " + seed.substr(0, 80)).c_str());
        }
    }

    /// A find is named READER.VERDICT.WHAT, where the verdict is `refused` or `accepted`.
    void whatOnceBrokeAReaderNowGetsItsVerdict_data()
    {
        QTest::addColumn<QFileInfo>("find");
        const QDir folder(qEnvironmentVariable("STEADING_SOURCE") + "/tests/fuzz/finds");
        for (const QFileInfo& find : folder.entryInfoList(QDir::Files))
            QTest::newRow(qPrintable(find.fileName())) << find;
    }

    void whatOnceBrokeAReaderNowGetsItsVerdict()
    {
        QFETCH(QFileInfo, find);
        const QStringList name = find.fileName().split('.');
        const auto reader = std::ranges::find(fuzz::allReaders(), name[0].toStdString(), &fuzz::Reader::name);
        QVERIFY(reader != fuzz::allReaders().end());
        const bool accepted = (*reader)->read(*readFile(find.filePath().toStdString(), SIZE_MAX));
        QCOMPARE(accepted ? "accepted" : "refused", name.value(1));
    }
};
STEADING_SUITE(FindsTest);

} // namespace steading::finds_test

#include "finds_test.moc"
