#include "game/steward/council/council_advice.h"

#include "game/sim/orders/orders.h"
#include "game/steward/council/appraisal.h"
#include "game/world/council/decisions.h"
#include "game/world/town/progress.h"

namespace steading::advice {
namespace {

/// Just after the month's dilemma is raised.
constexpr Ticks sittingAt = 10 * ticksPerSecond;
constexpr int monthsOfFamine = 3;

class CouncilAdvice {
public:
    CouncilAdvice(const World& world, Strategy strategy)
        : m_world(world), m_rules(*world.rules), m_appraisal(world, strategy), m_months(monthsOfFood(world))
    {
    }

    std::vector<Suggestion> suggestions() &&
    {
        answerDilemma();
        chooseCharter();
        for (const CustomRule& custom : m_rules.customs)
            reviewCustom(m_rules.customs.kindOf(custom));
        for (const FestivalRule& festival : m_rules.festivals)
            reviewFestival(festival);
        return std::move(m_suggestions);
    }

private:
    void suggest(Motive motive, Command order) { m_suggestions.push_back({motive, m_months, {std::move(order)}}); }

    Motive motiveOfChange(bool savesFood) const
    {
        return savesFood && m_months <= monthsOfFamine ? Motive::Famine : Motive::Custom;
    }

    void answerDilemma()
    {
        const Matter& open = m_world.state.town.council.open;
        if (!open.dilemma)
            return;
        std::optional<orders::AnswerDilemma> best;
        Worth most = 0;
        std::int32_t number = 0;
        for (const AnswerRule& answer : m_rules[open.dilemma].answers) {
            const orders::AnswerDilemma order{++number, open.dilemma};
            if (const Worth worth = m_appraisal.of(open, answer); (!best || worth > most) && check(m_world, order)) {
                best = order;
                most = worth;
            }
        }
        if (best)
            suggest(Motive::Dilemma, *best);
    }

    void chooseCharter()
    {
        if (const RankKind rank = rankAwaitingCharter(m_world)) {
            const auto worthOf = [&](CharterKind charter) { return m_appraisal.of(m_rules[charter].levers); };
            suggest(Motive::Charter,
                    orders::TakeCharter{rank, std::ranges::max(chartersOf(m_world, rank), {}, worthOf)});
        }
    }

    /// A practice must gain well over its price to be taken up, and less to be kept, so that customs do not turn with
    /// every month's stock.
    void reviewCustom(CustomKind custom)
    {
        const PracticeKind present = practiceOf(m_world, custom);
        const auto worthOf = [&](PracticeKind practice) {
            return m_appraisal.of(m_rules[practice].levers, practice == present ? 130 : 220);
        };
        PracticeKind best = present;
        for (const PracticeRule& rule : m_rules.practices)
            if (const PracticeKind practice = m_rules.practices.kindOf(rule);
                rule.custom == custom && hasRank(m_world, rule.rank) && worthOf(practice) > worthOf(best))
                best = practice;
        if (best != present)
            suggest(motiveOfChange(m_rules[best].levers[Lever::Appetite] < 0), orders::SetCustom{best});
    }

    /// Each is looked at in the month before it.
    void reviewFestival(const FestivalRule& rule)
    {
        const FestivalKind festival = m_rules.festivals.kindOf(rule);
        const FestivalBar bar = barTo(m_world, festival);
        if (rule.month != monthOf(m_world.state.tick + ticksPerMonth) || bar == FestivalBar::Rank ||
            bar == FestivalBar::Venue)
            return;
        if (const bool isWorthIt = m_appraisal.of(rule) > 0; isWorthIt == (bar == FestivalBar::Dropped))
            suggest(motiveOfChange(!isWorthIt), orders::KeepFestival{festival, isWorthIt});
    }

    const World& m_world;
    const Rules& m_rules;
    Appraisal m_appraisal;
    int m_months;
    std::vector<Suggestion> m_suggestions;
};

} // namespace

std::vector<Suggestion> councilSuggestions(const World& world, Strategy strategy)
{
    return CouncilAdvice(world, strategy).suggestions();
}

Orders onCouncil(const World& world, Strategy strategy)
{
    Orders orders;
    if (world.state.tick.value % ticksPerMonth == sittingAt)
        for (const Suggestion& suggestion : councilSuggestions(world, strategy))
            orders.push_back(suggestion.orders.front());
    return orders;
}

} // namespace steading::advice
