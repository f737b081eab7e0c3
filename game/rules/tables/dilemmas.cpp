#include "game/rules/tables/dilemmas.h"

#include "game/rules/reading/read_table.h"

namespace steading {
namespace {

constexpr int mostGoods = 10'000;
constexpr int oldest = 250;

Parcel parcelNamed(const RuleSection& in, const std::string& name, const Rules& rules)
{
    if (const GoodKind good = rules.goods.find(name))
        return {.good = good};
    for (std::size_t use = indexOf(Use::None) + 1; use < enumSize<Use>; ++use)
        if (name == "any." + enumKeys<Use>()[use])
            return {.use = static_cast<Use>(use)};
    in.refuse(name, Message{"there is no '%1'", name});
}

std::optional<PartyRule> readParty(RuleSection& dilemma, std::string_view key, const Rules& rules)
{
    PartyRule party;
    dilemma.within(key, [&](RuleSection& in) {
        party.trades = in.kinds("trades", rules.professions);
        if (const Sex sex = in.choice<Sex>("sex", Sex::Female); in.has("sex"))
            party.sex = sex;
        party.leastAge = in.number("least_age", 0, oldest, rules.life.pairingAge);
        party.mostAge = in.number("most_age", party.leastAge, oldest, oldest);
        party.standing = in.kind("standing", rules.standings);
        if (const bool paired = in.flag("paired", false); in.has("paired"))
            party.paired = paired;
    });
    return dilemma.has(key) ? std::optional(party) : std::nullopt;
}

Consequences readConsequences(RuleSection& in, const DilemmaRule& dilemma, const Rules& rules)
{
    Consequences outcome{.pay = readParcels(in, "pay", rules),
                         .gain = in.goods("gain", rules.goods, mostGoods),
                         .seed = in.kind("seed", rules.crops),
                         .effect = in.kind("effect", rules.effects),
                         .renown = in.number("renown", -1000, 1000, 0),
                         .regard = in.number("regard", -100, 100, 0),
                         .newcomers = in.number("newcomers", 0, 100, 0),
                         .sicken = in.number("sicken", 0, nominalPeople, 0),
                         .who = in.choice<Fate>("who", Fate::None),
                         .other = in.choice<Fate>("other", Fate::None),
                         .sequel = in.kind("sequel", rules.dilemmas),
                         .sequelYears = in.number("after_years", 0, 100, 1)};
    const Message nobody{"the dilemma names nobody for it"};
    in.require(outcome.who == Fate::None || dilemma.who, "who", nobody);
    in.require(outcome.other == Fate::None || dilemma.other, "other", nobody);
    in.require(outcome.regard == 0 || dilemma.ofNeighbour, "regard", nobody);
    return outcome;
}

std::vector<AnswerRule> readAnswers(RuleSection& all, const DilemmaRule& dilemma, const Rules& rules)
{
    std::vector<AnswerRule> answers;
    for (const std::string& key : all.plainKeys()) {
        all.within(key, [&](RuleSection& in) {
            AnswerRule& answer =
                answers.emplace_back(AnswerRule{key, in.text("name"), readConsequences(in, dilemma, rules)});
            const bool isChancy = in.has("maybe");
            in.within("maybe", [&](RuleSection& maybe) {
                answer.chance = isChancy ? maybe.number("chance", 1, 99) : 0;
                answer.maybe = readConsequences(maybe, dilemma, rules);
            });
        });
    }
    return answers;
}

void readDilemma(RuleSection& in, DilemmaRule& dilemma, const Rules& rules)
{
    dilemma.when = readConditions(in, "when", rules);
    dilemma.who = readParty(in, "who", rules);
    dilemma.other = readParty(in, "other", rules);
    dilemma.ofNeighbour = in.flag("neighbour", false);
    dilemma.isSequel = in.flag("is_sequel", false);
    dilemma.weight = in.number("weight", 1, 1000, 10);
    dilemma.againAfterYears = in.number("again_after_years", 0, 1000, 0);
    in.within("answers", [&](RuleSection& all) { dilemma.answers = readAnswers(all, dilemma, rules); });
    if (dilemma.answers.size() < 2 || dilemma.answers.size() > mostAnswers)
        in.refuse("answers", Message{"must have two or three answers"});

    std::vector<std::string> keys;
    std::ranges::transform(dilemma.answers, std::back_inserter(keys), &AnswerRule::key);
    const std::string lapsed = in.oneOf("lapses_to", keys).value_or(keys.back());
    dilemma.lapsesTo = static_cast<std::size_t>(std::ranges::find(keys, lapsed) - keys.begin());
    in.require(dilemma.answers[dilemma.lapsesTo].sure.pay.empty(), "lapses_to",
               Message{"must be an answer with nothing to pay, which any town can give"});
}

} // namespace

std::vector<Parcel> readParcels(RuleSection& in, std::string_view key, const Rules& rules)
{
    std::vector<Parcel> parcels;
    in.within(key, [&](RuleSection& all) {
        for (const std::string& name : all.keys())
            parcels.emplace_back(parcelNamed(all, name, rules)).amount = all.number(name, 1, mostGoods);
    });
    return parcels;
}

void readDilemmas(RuleSection& root, Rules& rules)
{
    readTable(root, "dilemmas", rules.dilemmas,
              [&](RuleSection& in, DilemmaRule& dilemma) { readDilemma(in, dilemma, rules); });
    root.within("council", [&](RuleSection& in) {
        rules.council = {in.number("first_year", 0, 1000, 3), in.number("months_apart", 1, 1200, 12),
                         in.number("months_to_answer", 1, 120, 3)};
    });
}

} // namespace steading
