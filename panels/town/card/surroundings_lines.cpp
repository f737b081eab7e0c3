#include "panels/town/card/surroundings_lines.h"

#include "panels/town/guide/page_ids.h"
#include "panels/words/surroundings_words.h"
#include "panels/words/text.h"

#include <QCoreApplication>
#include <QStringList>

#include <algorithm>
#include <cstdlib>
#include <span>

namespace steading {
namespace {

struct SurroundingsLines {
    Q_DECLARE_TR_FUNCTIONS(SurroundingsLines)
};

struct NamedPoints {
    QString name;
    int points = 0; ///< Below zero for a nuisance.
    QString page;
};

QString sourceName(const protocol::SurroundingsRow& row, const protocol::Catalogue& catalogue)
{
    const QString kind = nameText(catalogue[row.kind].name);
    const QString name = row.count > 1 ? SurroundingsLines::tr("%1 × %2").arg(kind, countText(row.count)) : kind;
    return row.sense == Sense::Beauty ? name
                                      : SurroundingsLines::tr("%1: %2").arg(name, inSentence(senseText(row.sense)));
}

/// The strongest first.
std::vector<NamedPoints> namedSources(const protocol::SurroundingsCard& card, const protocol::Catalogue& catalogue)
{
    std::vector<NamedPoints> sources{{SurroundingsLines::tr("Trees nearby"), card.trees, {}},
                                     {SurroundingsLines::tr("A view of the water"), card.water, {}}};
    for (const protocol::SurroundingsRow& row : card.rows) {
        sources.push_back({sourceName(row, catalogue), row.sense == Sense::Beauty ? row.points : -row.points,
                           pageId(row.kind, catalogue)});
    }
    std::erase_if(sources, [](const NamedPoints& source) { return source.points == 0; });
    std::ranges::stable_sort(sources, {}, [](const NamedPoints& source) { return -std::abs(source.points); });
    return sources;
}

QString verdictOn(int balance)
{
    constexpr int pleasant = 10;
    constexpr int fine = 25;
    if (balance < 0) {
        return balance <= -pleasant ? SurroundingsLines::tr("Foul, %1") : SurroundingsLines::tr("Poor, %1");
    }
    if (balance < pleasant) {
        return SurroundingsLines::tr("Plain, %1");
    }
    return balance < fine ? SurroundingsLines::tr("Pleasant, %1") : SurroundingsLines::tr("Fine, %1");
}

Tone toneOfPoints(int points)
{
    return points < 0 ? Tone::Bad : Tone::Plain;
}

CardLine lineOfTheRest(std::span<const NamedPoints> rest)
{
    int points = 0;
    QStringList each;
    for (const NamedPoints& source : rest) {
        points += source.points;
        each << SurroundingsLines::tr("%1, %2").arg(source.name, pointsText(source.points));
    }
    return {.label = SurroundingsLines::tr("%n lesser things", nullptr, static_cast<int>(rest.size())),
            .value = pointsText(points),
            .tone = toneOfPoints(points),
            .explanation = each.join(u'\n')};
}

} // namespace

void addSurroundings(CardText& text, const protocol::SurroundingsCard& surroundings,
                     const protocol::Catalogue& catalogue)
{
    constexpr std::size_t mostLines = 4;
    text.lines.push_back(
        {.label = SurroundingsLines::tr("Surroundings"),
         .value = verdictOn(surroundings.balance).arg(pointsText(surroundings.balance)),
         .tone = toneOfPoints(surroundings.balance),
         .explanation = SurroundingsLines::tr("Beauty, less smoke, stench and noise. It is worth %1 happiness to this "
                                              "household. The higher their standing, the more they care.")
                            .arg(pointsText(surroundings.happiness)),
         .page = articleId("beauty")});
    const std::vector<NamedPoints> sources = namedSources(surroundings, catalogue);
    const std::size_t named = sources.size() <= mostLines ? sources.size() : mostLines - 1;
    const std::size_t first = text.lines.size();
    for (const NamedPoints& source : std::span(sources).first(named)) {
        text.lines.push_back({.label = source.name,
                              .value = pointsText(source.points),
                              .tone = toneOfPoints(source.points),
                              .page = source.page});
    }
    if (named < sources.size()) {
        text.lines.push_back(lineOfTheRest(std::span(sources).subspan(named)));
    }
    for (CardLine& line : std::span(text.lines).subspan(first)) {
        line.label.prepend(QStringLiteral("   "));
    }
}

void addEmissions(CardText& text, const protocol::BuildingInfo& kind)
{
    for (const Sense sense : allSenses) {
        if (const Emitted emitted = kind.emits.at(indexOf(sense)); emitted.points > 0) {
            text.lines.push_back(
                {.label = senseText(sense),
                 .value = SurroundingsLines::tr("%1, over %n cells", nullptr, emitted.furthest()).arg(emitted.points),
                 .explanation = senseExplanation(sense),
                 .page = articleId("beauty")});
        }
    }
}

} // namespace steading
