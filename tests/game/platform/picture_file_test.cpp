#include "game/platform/picture_file.h"
#include "tests/runner/suite.h"

#include <QDataStream>
#include <QFile>
#include <QTemporaryDir>
#include <QTest>

#include <limits>

namespace steading::picture_file_test {
namespace {

/// Of one channel, uncompressed, with its directory before its samples.
template <class Sample>
QByteArray tiffOf(int width, const std::vector<Sample>& samples)
{
    const int height = static_cast<int>(samples.size()) / width;
    const int format = std::is_floating_point_v<Sample> ? 3 : std::is_signed_v<Sample> ? 2 : 1;
    constexpr int size = sizeof(Sample);
    constexpr int entries = 9;
    const std::array<std::pair<quint16, int>, entries> tags{{{256, width},
                                                             {257, height},
                                                             {258, 8 * size},
                                                             {259, 1},
                                                             {262, 1},
                                                             {273, 14 + 12 * entries},
                                                             {278, height},
                                                             {279, width * height * size},
                                                             {339, format}}};
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out.setFloatingPointPrecision(QDataStream::SinglePrecision);
    out << quint16{0x4949} << quint16{42} << quint32{8} << quint16{entries};
    for (const auto& [tag, value] : tags)
        out << tag << quint16{4} << quint32{1} << value;
    out << quint32{0};
    for (const Sample sample : samples)
        out << sample;
    return bytes;
}

} // namespace

class PictureFileTest : public QObject {
    Q_OBJECT

    Result<Grid<std::int64_t>> read(const QByteArray& bytes, int longestSide = 100) const
    {
        QFile file(m_folder.filePath("land [1].dem"));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush())
            return Error{"cannot write"};
        return readBrightness(file.fileName().toStdString(), longestSide);
    }

    /// As percentages of their range.
    std::vector<std::int64_t> sharesIn(const QByteArray& bytes) const
    {
        std::vector<std::int64_t> samples = read(bytes)->cells;
        const auto [lowest, highest] = std::ranges::minmax(samples);
        for (std::int64_t& sample : samples)
            sample = ((sample - lowest) * 1000 / (highest - lowest) + 5) / 10;
        return samples;
    }

    QTemporaryDir m_folder;

private slots:
    void everyKindOfNumberGivesTheSameShape()
    {
        const std::vector<std::int64_t> shares{0, 25, 50, 100};
        QCOMPARE(sharesIn(tiffOf<quint8>(2, {10, 20, 30, 50})), shares);
        QCOMPARE(sharesIn(tiffOf<quint16>(2, {1000, 1001, 1002, 1004})), shares);
        QCOMPARE(sharesIn(tiffOf<qint16>(2, {-400, 0, 400, 1200})), shares);
        QCOMPARE(sharesIn(tiffOf<float>(2, {0, 0.25F, 0.5F, 1})), shares);
        QCOMPARE(sharesIn(tiffOf<float>(2, {4800.5F, 4801, 4801.5F, 4802.5F})), shares);
    }

    void whatHasNoDataIsAsLowAsTheLowest()
    {
        using Limits = std::numeric_limits<float>;
        QCOMPARE(sharesIn(tiffOf<float>(3, {Limits::quiet_NaN(), Limits::lowest(), -9999, 500, 600, 700})),
                 (std::vector<std::int64_t>{0, 0, 0, 0, 50, 100}));
        QCOMPARE(sharesIn(tiffOf<qint16>(3, {-32768, 10, 20})), (std::vector<std::int64_t>{0, 0, 100}));
        QVERIFY(read(tiffOf<qint16>(1, {-32768})).error().english().ends_with("it holds no heights"));
    }

    void aLargePictureIsAveragedInProportion()
    {
        const auto small = read(tiffOf<quint8>(4, {0, 2, 4, 6, 2, 4, 6, 8}), 2);
        QCOMPARE(small->width, 2);
        QCOMPARE(small->height, 1);
        QCOMPARE(small->cells[1], 3 * small->cells[0]);
    }

    void whatIsCutOrIsNoPictureIsRefusedByName()
    {
        for (const QByteArray& bytes : {tiffOf(300, std::vector<quint16>(90'000, 7)).left(100'000), QByteArray("II*"),
                                        QByteArray("text"), QByteArray()}) {
            const auto picture = read(bytes);
            QVERIFY(!picture);
            QVERIFY2(picture.error().english().find("land [1].dem: not a readable picture") != std::string::npos,
                     picture.error().english().c_str());
        }
    }
};
STEADING_SUITE(PictureFileTest);

} // namespace steading::picture_file_test

#include "picture_file_test.moc"
