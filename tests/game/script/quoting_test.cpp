#include "game/play/shell_words.h"
#include "game/script/order_verbs.h"
#include "game/script/script.h"
#include "game/script/words.h"
#include "game/worldgen/start.h"
#include "tests/runner/suite.h"

#include <QProcess>
#include <QTest>
#include <rapidcheck.h>

namespace steading::script::quoting_test {
namespace {

using Words = std::vector<std::string>;

/// Any bytes, but mostly those that mean something to a script or a shell.
std::string anyText()
{
    const auto awkward = rc::gen::element<std::string>(" ", " ", "#", "\"", "'", "\\", "$", "`", "!", "*", "~", "x41",
                                                       "a", "\u00A0", "\u00C5");
    std::string text;
    const auto piece = *rc::gen::arbitrary<bool>() ? awkward : rc::gen::oneOf(awkward, rc::gen::string<std::string>());
    for (const std::string& one : *rc::gen::resize(6, rc::gen::container<Words>(piece)))
        text += one;
    return text;
}

const World& village()
{
    static const World world = *foundWorld({.seed = 7});
    return world;
}

StepAction readBack(const history::Action& action)
{
    const auto source = splitScript(formatAction(*village().rules, action) + '\n', "");
    RC_ASSERT(source && source->lines.size() == 1);
    return parseScript(*source, village())->steps.front().action;
}

template <class Order>
Order readBackOrder(const Order& order)
{
    const Words words = std::get<steps::Order>(readBack(Command(order))).words;
    return std::get<Order>(parseOrder(*village().rules, words)->command);
}

QByteArray outputOf(const QString& program, const QStringList& arguments)
{
    QProcess process;
    process.start(program, arguments);
    process.waitForFinished(-1);
    return process.readAllStandardOutput();
}

} // namespace

class QuotingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (!qEnvironmentVariableIsSet("RC_PARAMS"))
            qputenv("RC_PARAMS", "seed=1");
    }

    void anyTextInAnOrderIsReadBack()
    {
        QVERIFY(rc::check([] {
            const std::string text = anyText();
            RC_ASSERT(readBackOrder(orders::NameTown{text}).name == text);
            RC_ASSERT(readBackOrder(orders::NameCitizen{3, text}).name == text);
            RC_ASSERT(std::get<history::FieldEdit>(readBack(history::FieldEdit{"names[0]", text})).value == text);
        }));
    }

    void aShellAndPythonReadAnyArgumentBack()
    {
        QVERIFY(rc::check([] {
            std::string text = anyText();
            if (!play::fitsOnALine(text)) {
                RC_ASSERT(!play::isPlainShellLine(play::shellWord(text)));
                std::erase_if(text, [](unsigned char letter) { return letter < ' ' || letter > '~'; });
            }
            const QString word = QString::fromStdString(play::shellWord(text));
            const QByteArray expected = '<' + QByteArray::fromStdString(text) + '>';
            RC_ASSERT(play::isPlainShellLine(play::shellWord(text)));
            RC_ASSERT(outputOf("sh", {"-c", "printf '<%s>' " + word}) == expected);
            const QString python = "import shlex, sys; [word] = shlex.split(sys.argv[1]); print(end=f'<{word}>')";
            RC_ASSERT(outputOf("python3", {"-S", "-X", "utf8", "-c", python, word}) == expected);
        }));
    }

    void aStartThatWasNeverQuotedIsTold()
    {
        QVERIFY(play::isPlainShellLine("--seed 1 --name \"Farm #2\""));
        for (const char* line : {"--name O'Brien", "--name #2", "--name \"a $b\"", "--heightmap a;b", "--name a\\b"})
            QVERIFY2(!play::isPlainShellLine(line), line);
    }

    void onlyTheDollarQuoteHasEscapes()
    {
        // Not raw strings, which moc cannot read.
        const Words plain{"save", "a\\x41\\", "b\\c", "d\"e", "$5"};
        QCOMPARE(*splitWords("save \"a\\x41\\\" b\\c d\"e $5 # f"), plain);
        QCOMPARE(*splitWords("$\"\\\"a\\\\ #\\x41\""), Words{"\"a\\ #A"});
        for (const char* line : {"$\"a", "$\"a\\\"", "$\"\\q\"", "$\"\\x4\"", "$\"\\"})
            QVERIFY2(!splitWords(line), line);
    }

    void plainNamesStayBare() { QCOMPARE(formatOrder(*village().rules, orders::NameTown{"Old Ash"}), "name Old Ash"); }
};
STEADING_SUITE(QuotingTest);

} // namespace steading::script::quoting_test

#include "quoting_test.moc"
