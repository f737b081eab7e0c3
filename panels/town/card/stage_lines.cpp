#include "panels/town/card/stage_lines.h"

#include "panels/words/stage_words.h"
#include "panels/words/text.h"

#include <QCoreApplication>

#include <algorithm>

namespace steading {
namespace {

struct StageLines {
    Q_DECLARE_TR_FUNCTIONS(StageLines)
};

CardLine lineOf(const protocol::BuildingCard& site, const protocol::Catalogue& catalogue, int tier)
{
    const protocol::StageInfo& stage = catalogue[site.kind].stages.at(static_cast<std::size_t>(tier));
    CardLine line{.label = StageLines::tr("%1. %2").arg(tier + 1).arg(nameText(stage.name)),
                  .explanation = stageTexts(stage, catalogue).join(u'\n')};
    if (tier < site.tier) {
        line.value = StageLines::tr("Stands");
        line.tone = Tone::Good;
    } else if (tier > site.tier) {
        line.value = StageLines::tr("To come");
    } else if (!site.awaited.empty()) {
        line.value = StageLines::tr("Waits for:");
        line.tone = Tone::Warning;
    } else {
        line.percent = (site.course * 100 + site.progress) / stage.courses;
        line.value = StageLines::tr("%1%").arg(*line.percent);
        line.tone = Tone::Good;
    }
    return line;
}

CardLine lineOf(const protocol::AimRow& need)
{
    const bool limit = need.bound == protocol::Bound::AtMost;
    return {.label = nameText(need.name),
            .value = (limit ? StageLines::tr("%1, at most %2") : StageLines::tr("%1 of %2"))
                         .arg(countText(need.figure), countText(need.amount)),
            .tone = need.met() ? Tone::Good : Tone::Warning};
}

} // namespace

std::vector<CardLine> stagesSoFar(const protocol::BuildingCard& site, const protocol::Catalogue& catalogue)
{
    std::vector<CardLine> lines;
    for (int tier = 0; tier <= site.tier && tier < std::ssize(catalogue[site.kind].stages); ++tier) {
        lines.push_back(lineOf(site, catalogue, tier));
    }
    for (const protocol::AimRow& need : site.awaited) {
        lines.push_back(lineOf(need));
    }
    return lines;
}

std::vector<CardLine> stagesToCome(const protocol::BuildingCard& site, const protocol::Catalogue& catalogue)
{
    std::vector<CardLine> lines;
    for (int tier = site.tier + 1; tier < std::ssize(catalogue[site.kind].stages); ++tier) {
        lines.push_back(lineOf(site, catalogue, tier));
    }
    return lines;
}

} // namespace steading
