#include "panels/words/lever_words.h"

#include "panels/words/text.h"

#include <QCoreApplication>
#include <QStringList>

#include <algorithm>

namespace steading {
namespace {

struct LeverWords {
    Q_DECLARE_TR_FUNCTIONS(LeverWords)
};

/// A lever's words for each way that it can move, with %1 for how far.
struct Wording {
    QString up;
    QString down;
    Tone toneOfUp = Tone::Good;
    QString none{}; ///< For a fall of all there is, where a percentage would read oddly.
};

Wording wordingOf(Lever lever)
{
    using enum Lever;
    switch (lever) {
    case Pace:
        return {LeverWords::tr("Everyone works %1% faster"), LeverWords::tr("Everyone works %1% slower")};
    case WaterPower:
        return {LeverWords::tr("Mills on the river run %1% faster"),
                LeverWords::tr("Mills on the river run %1% slower")};
    case Harvest:
        return {LeverWords::tr("Harvests are %1% larger"), LeverWords::tr("Harvests are %1% smaller")};
    case Appetite:
        return {LeverWords::tr("People eat %1% more"), LeverWords::tr("People eat %1% less"), Tone::Bad};
    case FuelUse:
        return {LeverWords::tr("Hearths burn %1% more fuel"), LeverWords::tr("Hearths burn %1% less fuel"), Tone::Bad};
    case Spoilage:
        return {LeverWords::tr("Stores spoil %1% faster"), LeverWords::tr("Stores spoil %1% more slowly"), Tone::Bad};
    case Wants:
        return {LeverWords::tr("Households use up %1% more wares"), LeverWords::tr("Households use up %1% fewer wares"),
                Tone::Bad};
    case Births:
        return {LeverWords::tr("%1% more children are born"), LeverWords::tr("%1% fewer children are born")};
    case Newcomers:
        return {LeverWords::tr("Newcomers come %1% more often"), LeverWords::tr("Newcomers come %1% less often"),
                Tone::Good, LeverWords::tr("No newcomers come")};
    case Illness:
        return {LeverWords::tr("Illness is %1% more likely"), LeverWords::tr("Illness is %1% less likely"), Tone::Bad};
    case Fire:
        return {LeverWords::tr("Fire is %1% more likely"), LeverWords::tr("Fire is %1% less likely"), Tone::Bad};
    case Wear:
        return {LeverWords::tr("Buildings wear %1% faster"), LeverWords::tr("Buildings wear %1% more slowly"),
                Tone::Bad};
    case Skill:
        return {LeverWords::tr("Trades are learnt %1% faster"), LeverWords::tr("Trades are learnt %1% more slowly")};
    case Schooling:
        return {LeverWords::tr("Pupils learn %1% faster"), LeverWords::tr("Pupils learn %1% more slowly")};
    case Buying:
        return {LeverWords::tr("What the town buys costs %1% more"),
                LeverWords::tr("What the town buys costs %1% less"), Tone::Bad};
    case Selling:
        return {LeverWords::tr("What the town sells fetches %1% more"),
                LeverWords::tr("What the town sells fetches %1% less")};
    case Merchants:
        return {LeverWords::tr("Merchants come %1% more often"), LeverWords::tr("Merchants come %1% less often"),
                Tone::Good, LeverWords::tr("No merchants come")};
    case Rain:
        return {LeverWords::tr("It rains %1% more often"), LeverWords::tr("It rains %1% less often"), Tone::Plain};
    case Temperature:
        return {LeverWords::tr("It is %1° warmer"), LeverWords::tr("It is %1° colder")};
    case Health:
        return {LeverWords::tr("Health rises by %1"), LeverWords::tr("Health falls by %1")};
    case Happiness:
        return {LeverWords::tr("Happiness rises by %1"), LeverWords::tr("Happiness falls by %1")};
    case Renown:
        return {LeverWords::tr("%1 more renown a year"), LeverWords::tr("%1 less renown a year")};
    }
    return {};
}

Tone opposite(Tone tone)
{
    return tone == Tone::Plain ? tone : tone == Tone::Good ? Tone::Bad : Tone::Good;
}

void addLine(std::vector<EffectLine>& lines, const Wording& wording, int by)
{
    if (by > 0) {
        lines.push_back({wording.up.arg(countText(by)), wording.toneOfUp});
    } else if (by < 0) {
        const bool ceases = by <= -100 && !wording.none.isEmpty();
        lines.push_back({ceases ? wording.none : wording.down.arg(countText(-by)), opposite(wording.toneOfUp)});
    }
}

} // namespace

std::vector<EffectLine> leverLines(const Levers& levers, const protocol::Catalogue& catalogue)
{
    std::vector<EffectLine> lines;
    for (std::size_t index = 0; index < levers.general.size(); ++index) {
        addLine(lines, wordingOf(static_cast<Lever>(index)), levers.general.at(index));
    }
    for (const auto& [trade, percent] : levers.paces) {
        const QString name = nameText(catalogue[trade].name);
        addLine(lines,
                {LeverWords::tr("%1: works %2% faster").arg(name), LeverWords::tr("%1: works %2% slower").arg(name)},
                percent);
    }
    for (const auto& [good, percent] : levers.yields) {
        const QString name = nameText(catalogue[good].name);
        addLine(lines,
                {LeverWords::tr("%1: %2% more from the same work").arg(name),
                 LeverWords::tr("%1: %2% less from the same work").arg(name)},
                percent);
    }
    std::ranges::stable_partition(lines, [](const EffectLine& line) { return line.tone == Tone::Good; });
    return lines;
}

QString leversText(const Levers& levers, const protocol::Catalogue& catalogue)
{
    QStringList sentences;
    for (const EffectLine& line : leverLines(levers, catalogue)) {
        sentences << line.text + u'.';
    }
    return sentences.join(u' ');
}

} // namespace steading
