#include "game/history/action.h"
#include "game/history/state_reader.h"
#include "game/reflect/pool_view.h"
#include "game/reflect/query/path.h"
#include "game/sim/tick.h"
#include "game/steward/steward.h"
#include "game/world/invariants.h"
#include "game/worldgen/start.h"
#include "tests/game/sim/random_orders.h"
#include "tests/runner/suite.h"

#include <QTest>
#include <fmt/format.h>

namespace steading::random_edits_test {

using namespace history;
using reflect::Value;

std::size_t placeBelow(std::size_t count, RandomStream& random)
{
    return static_cast<std::size_t>(random.below(static_cast<int>(count)));
}

/// Follows fields and elements by chance until it comes to a single value.
std::pair<std::string, Value> anyField(const StateReader& reader, RandomStream& random)
{
    static const std::vector<std::string> busiest{"citizens", "citizens", "buildings", "buildings", "claims", "town"};
    static const std::vector<std::string> all = tableNames();
    const std::vector<std::string>& tables = random.chance(2, 3) ? busiest : all;
    std::string path = tables[placeBelow(tables.size(), random)];
    Value value = *reader.find(path);
    while (!value.type->isScalar() && value.type->shape != reflect::Shape::Text) {
        const bool pool = value.type->role == reflect::TypeRole::Pool;
        if (pool || value.type->isSequence() || value.type->role == reflect::TypeRole::Grid) {
            const Value list = pool ? reflect::PoolView{value}.rows() : reflect::elementsOf(value);
            if (list.count() == 0)
                break;
            const std::size_t place = placeBelow(list.count(), random);
            path = reflect::joinPath(path, reflect::elementStep(pool ? list : value, place, reader.vocabulary()));
            value = list.element(place);
            continue;
        }
        // A job has the most ties to other rows.
        const reflect::Field* job = reflect::findField(*value.type, "job");
        const reflect::Field& field =
            job && random.chance(1, 2) ? *job : value.type->fields[placeBelow(value.type->fields.size(), random)];
        path = reflect::joinPath(path, field.name);
        value = value.field(field);
    }
    return {path, value};
}

std::string anyValueFor(Value value, const reflect::Vocabulary& words, RandomStream& random)
{
    if (const std::vector<std::string> choices = reflect::choicesOf(*value.type, words); !choices.empty())
        return choices[placeBelow(choices.size(), random)];
    if (const reflect::Field* pool = words.poolOf(*value.type)) {
        const std::size_t slot = placeBelow(reflect::PoolView{words.root.field(*pool)}.slotCount(), random);
        return random.chance(1, 4) ? "none" : fmt::format("{}[{}]", pool->name, slot);
    }
    const std::int64_t present = value.type->isScalar() ? value.integer() : 0;
    const std::int64_t half = std::int64_t{1} << (8 * std::min<std::size_t>(value.type->size, 4) - 1);
    const std::array<std::int64_t, 10> numbers{
        0, 1, -1, 100, half - 1, -half, 2 * half - 1, present + 1, present - 1, present + random.between(-20, 20)};
    return std::to_string(numbers[placeBelow(numbers.size(), random)]);
}

void play(World& world, Ticks ticks)
{
    for (; ticks > 0; --ticks) {
        for (const Command& order : stewardOrders(world))
            std::ignore = giveOrder(world, order);
        runTick(world);
    }
}

/// With sites, roadworks and condemned buildings, and people at work on them.
World busyTown()
{
    World world = *foundWorld({.seed = 1, .town = TownSize::Medium});
    RandomStream random = RandomStream::of(2, 0);
    for (int order = 0; order < 40; ++order)
        std::ignore = giveOrder(world, randomOrder(world, random));
    play(world, 3000);
    return world;
}

class RandomEditsTest : public QObject {
    Q_OBJECT

private slots:
    void whateverEditsAreAcceptedTheTownStaysSound()
    {
        const World start = busyTown();
        int accepted = 0;
        const int rounds = roundsToRun(6);
        for (int round = 0; round < rounds; ++round) {
            World world = makeWorld(start.rules, start.state);
            RandomStream random = RandomStream::of(3, static_cast<std::uint64_t>(round));
            std::string edits;
            for (int step = 0; step < 200; ++step) {
                const StateReader reader(world);
                const auto [path, value] = anyField(reader, random);
                const FieldEdit edit{path, anyValueFor(value, reader.vocabulary(), random)};
                if (perform(world, edit)) {
                    ++accepted;
                    edits += fmt::format("set {} {}\n", edit.path, edit.value);
                }
                if (step % 10 != 9)
                    continue;
                QVERIFY(perform(world, randomOrder(world, random)));
                play(world, step == 199 ? 3000 : random.between(1, 400));
                const Result<> sound = checkInvariants(world);
                if (!sound)
                    QFAIL(fmt::format("round {}: {}, after\n{}", round, sound.error().english(), edits).c_str());
                edits = edits.substr(edits.size() - std::min<std::size_t>(edits.size(), 600));
            }
        }
        QVERIFY2(accepted > rounds * 50, std::to_string(accepted).c_str());
    }
};
STEADING_SUITE(RandomEditsTest);

} // namespace steading::random_edits_test

#include "random_edits_test.moc"
