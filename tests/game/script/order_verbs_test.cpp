// What holds for the verb of every order, and the words that only some have.
#include "game/base/fields.h"
#include "game/base/text.h"
#include "game/platform/read_file.h"
#include "game/reflect/hash.h"
#include "game/reflect/type_of.h"
#include "game/script/order_verbs.h"
#include "game/script/script.h"
#include "game/script/words.h"
#include "game/worldgen/start.h"
#include "tests/runner/suite.h"

#include <QTest>

#include <set>

namespace steading::script::order_verbs_test {
namespace {

const World& village()
{
    static const World world = *foundWorld({.seed = 7});
    return world;
}

/// Each `number` gives another value, so that fields that are swapped or dropped show.
template <class Field>
Field sample(int number)
{
    if constexpr (isKind<Field>)
        return Field::of(static_cast<std::size_t>(number % 2));
    else if constexpr (DescribedEnum<Field>)
        return static_cast<Field>(static_cast<std::size_t>(number) % enumSize<Field>);
    else if constexpr (std::same_as<Field, bool>)
        return number % 2 == 0;
    else if constexpr (std::same_as<Field, Cell>)
        return Cell::at(number, number + 10);
    else if constexpr (std::same_as<Field, Area>)
        return {sample<Cell>(number), sample<Cell>(number + 20)};
    else if constexpr (std::same_as<Field, std::string>)
        return "Farm #" + std::to_string(number);
    else if constexpr (std::same_as<Field, std::vector<Goods>>)
        return {{sample<GoodKind>(number), number}, {sample<GoodKind>(number + 1), number + 30}};
    else if constexpr (std::same_as<Field, std::vector<GoodKind>>)
        return {sample<GoodKind>(0), sample<GoodKind>(1)};
    else if constexpr (std::same_as<Field, std::vector<StoreLimit>>)
        return {{sample<GoodKind>(0), 0, 0}, {sample<GoodKind>(1), static_cast<std::uint16_t>(number), 90}};
    else if constexpr (std::same_as<Field, std::vector<DistrictPatch>>)
        return {{sample<Area>(number), number}, {sample<Area>(number + 1), noDistrict}};
    else if constexpr (std::same_as<Field, std::vector<std::int16_t>>)
        return {static_cast<std::int16_t>(number), 300};
    else if constexpr (std::same_as<Field, std::optional<Angle>>)
        return Angle(45 * number);
    else if constexpr (std::same_as<Field, std::vector<orders::Build>> ||
                       std::same_as<Field, std::vector<orders::LayCurve>>)
        return {sample<typename Field::value_type>(number), sample<typename Field::value_type>(number + 1)};
    else if constexpr (Described<Field>) {
        Field whole;
        boost::mp11::mp_for_each<FieldsOf<Field>>([&](auto part) {
            whole.*part.pointer = sample<std::remove_cvref_t<decltype(whole.*part.pointer)>>(number++);
        });
        return whole;
    } else
        return static_cast<Field>(number);
}

std::vector<Command> samplesOfEveryOrder()
{
    std::vector<Command> samples;
    boost::mp11::mp_for_each<Command>([&]<class Order>(Order order) {
        for (int number : {1, 2}) {
            boost::mp11::mp_for_each<FieldsOf<Order>>([&](auto field) {
                order.*field.pointer = sample<std::remove_cvref_t<decltype(order.*field.pointer)>>(number++);
            });
            if constexpr (std::same_as<Order, orders::ShapeGround>)
                order.grade = order.shaping == Shaping::Exact ? order.grade : Grade{};
            samples.emplace_back(order);
        }
    });
    return samples;
}

/// The line as the game writes it, or else why it is not an order.
std::string rewritten(std::string_view line)
{
    const auto order = parseOrder(*village().rules, *splitWords(line));
    if (!order)
        return order.error().english();
    const auto command = resolveOrder(village(), *order);
    return command ? formatOrder(*village().rules, *command) : command.error().reason.english();
}

} // namespace

class OrderVerbsTest : public QObject {
    Q_OBJECT

private slots:
    void noTwoStepsShareAVerb()
    {
        std::set<std::string_view> verbs;
        for (const VerbHelp& help : scriptVerbs())
            QVERIFY2(verbs.insert(help.verb).second, std::string(help.verb).c_str());
        QVERIFY(verbs.size() > std::variant_size_v<Command>);
    }

    void everyOrderIsReadBackAsItWasWritten()
    {
        for (const Command& command : samplesOfEveryOrder()) {
            const std::string line = formatOrder(*village().rules, command);
            const auto read = parseOrder(*village().rules, *splitWords(line));
            QVERIFY2(read && reflect::hash(reflect::valueOf(read->command)) == reflect::hash(reflect::valueOf(command)),
                     line.c_str());
        }
    }

    void theManualListsEveryOrderAsHelpDoes()
    {
        std::string manual = *readTextFile(qEnvironmentVariable("STEADING_SOURCE").toStdString() + "/docs/scripts.md");
        std::erase(manual, '\\');
        for (const OrderDefinition* order : orderDefinitions()) {
            const auto& [verb, usage, about] = order->verb;
            const std::string row =
                "| `" + std::string(verb) + ' ' + std::string(usage) + "` | " + std::string(about.text) + " |";
            QVERIFY2(manual.find(row) != std::string::npos, row.c_str());
        }
    }

    void wordsThatLeaveTheChoiceToTheGameAreKept()
    {
        for (const char* line : {"workers farmer all", "recipe 1 2 auto", "crop 1 2 auto", "livestock 1 2 auto",
                                 "buy log 5 auto", "buy_seed bean auto", "buy_animals sheep auto", "welcome no"})
            QCOMPARE(rewritten(line), line);
        QVERIFY(rewritten("offer auto 5").starts_with("unknown word 'auto'"));
    }

    void onlyWhatIsInBracketsMayBeLeftOff()
    {
        QCOMPARE(rewritten("halt 1 2"), "halt 1 2 on");
        QCOMPARE(rewritten("buy log 5"), "buy log 5 auto");
        QCOMPARE(rewritten("prioritise 1 2 3 4"), "prioritise 1 2 3 4 urgent");
        QCOMPARE(rewritten("crop 1 2"), "'crop' needs more; write: crop X Y CROP|auto");
        QCOMPARE(rewritten("finish 1 2 3"), "'3' does not belong here; write: finish X Y");
    }

    void aSiteIsFoundForTheFacingAndSizeThatWereAsked()
    {
        QVERIFY(rewritten("build field auto size 6x8 rot 3").ends_with(" rot 3 size 6x8"));
        QCOMPARE(rewritten("build field auto size 0x0"), refusals::badSize.text);
        for (const char* line : {"build cottage auto rot 4", "build cottage auto rot -1", "build cottage auto rot 256"})
            QCOMPARE(rewritten(line), refusals::badAmount.text);
    }

    void aRightAngleIsWrittenAsARotation()
    {
        QCOMPARE(rewritten("build field 5 6 angle 270 size 6x8"), "build field 5 6 rot 3 size 6x8");
        QCOMPARE(rewritten("build field -9 6 size 6x8 angle 30"), "build field -9 6 angle 30 size 6x8");
        QCOMPARE(rewritten("move 1 2 3 4 angle 0"), "move 1 2 3 4 rot 0");
        QVERIFY(rewritten("build cottage auto angle 30 planned").ends_with(" angle 30 planned"));
        QCOMPARE(rewritten("build cottage auto angle 360"), refusals::badAmount.text);
    }

    void onlyATurnedSiteIsEasedPastWhatIsInItsWay()
    {
        const Cell cart = village().state.buildings.rows.front().area.min;
        const std::string onCart = "build well " + std::to_string(cart.x) + ' ' + std::to_string(cart.y);
        QCOMPARE(rewritten(onCart + " rot 1"), onCart + " rot 1");
        QCOMPARE(rewritten(onCart + " angle 10 offset 1 1"), onCart + " angle 10 offset 1 1");
        const std::string eased = rewritten(onCart + " angle 10");
        QVERIFY(eased != onCart + " angle 10" && rewritten(eased) == eased);
        QVERIFY(check(village(), parseOrder(*village().rules, *splitWords(eased))->command));
    }

    void anOrdersOwnWordsAreCompleted()
    {
        using Words = std::vector<std::string>;
        QCOMPARE(completions("build cottage ", village()), Words{"auto"});
        QCOMPARE(completions("build cottage auto ", village()), (Words{"angle", "offset", "planned", "rot", "size"}));
        QCOMPARE(completions("workers farmer ", village()), Words{"all"});
        QCOMPARE(completions("buy log 5 au", village()), Words{"auto"});
    }
};
STEADING_SUITE(OrderVerbsTest);

} // namespace steading::script::order_verbs_test

#include "order_verbs_test.moc"
