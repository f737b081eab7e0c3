// The pages on the systems of the long game.
#include "panels/theme/icons.h"
#include "panels/town/guide/page.h"
#include "panels/words/surroundings_words.h"

#include <QCoreApplication>

namespace steading::guide {
namespace {

struct Articles {
    Q_DECLARE_TR_FUNCTIONS(Articles)
};

PageWriter begin(const Source& source, std::string_view key, std::string_view icon, const QString& title)
{
    return {source, {articleId(key), title, Articles::tr("Articles"), theme::icon(icon, theme::Role::Link)}};
}

constexpr auto any = [](auto /*kind*/) { return true; };

Page onStanding(const Source& source)
{
    PageWriter page = begin(source, "standing", "standing", Articles::tr("How households rise"));
    page.paragraph(Articles::tr("A household rises when it has had all that the next standing wants for %1 months. The "
                                "family then fetches materials, and builders rebuild its home around it.")
                       .arg(source.facts.monthsToRise));
    page.paragraph(
        Articles::tr("It falls when a want of its own has gone unmet for %1 months, and in the end it "
                     "leaves the valley. The stores serve those who have a standing before those who seek it.")
            .arg(source.facts.monthsToFall));
    page.paragraph(Articles::tr("A home's card says which want holds it back, and can hold it at its standing. The "
                                "Standing dock and overlay show the whole town."));
    page.list(Articles::tr("The standings"), page.links(kindsWhere<StandingKind>(source.catalogue.standings, any)));
    return page.finish();
}

Page onBeauty(const Source& source)
{
    PageWriter page = begin(source, "beauty", "beauty", Articles::tr("Beauty and nuisance"));
    page.paragraph(
        Articles::tr("A household weighs the beauty round its home against smoke, stench and noise. Settlers "
                     "hardly notice. The higher a standing, the more its happiness hangs on it, and the "
                     "highest will not do without."));
    page.paragraph(Articles::tr("Of several things of one kind the nearest counts in full, and all the others together "
                                "for less than one more. So a mixture does most. Grown trees and open water add a "
                                "little."));
    page.paragraph(Articles::tr("The valley's wind always blows the same way, as the chimneys show. Build what smokes "
                                "or stinks downwind of the homes. A workshop that is paused gives off nothing."));
    for (const Sense sense : allSenses) {
        page.list(senseText(sense),
                  page.links(kindsWhere<BuildingKind>(source.catalogue.buildings, [&](BuildingKind kind) {
                      return source.catalogue[kind].emits.at(indexOf(sense)).points > 0;
                  })));
    }
    return page.finish();
}

Page onRanks(const Source& source)
{
    PageWriter page = begin(source, "ranks", "rank", Articles::tr("Ranks and renown"));
    page.paragraph(Articles::tr("A town earns its ranks by people, standing and renown. Each opens buildings: some at "
                                "once, and some as the town grows into it."));
    page.paragraph(Articles::tr("A rank is lost when the town has had less than %1% of one of its needs for %2 months. "
                                "What has been built goes on working.")
                       .arg(source.facts.percentToKeepRank)
                       .arg(source.facts.monthsToLoseRank));
    page.paragraph(Articles::tr("Renown comes from households of standing, fine buildings and deeds, and %1% of it "
                                "fades each year.")
                       .arg(source.facts.renownFade));
    page.list(Articles::tr("The ranks"), page.links(kindsWhere<RankKind>(source.catalogue.ranks, any)));
    page.list(Articles::tr("Buildings that bring renown"),
              page.links(kindsWhere<BuildingKind>(source.catalogue.buildings, [&](BuildingKind kind) {
                  return source.facts.buildings.at(kind.index()).levers[Lever::Renown] > 0;
              })));
    return page.finish();
}

Page onSkill(const Source& source)
{
    const protocol::SkillFacts& skill = source.facts.skill;
    PageWriter page = begin(source, "skill", "skill", Articles::tr("Skill and rough work"));
    if (skill.years > 0) {
        page.paragraph(Articles::tr("A worker learns a trade fully in %1 years, and then works at %2% of a beginner's "
                                    "pace. A labourer keeps an old skill, but someone in another trade forgets it "
                                    "within a year.")
                           .arg(skill.years)
                           .arg(skill.pace));
        page.paragraph(Articles::tr("With %1% of the skill one is a master. Those who share a workplace with a master "
                                    "learn at %2% of the usual speed.")
                           .arg(skill.masterAt)
                           .arg(skill.besideMaster));
        page.list(Articles::tr("The least standing of a master"), {page.link(skill.masterStanding)});
    }
    page.paragraph(Articles::tr("The higher standings take rough work only when nobody else can. They do it unhappily, "
                                "at %1% of their pace, so a city still needs its settlers.")
                       .arg(skill.roughPace));
    page.list(Articles::tr("Rough trades"),
              page.links(kindsWhere<ProfessionKind>(
                  source.catalogue.professions, [&](ProfessionKind kind) { return source.catalogue[kind].rough; })));
    return page.finish();
}

Page onValleys(const Source& source)
{
    PageWriter page = begin(source, "valleys", "lode", Articles::tr("Valleys"));
    page.paragraph(Articles::tr("No valley has everything. Each has lodes of only some minerals, and suits some crops "
                                "better than others. Make what yours is good at, and trade for the rest."));
    page.list(Articles::tr("Buildings that need a lode"),
              page.links(kindsWhere<BuildingKind>(source.catalogue.buildings, [&](BuildingKind kind) {
                  return static_cast<bool>(source.catalogue[kind].lode);
              })));
    return page.finish();
}

Page onTheRegion(const Source& source)
{
    PageWriter page = begin(source, "region", "region", Articles::tr("The region and trade"));
    page.paragraph(Articles::tr("Each neighbour has goods to spare, wants of its own and a regard for the town. Its "
                                "prices move with what is bought and sold, with the seasons and with its troubles."));
    page.paragraph(
        Articles::tr("Merchants come to a trading dock. With a yard, the town sends barges and wagons of its "
                     "own. A contract pays well, and one that is broken costs regard."));
    page.paragraph(
        Articles::tr("A town can live by export and buy its food, but markets close when it needs them most."));
    return page.finish();
}

Page onHardships(const Source& source)
{
    PageWriter page = begin(source, "hardships", "omen", Articles::tr("Hardships and upkeep"));
    page.paragraph(Articles::tr("An omen comes a season to a year before each hardship. A plate then says what is "
                                "coming and what a ready town would have, and the forecast plays it out. Hardships "
                                "grow with rank, and a town that comes through one gains renown."));
    page.paragraph(Articles::tr("Buildings wear. Builders mend each with what it is built of, so the town must go on "
                                "making that. A building that is left to wear works slowly, and in the end it falls."));
    return page.finish();
}

Page onTheCouncil(const Source& source)
{
    PageWriter page = begin(source, "council", "council", Articles::tr("Charters, dilemmas and customs"));
    page.paragraph(Articles::tr("Each new rank offers three charters. Each has a gain and a price, and the one that "
                                "you choose stays."));
    page.paragraph(Articles::tr("About once a year the town brings you a dilemma. The forecast can try each answer "
                                "before you give it, and some answers come back years later."));
    page.paragraph(Articles::tr("Customs set the rations, the working day, the days of rest and the gate. Festivals "
                                "cost goods and time, and cheer the town. All of these are in the Council dock."));
    return page.finish();
}

Page onGreatWorks(const Source& source)
{
    PageWriter page = begin(source, "great_works", "great_work", Articles::tr("Great works"));
    page.paragraph(Articles::tr("Finishing a great work wins the game, which then goes on. Each rises in stages, and "
                                "each course must set before it bears the next, so it takes a generation."));
    page.paragraph(Articles::tr("It takes only spare hands and spare goods, unless you hurry it. A stage may wait for "
                                "a rank, or for households of some standing."));
    page.list(Articles::tr("The great works"),
              page.links(kindsWhere<BuildingKind>(source.catalogue.buildings, [&](BuildingKind kind) {
                  return !source.catalogue[kind].stages.empty();
              })));
    return page.finish();
}

} // namespace

std::vector<Page> articles(const Source& source)
{
    if (source.catalogue.ranks.empty()) {
        return {};
    }
    return {onStanding(source),  onBeauty(source),    onRanks(source),      onSkill(source),     onValleys(source),
            onTheRegion(source), onHardships(source), onTheCouncil(source), onGreatWorks(source)};
}

} // namespace steading::guide
