#include "panels/words/stage_words.h"

#include "panels/words/lever_words.h"
#include "panels/words/text.h"
#include "panels/words/words.h"

#include <QCoreApplication>

namespace steading {
namespace {

struct StageWords {
    Q_DECLARE_TR_FUNCTIONS(StageWords)
};

} // namespace

QStringList stageTexts(const protocol::StageInfo& stage, const protocol::Catalogue& catalogue)
{
    QStringList texts{nameText(stage.about)};
    for (const protocol::ConditionInfo& need : stage.needs) {
        texts << (need.least ? StageWords::tr("Waits for %1: at least %2.")
                             : StageWords::tr("Waits for %1: at most %2."))
                     .arg(nameText(need.name), countText(need.least.value_or(need.most.value_or(0))));
    }
    if (!stage.cost.empty()) {
        texts << StageWords::tr("Takes %1, over %n months or more.", nullptr, std::max(stage.months, 1))
                     .arg(amountsText(stage.cost, catalogue));
    }
    if (stage.renown > 0) {
        texts << StageWords::tr("Brings %1 renown at once.").arg(countText(stage.renown));
    }
    texts << leversText(stage.levers, catalogue);
    texts.removeAll(QString());
    return texts;
}

} // namespace steading
