#include "panels/words/standing_words.h"

#include <QCoreApplication>

#include <algorithm>

namespace steading {
namespace {

struct StandingWords {
    Q_DECLARE_TR_FUNCTIONS(StandingWords)
};

QString sourceText(const protocol::WantInfo& want, const protocol::Catalogue& catalogue)
{
    constexpr qsizetype mostNamed = 3;
    const QStringList makers = namesOf(makersOf(want.goods, catalogue), catalogue);
    return makers.isEmpty() ? StandingWords::tr("It must be bought from abroad.")
                            : StandingWords::tr("Made by: %1.").arg(listText(makers.mid(0, mostNamed)));
}

QString uneatenText(const std::vector<std::string>& groups)
{
    QStringList names;
    for (const std::string& group : groups) {
        names << inSentence(keyText(group));
    }
    return names.isEmpty() ? QString() : u' ' + StandingWords::tr("Missing from their table: %1.").arg(listText(names));
}

} // namespace

QString listText(const QStringList& parts)
{
    return parts.join(StandingWords::tr(", "));
}

QString conditionText(const protocol::ConditionInfo& condition)
{
    const QString name = nameText(condition.name);
    const QString least = countText(condition.least.value_or(0));
    const QString most = countText(condition.most.value_or(0));
    if (condition.least && condition.most) {
        return StandingWords::tr("%1: from %2 to %3").arg(name, least, most);
    }
    return condition.least ? StandingWords::tr("%1: at least %2").arg(name, least)
                           : StandingWords::tr("%1: at most %2").arg(name, most);
}

QString progressText(const protocol::AimRow& aim)
{
    const bool limit = aim.bound == protocol::Bound::AtMost;
    return (limit ? StandingWords::tr("%1, at most %2") : StandingWords::tr("%1 of %2"))
        .arg(countText(aim.figure), countText(aim.amount));
}

std::vector<BuildingKind> makersOf(const std::vector<GoodKind>& goods, const protocol::Catalogue& catalogue)
{
    std::vector<BuildingKind> makers;
    for (std::size_t index = 0; index < catalogue.buildings.size(); ++index) {
        const std::vector<GoodKind>& yields = catalogue.buildings[index].yields;
        if (std::ranges::find_first_of(yields, goods) != yields.end()) {
            makers.push_back(BuildingKind::of(index));
        }
    }
    std::ranges::stable_sort(makers, {}, [&](BuildingKind kind) { return catalogue[catalogue[kind].rank].level; });
    return makers;
}

std::vector<BuildingKind> openedBy(RankKind rank, const protocol::Catalogue& catalogue)
{
    std::vector<BuildingKind> kinds;
    for (std::size_t index = 0; index < catalogue.buildings.size(); ++index) {
        if (const protocol::BuildingInfo& building = catalogue.buildings[index];
            building.buildable && building.rank == rank && building.opens.empty()) {
            kinds.push_back(BuildingKind::of(index));
        }
    }
    return kinds;
}

QString wantText(const protocol::WantInfo& want, const protocol::Catalogue& catalogue)
{
    QStringList sentences;
    if (!want.goods.empty()) {
        sentences << StandingWords::tr("A household uses %1 a year.").arg(countText(want.perYear))
                  << sourceText(want, catalogue);
    } else if (want.leastBeauty) {
        sentences << StandingWords::tr("Beauty must outweigh smoke, stench and noise by %1 at the home.")
                         .arg(countText(*want.leastBeauty));
    } else if (!want.providers.empty()) {
        sentences << StandingWords::tr("Within %1 cells of the home: %2.")
                         .arg(countText(want.reach), listText(namesOf(want.providers, catalogue)));
    }
    if (!want.about.empty()) {
        sentences << nameText(want.about);
    }
    return sentences.join(u' ');
}

QString lackText(const protocol::WantRow& row, const protocol::Catalogue& catalogue)
{
    const protocol::WantInfo& want = catalogue[row.want];
    using enum protocol::Unmet;
    switch (row.lack) {
    case None:
        break;
    case Personal:
        return nameText(want.about) + uneatenText(row.uneaten);
    case NoneInStore:
        return StandingWords::tr("There is none in store.") + u' ' + sourceText(want, catalogue);
    case KeptInReserve:
        return StandingWords::tr("The stores hold %1, and must hold %2 before this home takes any, since those who "
                                 "have the standing already come first.")
                   .arg(countText(row.stored), countText(row.needed)) +
               u' ' + sourceText(want, catalogue);
    case NotYetSought:
        return StandingWords::tr("There is enough in store. They will fetch it once nothing else holds them back.");
    case BeingFetched:
        return StandingWords::tr("There is some in store, and they will fetch it.");
    case NoneNear:
        return StandingWords::tr("Build within %1 cells of this home: %2.")
            .arg(countText(want.reach), listText(namesOf(want.providers, catalogue)));
    case Unstaffed:
        return StandingWords::tr("There is one near, but nobody works there.");
    case Unpleasant:
        return StandingWords::tr("They want %1 more beauty. Place ornaments near this home, or move what smokes, "
                                 "stinks or is noisy.")
            .arg(countText(row.shortBy));
    }
    return {};
}

} // namespace steading
