// The pages of ranks and standings.
#include "panels/theme/icons.h"
#include "panels/town/guide/page.h"
#include "panels/words/standing_words.h"

#include <QCoreApplication>

namespace steading::guide {
namespace {

struct Ladders {
    Q_DECLARE_TR_FUNCTIONS(Ladders)
};

Page ladderPageOf(const Source& source, RankKind kind)
{
    const protocol::Catalogue& catalogue = source.catalogue;
    const protocol::RankInfo& rank = catalogue[kind];
    const protocol::RankFacts& facts = source.facts.ranks.at(kind.index());
    PageWriter page(source, {pageId(kind, catalogue), nameText(rank.name), Ladders::tr("Ranks"),
                             theme::icon("rank", theme::Role::Accent)});
    page.paragraph(nameText(rank.about));
    page.lines(Ladders::tr("Earned by"), PageWriter::escaped(rank.needs));
    page.list(Ladders::tr("Opens"), page.links(openedBy(kind, catalogue)));
    page.list(Ladders::tr("Opens later"),
              page.links(kindsWhere<BuildingKind>(catalogue.buildings, [&](BuildingKind building) {
                  return catalogue[building].rank == kind && !catalogue[building].opens.empty();
              })));
    page.list(Ladders::tr("Households may become"),
              page.links(kindsWhere<StandingKind>(
                  catalogue.standings, [&](StandingKind standing) { return catalogue[standing].rank == kind; })));
    page.list(Ladders::tr("Brings the seed of"), {listText(namesOf(facts.seeds, catalogue)).toHtmlEscaped()});
    page.levers(Ladders::tr("While the town has it"), facts.levers);
    page.list(Ladders::tr("See also"), {PageWriter::link(articleId("ranks"), Ladders::tr("Ranks and renown"))});
    return page.finish();
}

Page ladderPageOf(const Source& source, StandingKind kind)
{
    const protocol::Catalogue& catalogue = source.catalogue;
    const protocol::StandingInfo& standing = catalogue[kind];
    PageWriter page(source, {pageId(kind, catalogue), nameText(standing.name), Ladders::tr("Standings"),
                             theme::icon("standing", theme::Role::Accent)});
    page.paragraph(nameText(standing.about));
    page.list(Ladders::tr("The town must have this rank"), {page.link(standing.rank)});
    for (const WantKind want : standing.wants) {
        const protocol::WantInfo& info = catalogue[want];
        page.lines(Ladders::tr("They want: %1").arg(inSentence(nameText(info.name))),
                   {wantText(info, catalogue).toHtmlEscaped(),
                    (page.links(info.goods) + page.links(info.providers)).join(QStringLiteral(" &nbsp; "))});
    }
    page.list(Ladders::tr("And all that these want"),
              page.links(kindsWhere<StandingKind>(
                  catalogue.standings, [&](StandingKind lower) { return catalogue[lower].level < standing.level; })));
    page.list(Ladders::tr("They live in"),
              page.links(kindsWhere<BuildingKind>(catalogue.buildings, [&](BuildingKind home) {
                  return source.facts.buildings.at(home.index()).standing == kind;
              })));
    page.list(Ladders::tr("Trades that open to them"),
              page.links(kindsWhere<ProfessionKind>(
                  catalogue.professions, [&](ProfessionKind trade) { return catalogue[trade].standing == kind; })));
    page.list(Ladders::tr("See also"), {PageWriter::link(articleId("standing"), Ladders::tr("How households rise"))});
    return page.finish();
}

} // namespace

std::vector<Page> ladderPages(const Source& source)
{
    std::vector<Page> pages;
    pages.reserve(source.catalogue.ranks.size() + source.catalogue.standings.size());
    for (std::size_t index = 0; index < source.catalogue.ranks.size(); ++index) {
        pages.push_back(ladderPageOf(source, RankKind::of(index)));
    }
    for (std::size_t index = 0; index < source.catalogue.standings.size(); ++index) {
        pages.push_back(ladderPageOf(source, StandingKind::of(index)));
    }
    return pages;
}

} // namespace steading::guide
