// The pages of buildings, goods and trades.
#include "panels/theme/icons.h"
#include "panels/town/guide/page.h"
#include "panels/words/standing_words.h"
#include "panels/words/surroundings_words.h"

#include <QCoreApplication>

#include <algorithm>
#include <map>

namespace steading::guide {
namespace {

using protocol::Amount;
using protocol::BuildingInfo;

struct Guide {
    Q_DECLARE_TR_FUNCTIONS(Guide)
};

template <class Thing>
bool has(const std::vector<Thing>& all, Thing one)
{
    return std::ranges::find(all, one) != all.end();
}

bool has(const std::vector<Amount>& all, GoodKind good)
{
    return std::ranges::find(all, good, &Amount::good) != all.end();
}

template <class Holds>
std::vector<BuildingKind> buildingsWhere(const Source& source, const Holds& holds)
{
    return kindsWhere<BuildingKind>(source.catalogue.buildings, holds);
}

template <class Holds>
std::vector<StandingKind> standingsThatWant(const Source& source, const Holds& isMetBy)
{
    return kindsWhere<StandingKind>(source.catalogue.standings, [&](StandingKind standing) {
        return std::ranges::any_of(source.catalogue[standing].wants,
                                   [&](WantKind want) { return isMetBy(source.catalogue[want]); });
    });
}

QString recipeLine(const PageWriter& page, const protocol::RecipeFacts& recipe)
{
    const QString plus = QStringLiteral(" + ");
    const QString outputs = page.links(recipe.outputs).join(plus);
    const QString time = Guide::tr("(%1 s)").arg(recipe.seconds).toHtmlEscaped();
    return recipe.inputs.empty()
               ? outputs + u' ' + time
               : QStringLiteral("%1 → %2 %3").arg(page.links(recipe.inputs).join(plus), outputs, time);
}

QString measuresOf(const BuildingInfo& building)
{
    QStringList facts{building.dragged() ? Guide::tr("Dragged to size")
                                         : Guide::tr("%1 by %2 cells").arg(building.size.x).arg(building.size.y)};
    if (building.beds > 0) {
        facts << Guide::tr("Beds: %1").arg(building.beds);
    }
    if (building.posts > 0) {
        facts << Guide::tr("Posts: %1").arg(building.posts);
    }
    if (building.radius > 0) {
        facts << Guide::tr("Radius: %1").arg(building.radius);
    }
    return facts.join(QStringLiteral(" · "));
}

void addCost(PageWriter& page, const BuildingInfo& building)
{
    if (building.stages.empty()) {
        page.list(building.tiers > 1 ? Guide::tr("Built in %n stages, each of", nullptr, building.tiers)
                                     : Guide::tr("Built of"),
                  page.links(building.cost));
    }
    int number = 0;
    for (const protocol::StageInfo& stage : building.stages) {
        page.lines(Guide::tr("Stage %1: %2").arg(++number).arg(nameText(stage.name)),
                   QStringList{nameText(stage.about).toHtmlEscaped(),
                               page.links(stage.cost).join(QStringLiteral(" &nbsp; "))} +
                       PageWriter::escaped(stage.needs));
        page.levers(Guide::tr("Once that stands"), stage.levers);
    }
}

Page pageOf(const Source& source, BuildingKind kind)
{
    const BuildingInfo& building = source.catalogue[kind];
    const protocol::BuildingFacts& facts = source.facts.buildings.at(kind.index());
    PageWriter page(source, {pageId(kind, source.catalogue), nameText(building.name),
                             building.ornament ? Guide::tr("Ornaments") : Guide::tr("Buildings"),
                             theme::buildingIcon(building.key)});
    page.paragraph(nameText(building.about));
    page.paragraph(measuresOf(building));
    page.paragraph(emissionsText(building));
    page.lines(Guide::tr("Opens with"), QStringList{page.link(building.rank)} + PageWriter::escaped(building.opens));
    addCost(page, building);
    page.list(Guide::tr("Worked by"), {page.link(building.profession)});
    QStringList recipes;
    for (const RecipeKind recipe : facts.recipes) {
        recipes << recipeLine(page, source.facts.recipes.at(recipe.index()));
    }
    page.lines(Guide::tr("Makes"), recipes);
    page.list(Guide::tr("Yields"), recipes.isEmpty() ? page.links(building.yields) : QStringList());
    page.list(Guide::tr("Kept stocked with"), page.links(facts.supplies));
    page.levers(Guide::tr("While it stands"), facts.levers);
    page.list(Guide::tr("Wanted near their homes by"),
              page.links(standingsThatWant(source, [&](const auto& want) { return has(want.providers, kind); })));
    page.list(Guide::tr("A home of"), {page.link(facts.standing)});
    page.list(Guide::tr("A rising household makes it of"), page.links(buildingsWhere(source, [&](BuildingKind other) {
        return source.facts.buildings.at(other.index()).risesTo == kind;
    })));
    page.list(Guide::tr("A rising household rebuilds it as"), {page.link(facts.risesTo)});
    page.list(Guide::tr("Can be upgraded to"), {page.link(facts.upgrade)});
    if (building.ornament) {
        page.list(Guide::tr("See also"), {PageWriter::link(articleId("beauty"), Guide::tr("Beauty and nuisance"))});
    }
    return page.finish();
}

QString factsOf(const protocol::GoodFacts& good)
{
    const std::map<std::string, QString> uses{
        {"grain", Guide::tr("A food, of the grain group.")},
        {"vegetables", Guide::tr("A food, of the vegetable group.")},
        {"fruit", Guide::tr("A food, of the fruit group.")},
        {"protein", Guide::tr("A food, of the protein group.")},
        {"fuel", Guide::tr("A fuel, which warms homes.")},
        {"tool", Guide::tr("A tool. It lasts %n months of work.", nullptr, good.lasts)},
        {"coat", Guide::tr("A coat against the cold. It lasts %n months.", nullptr, good.lasts)},
        {"remedy", Guide::tr("A remedy, which keeps people well and shortens illness.")},
        {"drink", Guide::tr("A drink, which cheers people at the tavern.")}};
    QStringList facts;
    if (const auto use = uses.find(good.use); use != uses.end()) {
        facts << use->second;
    }
    if (good.spoilage > 0) {
        facts << Guide::tr("In a barn, %1% of it spoils in a year.").arg(good.spoilage);
    }
    facts << Guide::tr("Its usual worth in trade is %1.").arg(countText(good.value));
    return facts.join(u' ');
}

/// The recipes that make it, each under the buildings that have it, and then the buildings that need none.
QStringList sourcesOf(const PageWriter& page, const Source& source, GoodKind good)
{
    QStringList lines;
    for (const BuildingKind maker : makersOf({good}, source.catalogue)) {
        lines << page.link(maker);
        for (const RecipeKind kind : source.facts.buildings.at(maker.index()).recipes) {
            if (const protocol::RecipeFacts& recipe = source.facts.recipes.at(kind.index());
                has(recipe.outputs, good)) {
                lines << QStringLiteral("&emsp;") + recipeLine(page, recipe);
            }
        }
    }
    return lines.isEmpty() ? QStringList{Guide::tr("Nothing in the town makes it. It must be bought.").toHtmlEscaped()}
                           : lines;
}

Page pageOf(const Source& source, GoodKind good)
{
    const protocol::Catalogue& catalogue = source.catalogue;
    const protocol::GoodFacts& facts = source.facts.goods.at(good.index());
    PageWriter page(source, {pageId(good, catalogue), nameText(catalogue[good].name), Guide::tr("Goods"),
                             theme::goodIcon(catalogue[good].key)});
    page.paragraph(nameText(catalogue[good].about));
    page.paragraph(factsOf(facts));
    page.lines(Guide::tr("Comes from"), sourcesOf(page, source, good));
    page.list(Guide::tr("Used by"), page.links(buildingsWhere(source, [&](BuildingKind kind) {
        return has(catalogue[kind].uses, good) || has(source.facts.buildings.at(kind.index()).supplies, good);
    })));
    page.list(Guide::tr("Wanted at home by"),
              page.links(standingsThatWant(source, [&](const auto& want) { return has(want.goods, good); })));
    page.list(Guide::tr("Meets the need for"), {listText(namesOf(facts.needs, catalogue)).toHtmlEscaped()});
    const std::vector<BuildingKind> built = buildingsWhere(source, [&](BuildingKind kind) {
        return has(catalogue[kind].cost, good) ||
               std::ranges::any_of(catalogue[kind].stages, [&](const auto& stage) { return has(stage.cost, good); });
    });
    if (constexpr std::size_t mostListed = 16; built.size() > mostListed) {
        page.paragraph(Guide::tr("Goes into %n kinds of building.", nullptr, static_cast<int>(built.size())));
    } else {
        page.list(Guide::tr("Goes into"), page.links(built));
    }
    return page.finish();
}

Page pageOf(const Source& source, ProfessionKind kind)
{
    const protocol::Catalogue& catalogue = source.catalogue;
    const protocol::ProfessionInfo& trade = catalogue[kind];
    const std::vector<BuildingKind> workplaces =
        buildingsWhere(source, [&](BuildingKind building) { return catalogue[building].profession == kind; });
    PageWriter page(source, {pageId(kind, catalogue), nameText(trade.name), Guide::tr("Trades"),
                             theme::icon("person", theme::Role::Accent)});
    page.paragraph(nameText(trade.about));
    if (workplaces.empty()) {
        page.paragraph(Guide::tr("Has no workplace, and goes wherever there is work. See the Trades dock."));
    } else if (trade.rough) {
        page.paragraph(Guide::tr("Rough work, which the higher standings shun."));
    } else if (!trade.standing) {
        page.paragraph(Guide::tr("Anyone may take it up."));
    }
    page.list(Guide::tr("The least standing for it"), {page.link(trade.standing)});
    page.list(Guide::tr("Works at"), page.links(workplaces));
    const auto goodsOf = [&](std::vector<GoodKind> BuildingInfo::* list) {
        return page.links(kindsWhere<GoodKind>(catalogue.goods, [&](GoodKind good) {
            return std::ranges::any_of(workplaces, [&](BuildingKind at) { return has(catalogue[at].*list, good); });
        }));
    };
    page.list(Guide::tr("Uses"), goodsOf(&BuildingInfo::uses));
    page.list(Guide::tr("Makes"), goodsOf(&BuildingInfo::yields));
    return page.finish();
}

} // namespace

std::vector<Page> kindPages(const Source& source)
{
    std::vector<Page> pages;
    pages.reserve(source.catalogue.buildings.size() + source.catalogue.goods.size() +
                  source.catalogue.professions.size());
    for (std::size_t index = 0; index < source.catalogue.buildings.size(); ++index) {
        pages.push_back(pageOf(source, BuildingKind::of(index)));
    }
    for (std::size_t index = 0; index < source.catalogue.goods.size(); ++index) {
        pages.push_back(pageOf(source, GoodKind::of(index)));
    }
    for (std::size_t index = 0; index < source.catalogue.professions.size(); ++index) {
        pages.push_back(pageOf(source, ProfessionKind::of(index)));
    }
    return pages;
}

} // namespace steading::guide
