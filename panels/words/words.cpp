#include "panels/words/words.h"

#include "game/protocol/timeline.h"
#include "panels/words/text.h"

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

QString inMonthText(Tick tick)
{
    const std::array<const char*, monthsPerYear> phrases{
        QT_TRANSLATE_NOOP("Words", "in early spring"), QT_TRANSLATE_NOOP("Words", "in spring"),
        QT_TRANSLATE_NOOP("Words", "in late spring"),  QT_TRANSLATE_NOOP("Words", "in early summer"),
        QT_TRANSLATE_NOOP("Words", "in summer"),       QT_TRANSLATE_NOOP("Words", "in late summer"),
        QT_TRANSLATE_NOOP("Words", "in early autumn"), QT_TRANSLATE_NOOP("Words", "in autumn"),
        QT_TRANSLATE_NOOP("Words", "in late autumn"),  QT_TRANSLATE_NOOP("Words", "in early winter"),
        QT_TRANSLATE_NOOP("Words", "in winter"),       QT_TRANSLATE_NOOP("Words", "in late winter")};
    return Words::tr(phrases.at(static_cast<std::size_t>(monthOf(tick) - 1)));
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

QStringList amountTexts(const std::vector<protocol::Amount>& amounts, const protocol::Catalogue& catalogue)
{
    QStringList texts;
    for (const auto& [good, amount] : amounts) {
        // Each of the game's own goods has a message with its plural forms. Those of a mod share the plain form.
        const std::string& name = catalogue[good].name;
        const std::string source = "%1 " + name;
        const QString form = QCoreApplication::translate("Amounts", source.c_str(), nullptr, amount);
        texts << (form != toQString(source) ? form.arg(countText(amount))
                                            : Words::tr("%1 %2").arg(countText(amount), inSentence(nameText(name))));
    }
    return texts;
}

QString amountsText(const std::vector<protocol::Amount>& amounts, const protocol::Catalogue& catalogue)
{
    return amountTexts(amounts, catalogue).join(Words::tr(", "));
}

QString branchText(const protocol::BranchRow& branch)
{
    if (!branch.name.empty()) {
        return toQString(branch.name);
    }
    if (!branch.change.empty()) {
        return messageText(branch.change);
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
    case DeathCause::Drowning:
        return Words::tr("Drowning");
    }
    return {};
}

QString refusalText(const Refusal& refusal)
{
    const QString clause = messageText(refusal.reason);
    //: Ends a sentence that says why an order was refused.
    return Words::tr("%1.").arg(clause.left(1).toUpper() + clause.mid(1));
}

QString reasonText(Reason reason, const protocol::KindInfo& good)
{
    const QString what = good.name.empty() ? Words::tr("goods") : inSentence(nameText(good.name));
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
    case LowStanding:
        return Words::tr("This trade asks for a higher standing than any free hand has. Help more households to rise.");
    case NoBuilders:
        return Words::tr("Ready to build, but the town has no builder. Add one under Trades.");
    case Clearing:
        return Words::tr("Waiting for labourers to clear the site.");
    case NoMaterials:
        return Words::tr("No store within reach has %1. Gather, make or buy more.").arg(what);
    case Reserved:
        return Words::tr("What there is of %1 is kept for something more urgent.").arg(what);
    case NoStorage:
        return Words::tr("No store within reach has room for %1. Build a barn for food and wares, or a stockpile for "
                         "logs, stone and fuel.")
            .arg(what);
    case Refused:
        return Words::tr("Every store is set to refuse %1. Accept it again on a store's card.").arg(what);
    case NothingToCart:
        return Words::tr("There is nothing to cart. On a store's card, give it a route or a least amount.");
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
    case NotReady:
        return Words::tr("The town is not ready for the next stage. No materials are brought meanwhile.");
    case Setting:
        return Words::tr("The course is laid, and must set before it can bear the next.");
    case Flooded:
        return Words::tr("Under water. Nobody can work here until the river falls.");
    case CalledBack:
        return Words::tr("Coming back over a bridge that is to be pulled down.");
    case Planned:
        return Words::tr("Only a plan. Nothing is cleared, brought or built until you release it.");
    case WouldCutOff:
        return Words::tr("It would close the only way to some land. Build a bridge, or pull something down.");
    case BuildersBusy:
        return Words::tr("Waiting for the builders to finish urgent work.");
    }
    return {};
}

Tone toneOf(Reason reason)
{
    using enum Reason;
    switch (reason) {
    case None:
    case TooYoung:
    case Setting:
    case Clearing:
    case CalledBack:
    case BuildersBusy:
    case NothingToCart:
    case TargetMet:
    case OutOfSeason:
        return Tone::Plain;
    case NoFood:
    case NoWarmth:
    case NoFuel:
    case OnFire:
    case Flooded:
        return Tone::Bad;
    default:
        return Tone::Warning;
    }
}

} // namespace steading
