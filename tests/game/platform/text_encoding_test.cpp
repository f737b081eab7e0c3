#include "game/platform/text_encoding.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::text_encoding_test {

using namespace std::string_view_literals;

class TextEncodingTest : public QObject {
    Q_OBJECT

    static bool isRefusedFor(std::string_view bytes, std::string_view cause)
    {
        const Result<std::string> text = decodeText(bytes);
        return !text && text.error().english().find(cause) != std::string::npos;
    }

private slots:
    void textReadsTheSameHoweverItWasSaved()
    {
        for (const auto saved : {"é\n🐑"sv, "\xEF\xBB\xBFé\r\n🐑"sv, "é\r🐑"sv,
                                 "\xFF\xFE\xE9\0\r\0\n\0\x3D\xD8\x11\xDC"sv, "\xFE\xFF\0\xE9\0\n\xD8\x3D\xDC\x11"sv})
            QCOMPARE(*decodeText(saved), "é\n🐑");
    }

    void aMarkAloneIsAnEmptyText()
    {
        for (const auto saved : {""sv, "\xEF\xBB\xBF"sv, "\xFF\xFE"sv, "\xFE\xFF"sv})
            QCOMPARE(*decodeText(saved), "");
    }

    void eachLineEndCountsOnce() { QCOMPARE(*decodeText("a\r\r\nb\n\rc\r"), "a\n\nb\n\nc\n"); }

    void bytesThatAreNotUtf8AreLeftToTheParser() { QCOMPARE(*decodeText("# gr\xFCn\r\n\xC3"), "# gr\xFCn\n\xC3"); }

    void damagedUtf16IsRefused()
    {
        QVERIFY(isRefusedFor("\xFF\xFEx\0y"sv, "cut short"));
        QVERIFY(isRefusedFor("\xFF\xFEx\0\x3D\xD8"sv, "cut short"));
        QVERIFY(isRefusedFor("\xFF\xFE\x3D\xD8x\0"sv, "damaged"));
        QVERIFY(isRefusedFor("\xFE\xFF\xDC\x11\0x"sv, "damaged"));
    }

    void zeroBytesAreRefused()
    {
        for (const auto saved : {"x\0y\0"sv, "\xFF\xFEx\0\0\0"sv, "\xFF\xFE\0\0x\0\0\0"sv})
            QVERIFY(isRefusedFor(saved, "zero bytes"));
    }

    void utf8IsToldFromOtherBytes()
    {
        QVERIFY(isUtf8("") && isUtf8("é🐑"));
        for (const auto other : {"gr\xFCn"sv, "x\xC3"sv, "\xC0\xAF"sv, "\xED\xA0\xBD"sv})
            QVERIFY(!isUtf8(other));
    }
};
STEADING_SUITE(TextEncodingTest);

} // namespace steading::text_encoding_test

#include "text_encoding_test.moc"
