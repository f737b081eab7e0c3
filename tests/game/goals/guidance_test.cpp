#include "game/base/system/resources.h"
#include "game/play/game.h"
#include "game/rules/section.h"
#include "game/session/goals_report.h"
#include "game/sim/orders/siting.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::goals::guidance_test {
namespace {

protocol::GuidanceReport guidanceIn(const play::Game& game)
{
    return session::goalsReport(game.goals(), game.history()).guidance;
}

} // namespace

class GuidanceTest : public QObject {
    Q_OBJECT

private slots:
    /// A set with a mistake in it would be left out without a word.
    void everySetOfTheGamesOwnFitsItsRules()
    {
        const play::Game game = *play::Game::start({.seed = 7}, {});
        std::vector<std::string> written;
        QVERIFY(readLayers({{"guidance", std::string(*resource("goals/guidance.toml"))}},
                           [&](RuleSection& root) { written = root.keysOf("guidance", 100); }));
        std::vector<std::string> read;
        for (const GoalSet& set : game.goals().guidance)
            read.push_back(set.key);
        QCOMPARE(read, written);
    }

    void theGoalsFollowTheTownPastItsFirstYear()
    {
        play::Game game = *play::Game::start({.seed = 7}, {});
        const auto give = [&](const Command& order) { QVERIFY(game.history().give(order, history::Author::Player)); };
        QCOMPARE(guidanceIn(game).current->key, "first_year");
        QVERIFY(!guidanceIn(game).current->goals.front().met());
        const World& world = game.history().world();
        give(*nearestSite(world, world.rules->buildings.find("gatherer"), std::nullopt, {}));
        QVERIFY(guidanceIn(game).current->goals.front().met());
        game.setSteward(true);
        game.advance(ticksPerYear);
        QCOMPARE(guidanceIn(game).current->key, "hamlet");
        give(orders::GrantRank{3});
        QCOMPARE(guidanceIn(game).current->key, "wares");
    }

    void aModsMistakeIsReported()
    {
        Rules rules = *play::Game::start({.seed = 7}, {})->history().world().rules;
        rules.sources.push_back({"mod.toml", "[guidance.mine]\nname = 'Mine'\ngoals.a = { name = 'A', figure = 'b' }"});
        const Result<Goals> goals = readGoals(rules);
        QVERIFY(!goals && goals.error().english().find("is not a figure") != std::string::npos);
    }
};
STEADING_SUITE(GuidanceTest);

} // namespace steading::goals::guidance_test

#include "guidance_test.moc"
