#include "game/reflect/diff.h"
#include "game/reflect/encoding/codec.h"
#include "game/reflect/hash.h"
#include "game/reflect/query/compiled_path.h"
#include "game/reflect/query/path.h"
#include "game/reflect/query/tree.h"
#include "game/reflect/snapshot.h"
#include "game/reflect/soundness.h"
#include "game/reflect/type_of.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::reflect::reflect_test {
namespace {

struct Breed;
STEADING_ENUM(Mood, Calm, VeryCross);

struct Goat {
    Id<Goat> mother;
    std::int16_t hunger = 0;
    Mood mood = Mood::Calm;
    Kind<Breed> breed;
    std::array<std::uint16_t, 2> horns{};
};
STEADING_DESCRIBE_ROW(Goat, mother, hunger, mood, breed, horns);

struct Shut {};
STEADING_DESCRIBE(Shut);

struct Farm {
    std::string name;
    Pool<Goat> goats;
    Grid<std::uint8_t> grass;
    std::optional<Cell> well;
    std::variant<Shut, Cell> gate;
    bool open = false;
    PerKind<Breed, std::int32_t> prices{std::vector<std::int32_t>(2)};
};
STEADING_DESCRIBE(Farm, name, goats, grass, well, gate, open, prices);

/// The same farm in a later version: fields added, removed, reordered and widened.
namespace later {
STEADING_ENUM(Mood, Sleepy, VeryCross, Calm);
struct Goat {
    std::int64_t hunger = 0;
    std::int32_t age = 7;
    Mood mood = Mood::Sleepy;
    std::array<std::uint8_t, 3> horns{9, 9, 9};
};
STEADING_DESCRIBE(Goat, hunger, age, mood, horns);
struct Farm {
    Pool<Goat> goats;
    std::string name;
};
STEADING_DESCRIBE(Farm, goats, name);
} // namespace later

const std::vector<KindKeys> kinds{{tagOf<Breed>, {"alpine", "pygmy"}}};

Farm smallFarm()
{
    Farm farm{"Hill", {}, Grid<std::uint8_t>::filled(3, 2, 5), Cell{1, 1}, Cell{2, 0}, true};
    const auto mother = farm.goats.add({{}, -20, Mood::VeryCross, Kind<Breed>::of(1), {3, 4}});
    const auto sold = farm.goats.add({});
    farm.goats.add({mother, 90, Mood::Calm, Kind<Breed>::of(0), {}});
    farm.goats.remove(sold);
    return farm;
}

Vocabulary wordsOf(const Farm& farm)
{
    return {valueOf(farm), &kinds};
}

std::string textAt(const Farm& farm, std::string_view path)
{
    const auto found = find(valueOf(farm), path, wordsOf(farm));
    return found ? textOf(*found, wordsOf(farm)) : found.error().english();
}

Result<void> set(Farm& farm, std::string_view path, std::string_view text)
{
    return assign(*findTarget(targetOf(farm), path, wordsOf(farm)), text, wordsOf(farm));
}

} // namespace

class ReflectTest : public QObject {
    Q_OBJECT

private slots:
    void pathsReachEveryShape()
    {
        const Farm farm = smallFarm();
        QCOMPARE(textAt(farm, "goats[0].hunger"), "-20");
        QCOMPARE(textAt(farm, "GOATS[2].Mother"), "goats[0]");
        QCOMPARE(textAt(farm, "goats[2].mother.mood"), "very_cross");
        QCOMPARE(textAt(farm, "goats[0].breed"), "pygmy");
        QCOMPARE(textAt(farm, "grass[2,1]"), "5");
        QCOMPARE(textAt(farm, "well.y"), "1");
        QCOMPARE(textAt(farm, "gate.cell"), "(2, 0)");
        QCOMPARE(textAt(farm, "goats[1]"), "there is no goats[1]");
        QCOMPARE(textAt(farm, "grass[3,0]"), "there is no grass[3,0]");
        QCOMPARE(textAt(farm, "goats[0].hungre"), "goats[0] has no field 'hungre'; did you mean 'hunger'?");
        QVERIFY(typeAt(typeOf<Farm>(), "goats[99].mother.horns[1]", {{&typeOf<Farm>()}}));
        QVERIFY(!typeAt(typeOf<Farm>(), "goats[x]", {{&typeOf<Farm>()}}));
        QVERIFY(!typeAt(typeOf<Farm>(), "goats.", {{&typeOf<Farm>()}}));
    }

    void aSnapshotRestoresEveryShapeOverAnyValue()
    {
        using Valley = std::vector<Farm>;
        Farm wide = smallFarm();
        wide.grass = Grid<std::uint8_t>::filled(100, 100, 7);
        const std::array valleys{Valley{}, Valley{smallFarm()}, Valley{{}, wide, smallFarm()}, Valley{wide, {}, wide}};
        for (const Valley& valley : valleys) {
            for (Valley other : valleys) {
                restore(snapshotOf(valueOf(valley), snapshotOf(valueOf(other))), targetOf(other));
                QCOMPARE(hash(valueOf(other)), hash(valueOf(valley)));
            }
        }
    }

    void aListThatGrowsLeavesTheOtherPagesOfASnapshotShared()
    {
        Farm farm = smallFarm();
        farm.grass = Grid<std::uint8_t>::filled(100, 100, 7);
        const Snapshot before = snapshotOf(valueOf(farm));
        farm.name += " Top";
        const Snapshot after = snapshotOf(valueOf(farm), before);
        QCOMPARE(bytesBeyond(after, before) - bytesBeyond(before, before), sizeof(std::uint32_t) + farm.name.size());
    }

    void everyFieldChangesTheHashAndShowsInTheDiff()
    {
        const std::vector<Difference> edits{{"name", "Hill", "Dale"},
                                            {"goats[0].mother", "none", "goats[2]"},
                                            {"goats[0].mood", "very_cross", "calm"},
                                            {"goats[2].breed", "alpine", "none"},
                                            {"goats[2].horns[1]", "0", "65535"},
                                            {"grass[1,1]", "5", "0"},
                                            {"well.x", "1", "-1"},
                                            {"gate.Cell.y", "0", "4"},
                                            {"prices.pygmy", "0", "12"},
                                            {"open", "true", "false"}};
        const Farm farm = smallFarm();
        for (const Difference& edit : edits) {
            Farm other = farm;
            QCOMPARE(hash(valueOf(other)), hash(valueOf(farm)));
            QVERIFY(set(other, edit.path, edit.b));
            QVERIFY(hash(valueOf(other)) != hash(valueOf(farm)));
            QCOMPARE(diff(valueOf(farm), valueOf(other), 10, wordsOf(farm), wordsOf(other)), std::vector{edit});
        }
    }

    void aNewRowIsOneDifference()
    {
        const Farm farm = smallFarm();
        Farm other = farm;
        other.goats.add({});
        QCOMPARE(diff(valueOf(farm), valueOf(other)), (std::vector<Difference>{{"goats[1]", "absent", "present"}}));
    }

    void valuesThatDoNotFitAreRefused()
    {
        Farm farm = smallFarm();
        QVERIFY(!set(farm, "goats[0].hunger", "32768"));
        QVERIFY(!set(farm, "goats[0].horns[0]", "-1"));
        QVERIFY(!set(farm, "goats[0].mood", "2"));
        QVERIFY(!set(farm, "goats[0].breed", "sheep"));
        QVERIFY(!set(farm, "goats[0].mother", "goats[1]"));
        QVERIFY(!set(farm, "goats[0]", "1"));
        QCOMPARE(hash(valueOf(farm)), hash(valueOf(smallFarm())));
    }

    void bytesComeBackAsTheSameValue()
    {
        const Farm farm = smallFarm();
        Farm read;
        QVERIFY(decode(encode(valueOf(farm)), targetOf(read)));
        QCOMPARE(hash(valueOf(read)), hash(valueOf(farm)));
    }

    void oldBytesSuitALaterVersion()
    {
        later::Farm read;
        QVERIFY(decode(encode(valueOf(smallFarm())), targetOf(read)));
        const later::Goat& goat = read.goats.rows[0];
        QCOMPARE(read.name, "Hill");
        QCOMPARE(goat.hunger, -20);
        QCOMPARE(goat.age, 7);
        QCOMPARE(goat.mood, later::Mood::VeryCross);
        QCOMPARE(read.goats.rows[2].mood, later::Mood::Calm);
        QCOMPARE(goat.horns, (std::array<std::uint8_t, 3>{3, 4, 9}));
    }

    void aValueThatNoLongerFitsIsNamed()
    {
        Farm farm = smallFarm();
        farm.goats.rows[0].horns[0] = 300;
        later::Farm read;
        const auto decoded = decode(encode(valueOf(farm)), targetOf(read));
        QCOMPARE(decoded.error().english(), "goats.rows.horns holds a number that is out of range");
    }

    void cutBytesAreRefusedAndAlteredOnesAreSurvived()
    {
        const Bytes good = encode(valueOf(smallFarm()));
        for (std::size_t at = 0; at < good.size(); ++at) {
            Farm read;
            QVERIFY(!decode(ByteView(good).first(at), targetOf(read)));
            for (const int flip : {0x01, 0x7F, 0xFF}) {
                Bytes bad = good;
                bad[at] ^= static_cast<std::uint8_t>(flip);
                Farm altered;
                if (decode(bad, targetOf(altered)) && checkSoundness(valueOf(altered), wordsOf(altered)))
                    QCOMPARE(treeOf(valueOf(altered), "", wordsOf(altered)).children.size(), 7U);
            }
        }
    }

    void unsoundValuesAreNamed()
    {
        const auto flawAfter = [](const auto& change) {
            Farm farm = smallFarm();
            change(farm);
            const auto sound = checkSoundness(valueOf(farm), wordsOf(farm));
            return sound ? "" : sound.error().english();
        };
        QCOMPARE(flawAfter([](Farm&) {}), "");
        QCOMPARE(flawAfter([](Farm& farm) { farm.goats.freeSlots = {0}; }), "goats has a broken list of free rows");
        QCOMPARE(flawAfter([](Farm& farm) { farm.grass.width = 9; }), "grass has the wrong number of cells");
        QCOMPARE(flawAfter([](Farm& farm) { farm.goats.rows[2].breed.value = 2; }),
                 "goats[2].breed is a kind that the rules do not have");
        QCOMPARE(flawAfter([](Farm& farm) { farm.goats.rows[0].mother = Id<Goat>::of(3, 1); }),
                 "goats[0].mother refers beyond the end of its table");
    }

    void treesLinkIdsAndMarkChanges()
    {
        Farm farm = smallFarm();
        const auto kid = [&] { return treeOf(valueOf(farm.goats.rows[2]), "goats[2]", wordsOf(farm)).children; };
        const std::vector<Property> before = kid();
        farm.goats.rows[2].horns[1] = 1;
        std::vector<Property> after = kid();
        QVERIFY(markChanges(after, before));
        QCOMPARE(after[0].link, "goats[0]");
        QVERIFY(!after[1].changed && after[4].changed && !after[4].children[0].changed);
        QCOMPARE(after[4].children[1].path, "goats[2].horns[1]");
    }

    void aCompiledPathFollowsTheValueAsItChanges()
    {
        Farm farm = smallFarm();
        const auto path = CompiledPath::compile(typeOf<Farm>(), "goats[2].mother.hunger", wordsOf(farm));
        const auto follow = [&] { return path->follow(valueOf(farm), valueOf(farm)); };
        farm.goats.rows[0].hunger = 17;
        QCOMPARE(follow()->integer(), 17);
        farm.goats.rows[2].mother = {};
        QVERIFY(!follow());
        QCOMPARE(path->find(valueOf(farm), valueOf(farm)).error().english(), "goats[2].mother refers to nothing");
    }
};
STEADING_SUITE(ReflectTest);

} // namespace steading::reflect::reflect_test

#include "reflect_test.moc"
