#include "panels/models/words.h"

#include "game/protocol/timeline.h"
#include "panels/models/icons.h"
#include "panels/models/text.h"

#include <QCoreApplication>

#include <array>

// The switches here have no default, so that the compiler names any value that has no words.

namespace steading {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Words)
};

std::size_t seasonOf(Tick tick)
{
    return static_cast<std::size_t>(monthOf(tick) - 1) / 3;
}

struct EventLook {
    std::string_view icon;
    Tone tone = Tone::Plain;
};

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
    case CropFrozen:
    case Exhausted:
        return {"warning", Tone::Warning};
    case FireOut:
        return {"rain", Tone::Good};
    case BeaconLit:
        return {"tower", Tone::Good};
    case MerchantArrived:
        return {"boat", Tone::Good};
    case MerchantLeft:
        return {"boat"};
    case Bought:
        return {"scales"};
    case NewcomersAsk:
        return {"people", Tone::Good};
    case NewcomersLeft:
        return {"people"};
    }
    return {"info"};
}

QString deathSentence(const Event& event, const QString& who)
{
    const QString age = QString::number(event.amount);
    switch (event.cause) {
    case DeathCause::OldAge:
        return Words::tr("%1 died of old age, at %2.").arg(who, age);
    case DeathCause::Starvation:
        return Words::tr("%1 starved to death, at %2.").arg(who, age);
    case DeathCause::Cold:
        return Words::tr("%1 froze to death, at %2.").arg(who, age);
    case DeathCause::Illness:
        return Words::tr("%1 died of illness, at %2.").arg(who, age);
    }
    return {};
}

QString disasterSentence(Disaster disaster)
{
    switch (disaster) {
    case Disaster::Fire:
        return Words::tr("Fire! It is fought with water from wells.");
    case Disaster::Storm:
        return Words::tr("A storm has struck. Stone stands it best.");
    case Disaster::Blight:
        return Words::tr("Blight is in the crops.");
    case Disaster::Murrain:
        return Words::tr("Murrain is among the animals.");
    case Disaster::Disease:
        return Words::tr("Disease is spreading. An infirmary would help.");
    }
    return {};
}

} // namespace

QString monthText(Tick tick)
{
    const std::array<const char*, monthsPerYear> names{
        QT_TRANSLATE_NOOP("Words", "Early spring"), QT_TRANSLATE_NOOP("Words", "Spring"),
        QT_TRANSLATE_NOOP("Words", "Late spring"),  QT_TRANSLATE_NOOP("Words", "Early summer"),
        QT_TRANSLATE_NOOP("Words", "Summer"),       QT_TRANSLATE_NOOP("Words", "Late summer"),
        QT_TRANSLATE_NOOP("Words", "Early autumn"), QT_TRANSLATE_NOOP("Words", "Autumn"),
        QT_TRANSLATE_NOOP("Words", "Late autumn"),  QT_TRANSLATE_NOOP("Words", "Early winter"),
        QT_TRANSLATE_NOOP("Words", "Winter"),       QT_TRANSLATE_NOOP("Words", "Late winter")};
    return Words::tr(names.at(static_cast<std::size_t>(monthOf(tick) - 1)));
}

QString yearText(Tick tick)
{
    return Words::tr("Year %1").arg(yearOf(tick));
}

QString dateText(Tick tick)
{
    return Words::tr("%1, year %2").arg(monthText(tick)).arg(yearOf(tick));
}

QColor seasonColour(Tick tick)
{
    using theme::Role;
    return theme::colour(std::array{Role::Good, Role::Accent, Role::Bad, Role::Link}.at(seasonOf(tick)));
}

std::string_view seasonIconName(Tick tick)
{
    return std::array{"spring", "summer", "autumn", "winter"}.at(seasonOf(tick));
}

QString amountsText(const std::vector<protocol::Amount>& amounts, const protocol::Catalogue& catalogue)
{
    QStringList parts;
    for (const auto& [good, amount] : amounts) {
        parts << Words::tr("%1 %2").arg(countText(amount), nameText(catalogue[good].name).toLower());
    }
    return parts.join(Words::tr(", "));
}

QString branchText(const protocol::BranchRow& branch)
{
    if (!branch.name.empty()) {
        return toQString(branch.name);
    }
    return branch.parent ? Words::tr("Branch %1").arg(branch.id) : Words::tr("First branch");
}

QString disasterText(Disaster disaster)
{
    switch (disaster) {
    case Disaster::Fire:
        return Words::tr("Fire");
    case Disaster::Storm:
        return Words::tr("Storm");
    case Disaster::Blight:
        return Words::tr("Blight");
    case Disaster::Murrain:
        return Words::tr("Murrain");
    case Disaster::Disease:
        return Words::tr("Disease");
    }
    return {};
}

QString deathText(DeathCause cause)
{
    switch (cause) {
    case DeathCause::OldAge:
        return Words::tr("Old age");
    case DeathCause::Starvation:
        return Words::tr("Starvation");
    case DeathCause::Cold:
        return Words::tr("Cold");
    case DeathCause::Illness:
        return Words::tr("Illness");
    }
    return {};
}

QString refusalText(RefusalKind kind)
{
    using enum RefusalKind;
    switch (kind) {
    case OffMap:
        return Words::tr("That lies beyond the edge of the valley.");
    case UnknownKind:
        return Words::tr("This game has no such thing.");
    case NotBuildable:
        return Words::tr("That cannot be built.");
    case BadSize:
        return Words::tr("It cannot be that size.");
    case BadAmount:
        return Words::tr("That number is out of range.");
    case BadName:
        return Words::tr("That name is empty or too long.");
    case OnWater:
        return Words::tr("It cannot stand in water.");
    case TooSteep:
        return Words::tr("The ground is too steep. Try flatter land.");
    case Occupied:
        return Words::tr("Another building is in the way.");
    case OnRoad:
        return Words::tr("A road is in the way.");
    case BlocksDoor:
        return Words::tr("It would block another building's door.");
    case DoorBlocked:
        return Words::tr("Its door would be blocked. Turn it with R.");
    case CutsOff:
        return Words::tr("It would wall someone or something in.");
    case NeedsShore:
        return Words::tr("It must stand with its back to the water.");
    case NeedsRiver:
        return Words::tr("It must stand with its back to the river, where boats can come.");
    case NeedsHillside:
        return Words::tr("It must stand with its back to a hillside.");
    case OnlyOne:
        return Words::tr("The town can have only one.");
    case NoSite:
        return Words::tr("There is nowhere for it near the town.");
    case NothingThere:
        return Words::tr("There is nothing there for this order.");
    case NoBuilding:
        return Words::tr("There is no building there.");
    case NotFinished:
        return Words::tr("It must be finished first.");
    case WrongBuilding:
        return Words::tr("This building cannot do that.");
    case NoSeed:
        return Words::tr("The town has no seed for that. Merchants sell it.");
    case NoMerchant:
        return Words::tr("No merchant is at the dock.");
    case NotForSale:
        return Words::tr("The merchant does not have that much to sell.");
    case CannotPay:
        return Words::tr("The dock holds too little to pay with. Offer more goods.");
    case NoNewcomers:
        return Words::tr("Nobody is asking to join.");
    case NoRoom:
        return Words::tr("There is no room for it.");
    }
    return {};
}

QString reasonText(Reason reason, const protocol::KindInfo& good)
{
    const QString what = good.name.empty() ? Words::tr("goods") : nameText(good.name).toLower();
    using enum Reason;
    switch (reason) {
    case None:
        return {};
    case NoWork:
        return Words::tr("Has nothing to do. Place buildings, mark land to clear, or open more posts.");
    case TooYoung:
        return Words::tr("Too young to work.");
    case Ill:
        return Words::tr("Ill in bed. Herbs and an infirmary would help.");
    case Paused:
        return Words::tr("Paused.");
    case NoWorkers:
        return Words::tr("Nobody works here. Give this trade more workers.");
    case NoBuilders:
        return Words::tr("Ready to build, but the town has no builder. Add one under Trades.");
    case Clearing:
        return Words::tr("Waiting for labourers to clear the site.");
    case NoMaterials:
        return Words::tr("No store within reach has %1. Gather, make or buy more.").arg(what);
    case NoStorage:
        return Words::tr("No store within reach has room for %1. Build another.").arg(what);
    case TargetMet:
        return Words::tr("The town has enough %1. Raise its target under Stocks for more.").arg(what);
    case NothingNear:
        return Words::tr("Nothing is ready within the work radius. Let the land recover.");
    case Exhausted:
        return Words::tr("Worked out. Dig elsewhere.");
    case OutOfSeason:
        return Words::tr("Waiting for the season.");
    case NoSeed:
        return Words::tr("The town has no seed for it. Buy some from a merchant.");
    case NoAnimals:
        return Words::tr("The town has no animals for it. Buy some from a merchant.");
    case NoRoute:
        return Words::tr("There is no way to walk there. Build a bridge, or clear a path.");
    case TooFar:
        return Words::tr("The work is beyond a safe walk. Build a shelter or homes nearer to it.");
    case NoFood:
        return Words::tr("Hungry, with no food within reach. Put more people to gathering or farming.");
    case NoWarmth:
        return Words::tr("Cold, with no fire within reach. Build homes, and split firewood.");
    case NoFuel:
        return Words::tr("The hearth is cold. A woodcutter splits logs into firewood.");
    case OnFire:
        return Words::tr("On fire! Water comes from the nearest well.");
    }
    return {};
}

Tone toneOf(Reason reason)
{
    using enum Reason;
    switch (reason) {
    case None:
    case TooYoung:
    case Clearing:
    case TargetMet:
    case OutOfSeason:
        return Tone::Plain;
    case NoFood:
    case NoWarmth:
    case NoFuel:
    case OnFire:
        return Tone::Bad;
    default:
        return Tone::Warning;
    }
}

QString eventText(const Event& event, const protocol::Catalogue& catalogue)
{
    const QString who = toQString(catalogue.nameOf(event.name));
    const QString building = nameText(catalogue[event.buildingKind].name);
    using enum EventKind;
    switch (event.kind) {
    case Born:
        return Words::tr("%1 was born.").arg(who);
    case Arrived:
        return Words::tr("%1 has joined the town.").arg(who);
    case CameOfAge:
        return Words::tr("%1 has come of age.").arg(who);
    case Paired:
        return Words::tr("%1 has found a partner.").arg(who);
    case MovedHome:
        return Words::tr("%1 has moved into a new home.").arg(who);
    case WentHungry:
        return Words::tr("%1 is starving.").arg(who);
    case Froze:
        return Words::tr("%1 is freezing.").arg(who);
    case FellIll:
        return Words::tr("%1 has fallen ill.").arg(who);
    case Recovered:
        return Words::tr("%1 is well again.").arg(who);
    case Died:
        return deathSentence(event, who);
    case Built:
        return Words::tr("%1 finished.").arg(building);
    case Demolished:
        return Words::tr("%1 pulled down.").arg(building);
    case Destroyed:
        return Words::tr("%1 destroyed.").arg(building);
    case Damaged:
        return Words::tr("%1 damaged. Builders will mend it.").arg(building);
    case FireOut:
        return Words::tr("%1: the fire is out.").arg(building);
    case CropFrozen:
        return Words::tr("%1: frost took the crop before it was in.").arg(building);
    case Exhausted:
        return Words::tr("%1 worked out.").arg(building);
    case TierRaised:
        return Words::tr("%1: stage %2 stands.").arg(building).arg(event.amount);
    case BeaconLit:
        return Words::tr("The beacon is lit! The town has done its great work.");
    case DisasterStruck:
        return disasterSentence(event.disaster);
    case MerchantArrived:
        return Words::tr("A merchant has moored at the dock.");
    case MerchantLeft:
        return Words::tr("The merchant has sailed.");
    case Bought:
        return event.good ? Words::tr("Bought %1.").arg(amountsText({{event.good, event.amount}}, catalogue))
                          : Words::tr("A bargain was struck with the merchant.");
    case NewcomersAsk:
        return Words::tr("%1 newcomers ask to join the town.").arg(event.amount);
    case NewcomersLeft:
        return Words::tr("The newcomers have moved on.");
    case FoodLow:
        return Words::tr("Food is running low.");
    case FuelLow:
        return Words::tr("Firewood is running low.");
    case TownDied:
        return Words::tr("The last hearth has gone cold.");
    }
    return {};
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
