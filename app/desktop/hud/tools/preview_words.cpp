#include "app/desktop/hud/tools/preview_words.h"

#include "panels/words/text.h"
#include "panels/words/words.h"

#include <QCoreApplication>

#include <algorithm>

namespace steading::desktop {
namespace {

struct PreviewWords {
    Q_DECLARE_TR_FUNCTIONS(PreviewWords)
};

QString yieldText(const protocol::Prospect& prospect, const protocol::Catalogue& catalogue)
{
    constexpr qsizetype mostChoicesShown = 3;
    QStringList choices;
    for (const std::vector<protocol::Amount>& yield : prospect.yields) {
        choices << amountsText(yield, catalogue);
    }
    choices.removeAll(QString());
    if (choices.isEmpty()) {
        return prospect.yields.empty() ? QString() : PreviewWords::tr("It would yield next to nothing here");
    }
    return PreviewWords::tr("About %1 a year, with %n workers", nullptr, prospect.workers)
        .arg(choices.mid(0, mostChoicesShown).join(PreviewWords::tr(", or ")));
}

QString shortfallText(const std::vector<protocol::Amount>& cost, const protocol::Catalogue& catalogue,
                      const protocol::HudReport& hud)
{
    std::vector<protocol::Amount> lacking;
    for (const auto& [good, amount] : cost) {
        if (const std::int64_t stored = hud.stored.at(good.index()); stored < amount) {
            lacking.push_back({good, amount - static_cast<int>(stored)});
        }
    }
    return lacking.empty() ? QString()
                           : PreviewWords::tr("The stores are short by %1").arg(amountsText(lacking, catalogue));
}

/// By reason, the commonest first.
QStringList leftOutTexts(const std::vector<protocol::PreviewedSite>& sites)
{
    constexpr qsizetype mostReasonsShown = 3;
    QStringList refused;
    for (const protocol::PreviewedSite& site : sites) {
        if (site.refusal) {
            refused << refusalText(*site.refusal);
        }
    }
    QStringList lines;
    while (!refused.isEmpty() && lines.size() < mostReasonsShown) {
        const QString reason = std::ranges::max(refused, {}, [&](const QString& one) { return refused.count(one); });
        lines << PreviewWords::tr("%n left out. %1", nullptr, static_cast<int>(refused.removeAll(reason))).arg(reason);
    }
    return lines;
}

} // namespace

QStringList prospectTexts(const protocol::Prospect& prospect, const protocol::Catalogue& catalogue)
{
    const auto ifAny = [](int count, const QString& text) { return count > 0 ? text : QString(); };
    return {yieldText(prospect, catalogue),
            prospect.takesHands ? PreviewWords::tr("Up to twice that with idle hands") : QString(),
            ifAny(prospect.yearsToBear, PreviewWords::tr("It bears within %n years", nullptr, prospect.yearsToBear)),
            ifAny(prospect.beds, PreviewWords::tr("%n beds", nullptr, prospect.beds)),
            ifAny(prospect.capacity, PreviewWords::tr("Holds a weight of %1").arg(countText(prospect.capacity))),
            prospect.soil ? PreviewWords::tr("Soil %1%").arg(*prospect.soil) : QString(),
            prospect.depositLeft ? PreviewWords::tr("%1% left to dig").arg(*prospect.depositLeft) : QString()};
}

QStringList remarkTexts(const protocol::OrderPreview& preview)
{
    QStringList remarks;
    if (!preview.obstacles.empty()) {
        remarks << PreviewWords::tr("%n trees or rocks to clear first", nullptr,
                                    static_cast<int>(preview.obstacles.size()));
    }
    if (preview.snap == protocol::Snap::Nudged) {
        remarks << PreviewWords::tr("Moved aside to fit");
    }
    return remarks;
}

QStringList warningTexts(const protocol::OrderPreview& preview, const protocol::Catalogue& catalogue,
                         const protocol::HudReport& hud)
{
    QStringList warnings = leftOutTexts(preview.sites);
    if (preview.cutOff) {
        warnings << PreviewWords::tr("Nobody can walk there from the town. It needs a bridge, a ramp or a tunnel");
    }
    if (preview.endsInWater) {
        warnings << PreviewWords::tr("The bridge does not reach the other bank");
    }
    if (!preview.gaps.empty()) {
        warnings << PreviewWords::tr("It is broken where it is crossed out");
    }
    warnings << lackText(preview) << shortfallText(preview.cost, catalogue, hud);
    warnings.removeAll(QString());
    return warnings;
}

QString lackText(const protocol::OrderPreview& preview)
{
    QStringList keys;
    for (const std::string& key : preview.lacking) {
        keys << toQString(key);
    }
    return keys.isEmpty() ? QString()
                          : PreviewWords::tr("This town's rules lack: %1").arg(keys.join(QStringLiteral(", ")));
}

} // namespace steading::desktop
