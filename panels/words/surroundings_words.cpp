#include "panels/words/surroundings_words.h"

#include "panels/words/text.h"

#include <QCoreApplication>
#include <QStringList>

#include <algorithm>
#include <array>

namespace steading {
namespace {

struct SurroundingsWords {
    Q_DECLARE_TR_FUNCTIONS(SurroundingsWords)
};

} // namespace

QString senseText(Sense sense)
{
    switch (sense) {
    case Sense::Beauty:
        return SurroundingsWords::tr("Beauty");
    case Sense::Smoke:
        return SurroundingsWords::tr("Smoke");
    case Sense::Stench:
        return SurroundingsWords::tr("Stench");
    case Sense::Noise:
        return SurroundingsWords::tr("Noise");
    }
    return {};
}

QString senseExplanation(Sense sense)
{
    switch (sense) {
    case Sense::Beauty:
        return SurroundingsWords::tr("From gardens, ornaments, trees and water. A mixture does more than many of one "
                                     "kind.");
    case Sense::Smoke:
        return SurroundingsWords::tr("From kilns, furnaces and forges. It is taken from a home's beauty.");
    case Sense::Stench:
        return SurroundingsWords::tr("From vats, pits and pastures. It is taken from a home's beauty.");
    case Sense::Noise:
        return SurroundingsWords::tr("From saws, hammers and quarries. It is taken from a home's beauty.");
    }
    return {};
}

QString windText(Cell windward)
{
    // In the order of `neighbourSteps`. North is -y, as on the minimap.
    const std::array<const char*, neighbourSteps.size()> sentences{
        QT_TRANSLATE_NOOP("SurroundingsWords", "The wind carries it east."),
        QT_TRANSLATE_NOOP("SurroundingsWords", "The wind carries it south-east."),
        QT_TRANSLATE_NOOP("SurroundingsWords", "The wind carries it south."),
        QT_TRANSLATE_NOOP("SurroundingsWords", "The wind carries it south-west."),
        QT_TRANSLATE_NOOP("SurroundingsWords", "The wind carries it west."),
        QT_TRANSLATE_NOOP("SurroundingsWords", "The wind carries it north-west."),
        QT_TRANSLATE_NOOP("SurroundingsWords", "The wind carries it north."),
        QT_TRANSLATE_NOOP("SurroundingsWords", "The wind carries it north-east.")};
    const auto way = static_cast<std::size_t>(std::ranges::find(neighbourSteps, windward) - neighbourSteps.begin());
    return way < sentences.size() ? SurroundingsWords::tr(sentences.at(way)) : QString();
}

QString emissionsText(const protocol::BuildingInfo& building)
{
    QStringList sentences;
    for (const Sense sense : allSenses) {
        if (const Emitted emitted = building.emits.at(indexOf(sense)); emitted.points > 0) {
            const QString form = emitted.carry > 100 ? SurroundingsWords::tr("%1 %2, fading over %3 cells downwind.")
                                                     : SurroundingsWords::tr("%1 %2, fading over %3 cells.");
            sentences << form.arg(senseText(sense), countText(emitted.points), countText(emitted.furthest()));
        }
    }
    return sentences.join(u' ');
}

QString pointsText(int points)
{
    return points > 0 ? u'+' + countText(points) : points < 0 ? u'−' + countText(-points) : countText(0);
}

} // namespace steading
