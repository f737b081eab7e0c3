#include "game/protocol/reports/council.h"

#include "game/base/enum_keys.h"
#include "game/reports/world_report.h"
#include "game/world/citizen_queries.h"
#include "game/world/council/decisions.h"
#include "game/world/council/parcels.h"
#include "game/world/queries.h"
#include "game/world/town/progress.h"

namespace steading::protocol {
namespace {

template <class Rule>
LeverSet leverSetOf(const Rule& rule, int months = 0)
{
    return {rule.name, rule.about, rule.levers, months};
}

ParcelInfo parcelInfoOf(const Parcel& parcel)
{
    return {parcel.good, std::string(enumKey(parcel.use)), parcel.amount};
}

std::optional<ParcelInfo> lackingOf(const World& world, std::uint32_t people, const std::vector<Parcel>& parcels)
{
    const std::optional<Parcel> lacking = firstLacking(world, scaledFor(people, parcels));
    return lacking ? std::optional(parcelInfoOf(*lacking)) : std::nullopt;
}

ConsequencesInfo consequencesInfoOf(const Rules& rules, std::uint32_t people, const Consequences& what)
{
    ConsequencesInfo info{.seed = what.seed,
                          .renown = scaledFor(people, what.renown),
                          .regard = what.regard,
                          .newcomers = what.newcomers,
                          .sicken = scaledFor(people, what.sicken),
                          .who = what.who,
                          .other = what.other,
                          .returns = static_cast<bool>(what.sequel)};
    std::ranges::transform(scaledFor(people, what.pay), std::back_inserter(info.pay), parcelInfoOf);
    for (const Goods& goods : what.gain) {
        info.gain.push_back({goods.good, scaledFor(people, goods.amount)});
    }
    if (what.effect) {
        info.effect = leverSetOf(rules[what.effect], rules[what.effect].months);
    }
    return info;
}

AnswerInfo answerInfoOf(const Rules& rules, const Matter& matter, const AnswerRule& answer)
{
    return {answer.name, consequencesInfoOf(rules, matter.people, answer.sure), answer.chance,
            consequencesInfoOf(rules, matter.people, answer.maybe)};
}

PartyInfo partyInfoOf(const World& world, const Party& party)
{
    if (const Citizen* citizen = world.state.citizens.find(party.citizen)) {
        return {nameOf(world, *citizen), party.citizen, citizen->profession, ageOf(*citizen)};
    }
    return {party.citizen ? world.rules->nameOf(party.name) : std::string()};
}

MatterInfo matterInfoOf(const World& world, const Matter& matter)
{
    return {matter.dilemma, partyInfoOf(world, matter.who), partyInfoOf(world, matter.other), matter.neighbour};
}

OpenDilemma openDilemmaOf(const World& world, const Matter& matter)
{
    const DilemmaRule& rule = (*world.rules)[matter.dilemma];
    OpenDilemma open{matterInfoOf(world, matter), matter.due};
    for (const AnswerRule& answer : rule.answers) {
        open.answers.push_back(answerInfoOf(*world.rules, matter, answer));
        open.answers.back().lacking = lackingOf(world, matter.people, answer.sure.pay);
    }
    if (lapsesBite(world)) {
        open.lapsesTo = rule.lapsesTo;
    }
    return open;
}

DecisionInfo decisionInfoOf(const World& world, const Decision& decision)
{
    DecisionInfo info{
        matterInfoOf(world, decision.matter), decision.matter.due, {}, decision.lapsed, decision.chanceCame};
    // Rules that were taken up since may give the dilemma fewer answers.
    const std::vector<AnswerRule>& answers = (*world.rules)[decision.matter.dilemma].answers;
    if (decision.answer >= 1 && decision.answer <= answers.size()) {
        info.answer = answerInfoOf(*world.rules, decision.matter, answers[decision.answer - 1U]);
    }
    return info;
}

CharterInfo charterInfoOf(const World& world, RankKind rank, CharterKind charter)
{
    return {leverSetOf((*world.rules)[charter]), charter, rank, isSealed(world, rank)};
}

QuestionReport questionsOf(const World& world)
{
    QuestionReport report;
    if (const Matter& open = world.state.town.council.open; open.dilemma) {
        report.dilemma = openDilemmaOf(world, open);
    }
    if (const std::vector<Decision>& past = world.state.town.council.decisions; !past.empty()) {
        report.latest = decisionInfoOf(world, past.back());
    }
    if (const RankKind rank = rankAwaitingCharter(world)) {
        for (const CharterKind charter : chartersOf(world, rank)) {
            report.charters.push_back(charterInfoOf(world, rank, charter));
        }
    }
    return report;
}

RankKind unlessReached(const World& world, RankKind rank)
{
    return hasRank(world, rank) ? RankKind{} : rank;
}

CustomInfo customInfoOf(const World& world, const CustomRule& rule)
{
    const CustomKind custom = world.rules->customs.kindOf(rule);
    CustomInfo info{rule.name};
    for (const PracticeRule& practice : world.rules->practices) {
        if (const PracticeKind kind = world.rules->practices.kindOf(practice); practice.custom == custom) {
            info.practices.push_back(
                {leverSetOf(practice), kind, unlessReached(world, practice.rank), kind == practiceOf(world, custom)});
        }
    }
    return info;
}

FestivalInfo festivalInfoOf(const World& world, const FestivalRule& rule)
{
    const Rules& rules = *world.rules;
    const Council& council = world.state.town.council;
    const FestivalKind kind = rules.festivals.kindOf(rule);
    const auto everyone = static_cast<std::uint32_t>(population(world));
    const auto venue = std::ranges::find(rules.buildings, rule.venues.front(), &BuildingRule::service);
    const bool lacksVenue = barTo(world, kind) == FestivalBar::Venue && venue != rules.buildings.end();
    return {.kind = kind,
            .month = rule.month,
            .kept = !council.festivals[kind].dropped,
            .underWay = council.festivity.kind == kind,
            .waitsFor = unlessReached(world, rule.rank),
            .lacksVenue = lacksVenue ? rules.buildings.kindOf(*venue) : BuildingKind{},
            .lacking = lackingOf(world, everyone, rule.uses),
            .ifAllCome =
                consequencesInfoOf(rules, everyone, {.pay = rule.uses, .effect = rule.effect, .renown = rule.renown}),
            .lastGuests = static_cast<int>(council.festivals[kind].guests)};
}

CouncilReport councilOf(const World& world)
{
    const Rules& rules = *world.rules;
    const Town& town = world.state.town;
    CouncilReport report;
    for (const RankKind rank : rules.rankLadder) {
        if (const CharterKind charter = town.council.charters[rank].taken) {
            report.charters.push_back(charterInfoOf(world, rank, charter));
        }
    }
    for (const CustomRule& custom : rules.customs) {
        report.customs.push_back(customInfoOf(world, custom));
    }
    for (const FestivalRule& festival : rules.festivals) {
        report.festivals.push_back(festivalInfoOf(world, festival));
    }
    for (const RunningEffect& effect : town.effects) {
        const auto left = static_cast<int>((effect.until - world.state.tick + ticksPerMonth - 1) / ticksPerMonth);
        if (effect.kind) {
            report.effects.push_back(leverSetOf(rules[effect.kind], effect.until < lastTick ? std::max(left, 1) : 0));
        }
    }
    for (std::size_t index = town.council.decisions.size(); index-- > 0;) {
        report.decisions.push_back(decisionInfoOf(world, town.council.decisions[index]));
    }
    return report;
}

constexpr Pace councilPace{.interval = expensivePace.interval, .afterEveryOrder = true};

} // namespace

ReportMaker<QuestionReport> QuestionReport::maker()
{
    return reports::fromWorld(questionsOf, councilPace);
}

ReportMaker<CouncilReport> CouncilReport::maker()
{
    return reports::fromWorld(councilOf, councilPace);
}

} // namespace steading::protocol
