#include "game/migrations/file_migrations.h"
#include "game/reflect/encoding/codec.h"
#include "game/reflect/type_of.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::migrations::file_migrations_test {
namespace {

using reflect::Shape;
using reflect::StoredValues;

namespace before {
STEADING_ENUM(Feed, Hay, Oats, Acorns);
struct Goat {
    std::int16_t hunger = 0;
    PerEnum<Feed, std::uint8_t> eaten{};
    std::vector<std::variant<std::string, std::uint32_t>> notes;
};
STEADING_DESCRIBE(Goat, hunger, eaten, notes);
struct Flock {
    std::vector<Goat> goats;
    PerEnum<Feed, std::uint16_t> stored{};
    std::optional<std::array<std::string, 2>> keepers;
};
STEADING_DESCRIBE(Flock, goats, stored, keepers);
} // namespace before

STEADING_ENUM(Feed, Clover, Oats, Hay);
struct Goat {
    std::int32_t appetite = -1;
    PerEnum<Feed, std::uint8_t> eaten{{7, 7, 7}};
};
STEADING_DESCRIBE(Goat, appetite, eaten);
struct Flock {
    std::vector<Goat> goats;
    PerEnum<Feed, std::uint32_t> stored{};
    std::vector<std::int16_t> hungers;
};
STEADING_DESCRIBE(Flock, goats, stored, hungers);

reflect::Bytes oldFlock()
{
    const before::Flock flock{{{-40, {{1, 2, 3}}, {std::string("lame"), 9U}}, {300, {{4, 5, 6}}, {}}},
                              {{100, 200, 300}},
                              std::array<std::string, 2>{"Oda", "Runa"}};
    return reflect::encode(reflect::valueOf(flock));
}

void copyHungersToATable(StoredValues& flock)
{
    flock.addField("hungers", StoredValues::listOf(flock.field("goats").element().field("hunger")));
}

void turnHungerIntoAppetite(StoredValues& root)
{
    root.forEach("Goat", [](StoredValues& goats) {
        const StoredValues hunger = goats.takeField("hunger");
        StoredValues& appetite = goats.addField("appetite", StoredValues::scalars(Shape::Signed, 4, goats.rows));
        for (std::size_t row = 0; row < goats.rows; ++row)
            appetite.setNumber(row, hunger.number(row) * 1000);
    });
}

constexpr std::array steps{FileStep{2, copyHungersToATable}, FileStep{3, turnHungerIntoAppetite}};

Flock flockFrom(std::uint32_t format)
{
    Flock flock;
    if (const auto decoded = decodeFrom(format, oldFlock(), reflect::targetOf(flock), steps); !decoded)
        throw std::runtime_error(decoded.error().english());
    return flock;
}

} // namespace

class FileMigrationsTest : public QObject {
    Q_OBJECT

private slots:
    void stepsTransformValuesAndMoveThemBetweenTables()
    {
        const Flock flock = flockFrom(1);
        QCOMPARE(flock.goats.at(0).appetite, -40'000);
        QCOMPARE(flock.goats.at(1).appetite, 300'000);
        QCOMPARE(flock.hungers, (std::vector<std::int16_t>{-40, 300}));
    }

    void onlyTheStepsAfterAFilesFormatApply()
    {
        QVERIFY(flockFrom(2).hungers.empty());
        QCOMPARE(flockFrom(2).goats.at(1).appetite, 300'000);
        QCOMPARE(flockFrom(3).goats.at(1).appetite, -1);
    }

    void anArrayFollowsItsEnumAsThatChanges()
    {
        for (const std::uint32_t format : {1U, 3U}) {
            const Flock flock = flockFrom(format);
            QVERIFY(flock.stored == (std::array<std::uint32_t, 3>{0, 200, 100}));
            QVERIFY(flock.goats.at(1).eaten == (std::array<std::uint8_t, 3>{7, 5, 4}));
        }
    }

    void anArrayWithoutKeysIsNotGuessedAt()
    {
        const std::array<std::uint32_t, 3> byPosition{1, 2, 3};
        PerEnum<Feed, std::uint32_t> byKey{};
        QVERIFY(!reflect::decode(reflect::encode(reflect::valueOf(byPosition)), reflect::targetOf(byKey)));
    }

    void whatNoStepTouchesComesThroughAsItWas()
    {
        before::Flock flock;
        QVERIFY(reflect::decode(*reflect::rewrite(oldFlock(), [](StoredValues&) {}), reflect::targetOf(flock)));
        QCOMPARE(reflect::encode(reflect::valueOf(flock)), oldFlock());
    }

    void damagedBytesGiveAnErrorOrAValue()
    {
        const reflect::Bytes good = oldFlock();
        int refused = 0;
        for (std::size_t at = 0; at < good.size(); ++at) {
            Flock flock;
            QVERIFY(!decodeFrom(1, reflect::ByteView(good).first(at), reflect::targetOf(flock), steps));
            for (const unsigned flipped : {1U, 4U, 0x80U}) {
                reflect::Bytes bad = good;
                bad[at] ^= static_cast<std::uint8_t>(flipped);
                refused += decodeFrom(1, bad, reflect::targetOf(flock), steps) ? 0 : 1;
            }
        }
        QVERIFY(refused > 100);
    }
};
STEADING_SUITE(FileMigrationsTest);

} // namespace steading::migrations::file_migrations_test

#include "file_migrations_test.moc"
