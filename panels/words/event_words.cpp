#include "panels/theme/icons.h"
#include "panels/words/region_words.h"
#include "panels/words/text.h"
#include "panels/words/words.h"

#include <QCoreApplication>

// panel_models_test names any event that has no words or no icon.

namespace steading {
namespace {

struct EventWords {
    Q_DECLARE_TR_FUNCTIONS(EventWords)
};

struct EventLook {
    std::string_view icon;
    Tone tone = Tone::Plain;
};

/// Of households, the council and the region.
EventLook lookOfAffair(EventKind kind)
{
    using enum EventKind;
    switch (kind) {
    case Rose:
        return {"standing", Tone::Good};
    case Fell:
        return {"standing", Tone::Warning};
    case Departed:
        return {"people", Tone::Bad};
    case RankGained:
        return {"rank", Tone::Good};
    case RankLost:
        return {"rank", Tone::Bad};
    case Opened:
        return {"hammer", Tone::Good};
    case DilemmaRaised:
        return {"scales", Tone::Warning};
    case DilemmaAnswered:
    case DilemmaDropped:
        return {"scales"};
    case DilemmaLapsed:
        return {"scales", Tone::Bad};
    case CharterOffered:
    case CharterTaken:
        return {"flag", Tone::Good};
    case FestivalBegan:
    case FestivalHeld:
        return {"smile", Tone::Good};
    case FestivalCalledOff:
        return {"smile", Tone::Warning};
    case MerchantArrived:
        return {"boat", Tone::Good};
    case MerchantLeft:
        return {"boat"};
    case Bought:
        return {"scales"};
    case NeighbourMet:
    case VesselLaunched:
    case ConvoyReturned:
        return {"boat", Tone::Good};
    case ConvoyLeft:
    case VesselRetired:
        return {"boat"};
    case VesselLost:
        return {"boat", Tone::Bad};
    case TroubleBegan:
        return {"region"};
    case ContractOffered:
        return {"contract"};
    case ContractKept:
        return {"contract", Tone::Good};
    case ContractBroken:
        return {"contract", Tone::Bad};
    case NewcomersAsk:
        return {"people", Tone::Good};
    case NewcomersLeft:
        return {"people"};
    default:
        return {"info"};
    }
}

EventLook lookOf(const Event& event)
{
    using enum EventKind;
    switch (event.kind) {
    case Born:
        return {"spring", Tone::Good};
    case Arrived:
    case CameOfAge:
        return {"person"};
    case Paired:
        return {"heart"};
    case MovedHome:
        return {"home"};
    case WentHungry:
    case FoodLow:
        return {"food", Tone::Warning};
    case Froze:
        return {"winter", Tone::Warning};
    case FuelLow:
        return {"flame", Tone::Warning};
    case FellIll:
        return {"thermometer", Tone::Warning};
    case Recovered:
        return {"smile"};
    case Died:
        return {"grave", event.cause == DeathCause::OldAge ? Tone::Plain : Tone::Bad};
    case TownDied:
        return {"grave", Tone::Bad};
    case Built:
    case TierRaised:
        return {"hammer", Tone::Good};
    case Demolished:
        return {"pick"};
    case Destroyed:
    case DisasterStruck:
        return {event.disaster == Disaster::Fire ? "flame" : "warning", Tone::Bad};
    case Damaged:
    case BridgeBroken:
    case CropFrozen:
    case Exhausted:
        return {"warning", Tone::Warning};
    case Dilapidated:
        return {"upkeep", Tone::Warning};
    case Collapsed:
    case HardshipBegan:
        return {"warning", Tone::Bad};
    case Omen:
        return {"omen", Tone::Warning};
    case HardshipPassed:
        return {"flag", event.amount == 0 ? Tone::Good : Tone::Plain};
    case FireOut:
        return {"rain", Tone::Good};
    case WorkBegun:
    case WorkFinished:
    case BeaconLit:
        return {"tower", Tone::Good};
    case WorkWaits:
        return {"tower", Tone::Warning};
    default:
        return lookOfAffair(event.kind);
    }
}

QString deathSentence(const Event& event, const QString& who)
{
    switch (event.cause) {
    case DeathCause::OldAge:
        return EventWords::tr("%1 died of old age, at %n.", nullptr, event.amount).arg(who);
    case DeathCause::Starvation:
        return EventWords::tr("%1 starved to death, at %n.", nullptr, event.amount).arg(who);
    case DeathCause::Cold:
        return EventWords::tr("%1 froze to death, at %n.", nullptr, event.amount).arg(who);
    case DeathCause::Illness:
        return EventWords::tr("%1 died of illness, at %n.", nullptr, event.amount).arg(who);
    case DeathCause::Drowning:
        return EventWords::tr("%1 drowned, at %n.", nullptr, event.amount).arg(who);
    }
    return {};
}

QString disasterSentence(Disaster disaster)
{
    switch (disaster) {
    case Disaster::Fire:
        return EventWords::tr("Fire! It is fought with water from wells.");
    case Disaster::Storm:
        return EventWords::tr("A storm has struck. Stone stands it best.");
    case Disaster::Blight:
        return EventWords::tr("Blight is in the crops.");
    case Disaster::Murrain:
        return EventWords::tr("Murrain is among the animals.");
    case Disaster::Disease:
        return EventWords::tr("Disease is spreading. An infirmary would help.");
    }
    return {};
}

QString personSentence(const Event& event, const QString& who)
{
    using enum EventKind;
    switch (event.kind) {
    case Born:
        return EventWords::tr("%1 was born.").arg(who);
    case Arrived:
        return EventWords::tr("%1 has joined the town.").arg(who);
    case CameOfAge:
        return EventWords::tr("%1 has come of age.").arg(who);
    case Paired:
        return EventWords::tr("%1 has found a partner.").arg(who);
    case MovedHome:
        return EventWords::tr("%1 has moved into a new home.").arg(who);
    case WentHungry:
        return EventWords::tr("%1 is starving.").arg(who);
    case Froze:
        return EventWords::tr("%1 is freezing.").arg(who);
    case FellIll:
        return EventWords::tr("%1 has fallen ill.").arg(who);
    case Recovered:
        return EventWords::tr("%1 is well again.").arg(who);
    case Died:
        return deathSentence(event, who);
    default:
        return {};
    }
}

QString buildingSentence(const Event& event, const QString& building, const protocol::Catalogue& catalogue)
{
    using enum EventKind;
    switch (event.kind) {
    case Built:
        return EventWords::tr("%1 finished.").arg(building);
    case Demolished:
        return EventWords::tr("%1 pulled down.").arg(building);
    case Destroyed:
        return EventWords::tr("%1 destroyed.").arg(building);
    case Damaged:
        return EventWords::tr("%1 damaged. Builders will mend it.").arg(building);
    case Dilapidated:
        return EventWords::tr("%1 worn. Builders need %2 to mend it, or in the end it will fall.")
            .arg(building, amountsText({{event.good, event.amount}}, catalogue));
    case Collapsed:
        return EventWords::tr("%1 fell in, for want of mending.").arg(building);
    case BridgeBroken:
        return EventWords::tr("A timber bridge has broken, and is slow to cross until it is mended.");
    case FireOut:
        return EventWords::tr("%1: the fire is out.").arg(building);
    case CropFrozen:
        return EventWords::tr("%1: frost took the crop before it was in.").arg(building);
    case Exhausted:
        return EventWords::tr("%1 worked out.").arg(building);
    case TierRaised:
        return EventWords::tr("%1: stage %2 stands.").arg(building).arg(event.amount);
    case WorkBegun:
        return EventWords::tr("%1: the first stone is laid.").arg(building);
    case WorkWaits:
        return EventWords::tr("%1: stage %2 must wait until the town is ready for it.").arg(building).arg(event.amount);
    case WorkFinished:
        return EventWords::tr("%1: the work of a generation is done!").arg(building);
    case BeaconLit:
        return EventWords::tr("The beacon is lit! The town has done its great work.");
    default:
        return {};
    }
}

QString councilSentence(const Event& event, const protocol::Catalogue& catalogue)
{
    using enum EventKind;
    switch (event.kind) {
    case DilemmaRaised:
        return EventWords::tr("Before the council: %1.").arg(nameText(catalogue[event.dilemma].name));
    case DilemmaAnswered:
        return EventWords::tr("%1: the council has answered.").arg(nameText(catalogue[event.dilemma].name));
    case DilemmaLapsed:
        return EventWords::tr("%1: no answer came, and the matter took its own course.")
            .arg(nameText(catalogue[event.dilemma].name));
    case DilemmaDropped:
        return EventWords::tr("%1: nothing more came of it.").arg(nameText(catalogue[event.dilemma].name));
    case CharterOffered:
        return EventWords::tr("The town may choose a charter.");
    case CharterTaken:
        return EventWords::tr("The town has a new charter: %1.").arg(nameText(catalogue[event.charter].name));
    case FestivalBegan:
        return EventWords::tr("%1: people are gathering.").arg(nameText(catalogue[event.festival].name));
    case FestivalHeld:
        return EventWords::tr("%1: %n people came.", nullptr, event.amount)
            .arg(nameText(catalogue[event.festival].name));
    case FestivalCalledOff:
        return EventWords::tr("%1 is called off: the stores cannot spare what it takes.")
            .arg(nameText(catalogue[event.festival].name));
    default:
        return {};
    }
}

} // namespace

QString eventText(const Event& event, const protocol::Catalogue& catalogue, const std::string& name)
{
    const QString who = toQString(name.empty() ? catalogue.nameOf(event.name) : name);
    const QString building = nameText(catalogue[event.buildingKind].name);
    const QString standing = inSentence(nameText(catalogue[event.standing].name));
    const QString want = inSentence(nameText(catalogue[event.want].name));
    using enum EventKind;
    switch (event.kind) {
    case Omen:
        return nameText(catalogue[event.hardship].omen);
    case HardshipBegan:
        return nameText(catalogue[event.hardship].onset);
    case HardshipPassed:
        return (event.amount == 0 ? EventWords::tr("%1: it is over, and nobody was lost.")
                                  : EventWords::tr("%1: it is over. The town lost %n people.", nullptr, event.amount))
            .arg(nameText(catalogue[event.hardship].name));
    case Rose:
        return EventWords::tr("The household of %1 has risen. They are now %2.").arg(who, standing);
    case Fell:
        return EventWords::tr("The household of %1 has fallen, and they are now %2. They lacked: %3.")
            .arg(who, standing, want);
    case Departed:
        return EventWords::tr("The household of %1 has left the valley. They lacked: %2.").arg(who, want);
    case RankGained:
        return EventWords::tr("The town has earned a new rank: %1.").arg(nameText(catalogue[event.rank].name));
    case RankLost:
        return EventWords::tr("The town has lost its rank, and falls back to: %1.")
            .arg(nameText(catalogue[event.rank].name));
    case Opened:
        return EventWords::tr("Now open: %1.").arg(building);
    case DisasterStruck:
        return disasterSentence(event.disaster);
    case MerchantArrived:
    case NeighbourMet:
    case TroubleBegan:
    case ConvoyLeft:
    case ConvoyReturned:
    case VesselLaunched:
    case VesselLost:
    case VesselRetired:
    case ContractOffered:
    case ContractKept:
    case ContractBroken:
        return regionEventText(event, catalogue);
    case MerchantLeft:
        return EventWords::tr("The merchant has sailed.");
    case Bought:
        return event.good ? EventWords::tr("Bought %1.").arg(amountsText({{event.good, event.amount}}, catalogue))
                          : EventWords::tr("A bargain was struck with the merchant.");
    case NewcomersAsk:
        return event.hardship ? EventWords::tr("%n refugees beg to be let in.", nullptr, event.amount)
                              : EventWords::tr("%n newcomers ask to join the town.", nullptr, event.amount);
    case NewcomersLeft:
        return EventWords::tr("The newcomers have moved on.");
    case FoodLow:
        return EventWords::tr("Food is running low.");
    case FuelLow:
        return EventWords::tr("Firewood is running low.");
    case TownDied:
        return EventWords::tr("The last hearth has gone cold.");
    default: // one of these has words for it
        return personSentence(event, who) + buildingSentence(event, building, catalogue) +
               councilSentence(event, catalogue);
    }
}

Tone toneOf(const Event& event)
{
    return lookOf(event).tone;
}

QIcon iconOf(const Event& event)
{
    const EventLook look = lookOf(event);
    return theme::icon(look.icon, look.tone == Tone::Plain ? theme::Role::Muted : theme::roleOf(look.tone));
}

} // namespace steading
