#include "app/desktop/hud/council/question.h"

#include "panels/words/council_words.h"
#include "panels/words/text.h"
#include "panels/words/words.h"

#include <QCoreApplication>

namespace steading::desktop {
namespace {

struct QuestionWords {
    Q_DECLARE_TR_FUNCTIONS(QuestionWords)
};

Choice choiceOf(const protocol::OpenDilemma& open, std::size_t index, const protocol::Catalogue& catalogue)
{
    const protocol::AnswerInfo& answer = open.answers[index];
    return {.order = orders::AnswerDilemma{static_cast<std::int32_t>(index + 1), open.dilemma},
            .name = matterText(answer.name, open, catalogue),
            .sure = consequenceLines(answer.sure, open, catalogue),
            .chance = answer.chance,
            .maybe = consequenceLines(answer.maybe, open, catalogue),
            .obstacle =
                answer.lacking
                    ? QuestionWords::tr("The stores cannot spare %1.").arg(parcelText(*answer.lacking, catalogue))
                    : QString()};
}

Question dilemmaQuestion(const protocol::OpenDilemma& open, const protocol::Catalogue& catalogue)
{
    const protocol::KindInfo& dilemma = catalogue[open.dilemma];
    Question question{.identity = toQString(dilemma.key) + u' ' + QString::number(open.lapses.value),
                      .icon = "council",
                      .title = nameText(dilemma.name),
                      .story = matterText(dilemma.about, open, catalogue)};
    for (const protocol::PartyInfo& party : {open.who, open.other}) {
        if (party.citizen) {
            question.people.push_back(party);
        }
    }
    for (std::size_t index = 0; index < open.answers.size(); ++index) {
        question.choices.push_back(choiceOf(open, index, catalogue));
    }
    const QString when = inMonthText(open.lapses);
    question.footnote = open.lapsesTo ? QuestionWords::tr("With no answer, it is settled %1: “%2”")
                                            .arg(when, question.choices.at(*open.lapsesTo).name)
                                      : QuestionWords::tr("With no answer, it blows over %1.").arg(when);
    return question;
}

Question charterQuestion(const std::vector<protocol::CharterInfo>& charters, const protocol::Catalogue& catalogue)
{
    const protocol::KindInfo& rank = catalogue[charters.front().rank];
    Question question{
        .identity = toQString(rank.key),
        .icon = "charter",
        .title = QuestionWords::tr("%1: a charter").arg(nameText(rank.name)),
        .story = QuestionWords::tr("With its new rank the town may claim one right, and will live by it for good."),
        .footnote = QuestionWords::tr("You can change your mind for a month. Then it is sealed.")};
    for (const protocol::CharterInfo& charter : charters) {
        question.choices.push_back({.order = orders::TakeCharter{charter.rank, charter.kind},
                                    .name = nameText(charter.name),
                                    .about = nameText(charter.about),
                                    .sure = leverLines(charter.levers, catalogue)});
    }
    return question;
}

} // namespace

std::optional<Question> questionOf(const protocol::QuestionReport& report, const protocol::Catalogue& catalogue)
{
    if (report.dilemma) {
        return dilemmaQuestion(*report.dilemma, catalogue);
    }
    return report.charters.empty() ? std::nullopt : std::optional(charterQuestion(report.charters, catalogue));
}

} // namespace steading::desktop
