#include "game/base/message.h"
#include "game/base/system/system_cause.h"
#include "tests/runner/suite.h"

#include <QTest>

#include <array>
#include <cerrno>
#include <map>

namespace steading::message_test {

// Braces alone would hide a key from `./dev translations`.
template <class Type>
concept MadeFromBareLiteral = requires(void (&take)(Type)) { take({"a key"}); };
static_assert(MadeFromBareLiteral<std::string> && !MadeFromBareLiteral<Message> && !MadeFromBareLiteral<MessageKey>);

class MessageTest : public QObject {
    Q_OBJECT

    static std::string inGerman(const Message& message)
    {
        const std::map<std::string_view, std::string> forms{
            {"%1 must follow %2", "auf %2 muss %1 folgen"}, {"a name", "ein Name"}, {"%1: %2", "%1 – %2"}};
        return message.worded([&](std::string_view key) { return forms.at(key); });
    }

private slots:
    void aTranslationMayReorderTheArguments()
    {
        const Message message{"%1 must follow %2", -7, "wait"};
        QCOMPARE(message.english(), "-7 must follow wait");
        QCOMPARE(inGerman(message), "auf wait muss -7 folgen");
    }

    void anArgumentThatLooksLikeAPlaceholderIsKept()
    {
        QCOMPARE((Message{"%1: %2", "%2.png", "%1"}.english()), "%2.png: %1");
        QCOMPARE((Message{"%1% of 100%", 5}.english()), "5% of 100%");
    }

    void nestedMessagesAreTranslatedAndTextIsNot()
    {
        const Message message{"%1: %2", "a name", Message{"%1 must follow %2", Message{"a name"}, "mark"}};
        QCOMPARE(message.english(), "a name: a name must follow mark");
        QCOMPARE(inGerman(message), "a name – auf mark muss ein Name folgen");
    }

    void joinedPartsAreEachWorded()
    {
        const std::array parts{Message{}, Message{"a name"}, Message::verbatim("a name")};
        QCOMPARE(inGerman(Message::joined(parts, "%1")), "%1ein Name%1a name");
        QVERIFY(!Message::joined(parts, "").empty());
        QVERIFY(Message::joined({}, ", ").empty());
    }

    void aCauseIsInTheWordsOfTheCLibrary()
    {
        for (int number = 1; number <= EDQUOT; ++number) {
            const std::error_code code(number, std::system_category());
            QCOMPARE(systemCause(code).english(), code.message());
        }
        QVERIFY(!systemCause({ENOSPC, std::system_category()}).key().empty());
        QVERIFY(systemCause({EDOM, std::generic_category()}).key().empty());
    }
};
STEADING_SUITE(MessageTest);

} // namespace steading::message_test

#include "message_test.moc"
