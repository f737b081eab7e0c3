#include "app/desktop/hud/adviser/hindrance_words.h"

#include "panels/words/text.h"
#include "panels/words/words.h"

#include <QCoreApplication>

namespace steading::desktop {
namespace {

struct HindranceWords {
    Q_DECLARE_TR_FUNCTIONS(HindranceWords)
};

QString obstacleText(const Hindrance& hindrance, const protocol::Catalogue& catalogue)
{
    switch (hindrance.obstacle) {
    case Obstacle::Paused:
        return reasonText(Reason::Paused, {});
    case Obstacle::FewPosts:
        return HindranceWords::tr("Posts closed.");
    case Obstacle::FewWorkers:
        return HindranceWords::tr("Short of workers, by the number set under Trades.");
    case Obstacle::LowTarget:
        return HindranceWords::tr("Held back by a low target for %1.")
            .arg(inSentence(nameText(catalogue[hindrance.good].name)));
    case Obstacle::FixedRecipe:
        return HindranceWords::tr("Tied to a recipe that gives nothing of use.");
    case Obstacle::NoHands:
        return HindranceWords::tr("Nobody free to work there.");
    case Obstacle::Stalled:
        return reasonText(hindrance.reason, catalogue[hindrance.good]);
    case Obstacle::Unfinished:
        return HindranceWords::tr("Not yet finished.");
    }
    return {};
}

} // namespace

QString hindranceText(const Hindrance& hindrance, const protocol::Catalogue& catalogue)
{
    return HindranceWords::tr("%1: %2").arg(nameText(catalogue[hindrance.kind].name),
                                            obstacleText(hindrance, catalogue));
}

QString remedyText(const Hindrance& hindrance, const protocol::Catalogue& catalogue)
{
    const auto naming = [&](const QString& deed, auto kind) { return deed.arg(nameText(catalogue[kind].name)); };
    switch (hindrance.obstacle) {
    case Obstacle::Paused:
        return naming(HindranceWords::tr("Resume work: %1"), hindrance.kind);
    case Obstacle::FewPosts:
        return naming(HindranceWords::tr("Open its posts again: %1"), hindrance.kind);
    case Obstacle::FewWorkers:
        return naming(HindranceWords::tr("Give the trade more workers: %1"), hindrance.trade);
    case Obstacle::LowTarget:
        return naming(HindranceWords::tr("Raise the target: %1"), hindrance.good);
    case Obstacle::FixedRecipe:
        return naming(HindranceWords::tr("Let it choose what to make: %1"), hindrance.kind);
    case Obstacle::NoHands:
        return naming(HindranceWords::tr("Free workers from other trades: %1"), hindrance.trade);
    case Obstacle::Stalled:
        return naming(HindranceWords::tr("See to what stops the work: %1"), hindrance.kind);
    case Obstacle::Unfinished:
        return naming(HindranceWords::tr("Build it first: %1"), hindrance.kind);
    }
    return {};
}

} // namespace steading::desktop
