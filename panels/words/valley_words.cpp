#include "panels/words/valley_words.h"

#include "panels/words/text.h"

#include <QCoreApplication>

#include <algorithm>
#include <span>

namespace steading {
namespace {

class ValleyWords {
    Q_DECLARE_TR_FUNCTIONS(ValleyWords)
};

} // namespace

Tone suitabilityTone(int percent)
{
    constexpr int good = 105;
    constexpr int poor = 85;
    return percent >= good ? Tone::Good : percent <= poor ? Tone::Warning : Tone::Plain;
}

QString suitabilityText(int percent)
{
    return ValleyWords::tr("In this valley it gives %1% of its usual yield. Farmers who may choose prefer what suits.")
        .arg(percent);
}

QStringList valleyInBrief(const protocol::ValleyReport& valley)
{
    if (valley.kind.key.empty()) {
        return {};
    }
    QStringList minerals;
    for (const protocol::MineralRow& row : valley.minerals) {
        if (!row.lodes.empty()) {
            minerals << inSentence(nameText(row.mineral.name));
        }
    }
    constexpr std::size_t mostCrops = 3;
    QStringList crops;
    for (const protocol::CropRow& row : std::span(valley.crops).first(std::min(valley.crops.size(), mostCrops))) {
        crops << inSentence(nameText(row.crop.name));
    }
    const QString kind = nameText(valley.kind.name);
    const QString comma = ValleyWords::tr(", ");
    return {minerals.isEmpty() ? ValleyWords::tr("%1, with no lodes.").arg(kind)
                               : ValleyWords::tr("%1, with lodes: %2.").arg(kind, minerals.join(comma)),
            ValleyWords::tr("Best crops: %1.").arg(crops.join(comma))};
}

} // namespace steading
