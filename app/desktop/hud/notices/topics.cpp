#include "app/desktop/hud/notices/topics.h"

#include "app/desktop/settings/stored_settings.h"

#include <QCoreApplication>

#include <array>

namespace steading::desktop {
namespace {

struct Topics {
    Q_DECLARE_TR_FUNCTIONS(Topics)
};

constexpr std::array<StoredSetting<bool>, enumSize<Topic>> told{{setting::noticeLives,
                                                                 {"notices/deaths", true},
                                                                 {"notices/hardship", true},
                                                                 {"notices/shortages", true},
                                                                 setting::noticeBuildings,
                                                                 {"notices/households", true},
                                                                 {"notices/rank", true},
                                                                 {"notices/disasters", true},
                                                                 {"notices/visitors", true},
                                                                 {"notices/council", true},
                                                                 setting::forecast}};

} // namespace

std::optional<Topic> topicOf(const Event& event)
{
    using enum EventKind;
    switch (event.kind) {
    case Arrived:
    case Paired:
    case MovedHome:
    case Recovered:
    case DilemmaAnswered:
    case CharterTaken:
    case FestivalHeld:
    case ConvoyLeft:
        break;
    case Born:
    case CameOfAge:
        return Topic::Lives;
    case Died:
        return event.cause == DeathCause::OldAge ? Topic::Lives : Topic::Deaths;
    case TownDied:
        return Topic::Deaths;
    case WentHungry:
    case Froze:
    case FellIll:
        return Topic::Hardship;
    case FoodLow:
    case FuelLow:
    case CropFrozen:
    case Exhausted:
    case Dilapidated:
        return Topic::Shortages;
    case Built:
    case Demolished:
    case TierRaised:
    case BeaconLit:
    case WorkBegun:
    case WorkWaits:
    case WorkFinished:
        return Topic::Buildings;
    case Rose:
    case Fell:
    case Departed:
        return Topic::Households;
    case RankGained:
    case RankLost:
    case Opened:
        return Topic::Rank;
    case DisasterStruck:
    case Damaged:
    case Destroyed:
    case FireOut:
    case Collapsed:
    case BridgeBroken:
    case Omen:
    case HardshipBegan:
    case HardshipPassed:
        return Topic::Disasters;
    case DilemmaRaised:
    case DilemmaLapsed:
    case DilemmaDropped:
    case CharterOffered:
    case FestivalBegan:
    case FestivalCalledOff:
        return Topic::Council;
    case MerchantArrived:
    case MerchantLeft:
    case NeighbourMet:
    case TroubleBegan:
    case ConvoyReturned:
    case VesselLaunched:
    case VesselLost:
    case VesselRetired:
    case ContractOffered:
    case ContractKept:
    case ContractBroken:
    case Bought:
    case NewcomersAsk:
    case NewcomersLeft:
        return Topic::Visitors;
    }
    return std::nullopt;
}

QString topicText(Topic topic)
{
    switch (topic) {
    case Topic::Lives:
        return Topics::tr("Births and old age");
    case Topic::Deaths:
        return Topics::tr("Untimely deaths");
    case Topic::Hardship:
        return Topics::tr("Hunger, cold and illness");
    case Topic::Shortages:
        return Topics::tr("Shortages");
    case Topic::Buildings:
        return Topics::tr("Building work");
    case Topic::Households:
        return Topics::tr("Households that rise, fall or leave");
    case Topic::Rank:
        return Topics::tr("Ranks, and what opens");
    case Topic::Disasters:
        return Topics::tr("Disasters");
    case Topic::Visitors:
        return Topics::tr("Merchants and newcomers");
    case Topic::Council:
        return Topics::tr("The council and festivals");
    case Topic::Forecast:
        return Topics::tr("The forecast");
    }
    return {};
}

bool isMuted(Topic topic)
{
    return !told.at(indexOf(topic)).get();
}

void setMuted(Topic topic, bool muted)
{
    told.at(indexOf(topic)).set(!muted);
}

bool worthANotice(const Event& event)
{
    const std::optional<Topic> topic = topicOf(event);
    return topic && !isMuted(*topic);
}

} // namespace steading::desktop
