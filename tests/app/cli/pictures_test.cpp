#include "tests/app/cli/program.h"
#include "tests/runner/suite.h"

#include <QProcess>
#include <QTest>
#include <png.h>

namespace steading::pictures_test {

/// The colours of the pictures that go in, and of the video that comes out.
class PicturesTest : public QObject, Program {
    Q_OBJECT

    /// A ramp, whose left half has this colour and alpha.
    QJsonValue hashOfLand(png_byte colour, png_byte alpha) const
    {
        const std::array<png_byte, 8> pixels{colour, alpha, colour, alpha, 90, 255, 200, 255};
        png_image image{.version = PNG_IMAGE_VERSION, .width = 4, .height = 1, .format = PNG_FORMAT_GA};
        png_image_write_to_file(&image, qPrintable(pathOf("land.png")), 0, pixels.data(), 0, nullptr);
        return call("run --heightmap land.png --json").json().value("hash");
    }

    QByteArray outputOf(const QString& command) const
    {
        QProcess process;
        process.setWorkingDirectory(pathOf("."));
        process.startCommand(command);
        process.waitForFinished(-1);
        return process.readAllStandardOutput();
    }

    /// Of red, green and blue over the first picture, as a player would decode it.
    std::array<double, 3> meanColour(const QString& file, const QString& conversion) const
    {
        const QByteArray bytes = outputOf("ffmpeg -i " + file + " -frames 1 -vf scale=" + conversion +
                                          "flags=accurate_rnd+full_chroma_int -f rawvideo -pix_fmt rgb24 -");
        std::array<double, 3> mean{};
        for (qsizetype index = 0; index < bytes.size(); ++index)
            mean.at(index % 3) += static_cast<std::uint8_t>(bytes[index]) * 3.0 / static_cast<double>(bytes.size());
        return mean;
    }

private slots:
    void whatIsTransparentInAHeightmapIsBlack()
    {
        const QJsonValue black = hashOfLand(0, 255);
        QVERIFY(black.isString() && hashOfLand(255, 255) != black);
        QCOMPARE(hashOfLand(255, 0), black);
        QCOMPARE(hashOfLand(255, 51), hashOfLand(51, 255));
    }

    void aHeightmapMayBeAJpegOrATiffButNotACutOne()
    {
        for (const QString name : {"a.png", "a.tiff", "a.jpg"}) {
            outputOf("ffmpeg -f lavfi -i testsrc=size=400x400 -frames 1 " + name);
            write("cut_" + name, read(name).left(read(name).size() / 2));
            QVERIFY2(call("run --heightmap cut_" + name).refuses(qPrintable("cut_" + name)), qPrintable(name));
        }
        const auto hashOf = [&](const QString& name) {
            return call("run --terrain coast --json --heightmap " + name).json().value("hash");
        };
        QVERIFY(hashOf("a.jpg").isString());
        QCOMPARE(hashOf("a.tiff"), hashOf("a.png"));
    }

    void videoIsConvertedAndTaggedAsBt709()
    {
        QCOMPARE(call("capture --seed 1 --size 160x100 --quality low --ticks 2 --video a.mp4 --frames film").status, 0);
        QCOMPARE(outputOf("ffprobe -select_streams v -of csv=p=0 a.mp4 "
                          "-show_entries stream=color_range,color_space,color_transfer,color_primaries"),
                 "tv,bt709,bt709,bt709\n");
        const auto drawn = meanColour("film/000001.png", "");
        const auto shown = meanColour("a.mp4", "in_color_matrix=bt709:");
        QVERIFY(drawn[1] > 50);
        for (std::size_t channel = 0; channel < drawn.size(); ++channel)
            QVERIFY2(std::abs(shown.at(channel) - drawn.at(channel)) < 1.5, qPrintable(QString::number(channel)));
    }

    void aVideoOfNoKnownFormatIsRefusedBeforeThePlay()
    {
        write("s.txt", "print population\n");
        const Outcome outcome = call("capture --seed 1 --size 16x16 --script s.txt --video a.nonsense");
        QVERIFY(outcome.refuses("a.nonsense") && !outcome.errors.contains("population:"));
    }
};
STEADING_SUITE(PicturesTest);

} // namespace steading::pictures_test

#include "pictures_test.moc"
