#include "app/desktop/goals/tale_words.h"

#include "panels/words/text.h"
#include "panels/words/words.h"

#include <QCoreApplication>
#include <QLocale>

namespace steading::desktop {
namespace {

struct TaleWords {
    Q_DECLARE_TR_FUNCTIONS(TaleWords)
};

std::string nameIn(const protocol::TaleLine& line, std::size_t index)
{
    return index < line.names.size() ? line.names[index] : std::string();
}

QString familiesOf(const protocol::TaleLine& line)
{
    QStringList families;
    for (const std::string& name : line.names) {
        families << toQString(name);
    }
    return QLocale().createSeparatedList(families);
}

} // namespace

QString taleText(const protocol::TaleLine& line)
{
    using enum protocol::Remembered;
    const QString person = toQString(nameIn(line, 0));
    const QString thing = nameText(nameIn(line, 0));
    const QString count = countText(line.count);
    switch (line.what) {
    case Founders:
        return TaleWords::tr("It began with %1 people, who bore the names %2.").arg(count, familiesOf(line));
    case LastFounder:
        return TaleWords::tr("%1 died at %2, the last who had been here from the first day.").arg(person, count);
    case HardYear:
        return TaleWords::tr("A year of funerals. %1 took %2 people, and %3 was the first.")
            .arg(deathText(line.cause), count, person);
    case Hardship:
        return line.count == 0
                   ? TaleWords::tr("%1. The town came through, and lost nobody.").arg(thing)
                   : TaleWords::tr("%1. The town lost %n people, and went on.", nullptr, line.count).arg(thing);
    case Decision:
        return TaleWords::tr("“%1” came before the council. It answered: “%2”").arg(thing, nameText(nameIn(line, 1)));
    case Charter:
        return TaleWords::tr("The town set its seal to a charter: %1.").arg(thing);
    case Rank:
        return TaleWords::tr("With %1 people, it earned a new rank: %2.").arg(count, thing);
    case FirstStone:
        return TaleWords::tr("The first stone was laid, by a town of %1.").arg(count);
    case Stage:
        return TaleWords::tr("%1: the work was half done, and people began to believe in it.").arg(thing);
    case Witness:
        return TaleWords::tr("%1, who is %2, was here when the first stone was laid, and has lived to see the last.")
            .arg(person, count);
    case NoWitness:
        return TaleWords::tr("Nobody who saw it begun has lived to see it finished. %1, the eldest at %2, has never "
                             "known the town without it.")
            .arg(person, count);
    }
    return {};
}

} // namespace steading::desktop
