#include "game/sim/systems/people/life.h"
#include "game/world/citizen_queries.h"
#include "game/worldgen/start.h"
#include "tests/runner/suite.h"

#include <QTest>

#include <set>

namespace steading::names_test {

class NamesTest : public QObject {
    Q_OBJECT

private slots:
    void aLargeFamilyTakesDoubleNamesOnlyWhenItsSingleOnesAreAllBorne()
    {
        World world = *foundWorld({});
        const std::uint8_t family = (*world.state.citizens.begin()).name.family;
        for (int born = 0; born < 200; ++born) {
            addPerson(world, world.state.town.centre, Sex::Male, 20, family);
        }
        std::set<std::string> names;
        std::size_t single = 0;
        for (const Citizen& citizen : world.state.citizens) {
            const std::string name = nameOf(world, citizen);
            QVERIFY2(names.insert(name).second, name.c_str());
            const bool kinsman = citizen.name.family == family && citizen.name.sex == Sex::Male;
            single += kinsman && std::ranges::count(name, ' ') == 1 ? 1U : 0U;
        }
        QCOMPARE(single, world.rules->givenNames[indexOf(Sex::Male)].size());
    }

    void aNameIsFreeAgainWhenItsBearerHasGone()
    {
        NameRegister names(1);
        const PersonName wanted{.given = 3};
        names.note(wanted, true);
        QCOMPARE(names.rarestLike(wanted, 4).given, 0);
        names.note(wanted, false);
        QCOMPARE(names.rarestLike(wanted, 4).given, 3);
    }
};
STEADING_SUITE(NamesTest);

} // namespace steading::names_test

#include "names_test.moc"
