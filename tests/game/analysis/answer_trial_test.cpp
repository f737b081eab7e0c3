#include "game/analysis/answer_trial.h"
#include "tests/game/sim/town/council_town.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::answer_trial_test {

class AnswerTrialTest : public QObject {
    Q_OBJECT

private slots:
    void theAnswersAloneSetTheCopiesApart()
    {
        CouncilTown t({.mod = R"(
            [dilemmas.test]
            name = "Test"
            answers.feast = { name = "Feast", pay = { "any.food" = 2000 }, renown = 100 }
            answers.silk = { name = "Silk", pay = { silk = 10 } }
            answers.guests = { name = "Guests", newcomers = 4 })"});
        t.raise("test");
        using orders::AnswerDilemma;
        const protocol::AnswerTrial trial =
            analysis::tryAnswers(t.world.rules, t.world.state, false,
                                 {{AnswerDilemma{1}, AnswerDilemma{2}, AnswerDilemma{3}, AnswerDilemma{1}}, 1});

        QCOMPARE(trial.after.size(), 4U);
        QVERIFY(!trial.after[1]);
        QVERIFY(trial.after[0] == trial.after[3]);
        const protocol::Fortunes feast = trial.after[0].value_or(trial.now);
        const protocol::Fortunes guests = trial.after[2].value_or(trial.now);
        QCOMPARE(guests.people, feast.people + 4);
        QVERIFY(feast.food < guests.food - 400);
        QVERIFY(feast.renown > guests.renown + 25);
    }
};
STEADING_SUITE(AnswerTrialTest);

} // namespace steading::answer_trial_test

#include "answer_trial_test.moc"
