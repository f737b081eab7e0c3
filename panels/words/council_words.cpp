#include "panels/words/council_words.h"

#include "panels/words/text.h"
#include "panels/words/words.h"

#include <QCoreApplication>

#include <array>
#include <map>

namespace steading {
namespace {

struct CouncilWords {
    Q_DECLARE_TR_FUNCTIONS(CouncilWords)
};

using Lines = std::vector<EffectLine>;

QString neighbourText(const protocol::MatterInfo& matter, const protocol::Catalogue& catalogue)
{
    return matter.neighbour ? nameText(catalogue[matter.neighbour].name) : CouncilWords::tr("Overdale");
}

void addFate(Lines& lines, Fate fate, const protocol::PartyInfo& party)
{
    const auto add = [&](const QString& text, Tone tone) { lines.push_back({text.arg(toQString(party.name)), tone}); };
    switch (fate) {
    case Fate::None:
        break;
    case Fate::Leaves:
        add(CouncilWords::tr("The valley loses %1"), Tone::Bad);
        break;
    case Fate::LeavesWithFamily:
        add(CouncilWords::tr("%1 leaves, with the whole household"), Tone::Bad);
        break;
    case Fate::FallsIll:
        add(CouncilWords::tr("%1 is laid up"), Tone::Bad);
        break;
    case Fate::Grieves:
        add(CouncilWords::tr("%1 takes it hard"), Tone::Bad);
        break;
    case Fate::IsSchooled:
        add(CouncilWords::tr("%1 gains a full schooling"), Tone::Good);
        break;
    }
}

void addGoods(Lines& lines, const protocol::ConsequencesInfo& what, const protocol::Catalogue& catalogue)
{
    for (const protocol::ParcelInfo& parcel : what.pay) {
        lines.push_back({CouncilWords::tr("Costs %1").arg(parcelText(parcel, catalogue)), Tone::Bad});
    }
    for (const QString& goods : amountTexts(what.gain, catalogue)) {
        lines.push_back({CouncilWords::tr("Brings %1").arg(goods), Tone::Good});
    }
    if (what.seed) {
        lines.push_back({CouncilWords::tr("Seed to sow: %1").arg(nameText(catalogue[what.seed].name)), Tone::Good});
    }
}

void addPoints(Lines& lines, int points, const QString& up, const QString& down)
{
    if (points != 0) {
        lines.push_back(
            {(points > 0 ? up : down).arg(countText(std::abs(points))), points > 0 ? Tone::Good : Tone::Bad});
    }
}

} // namespace

QString matterText(const std::string& english, const protocol::MatterInfo& matter, const protocol::Catalogue& catalogue)
{
    // In one pass, since a text may lack any of the three and a name that the player gave may hold anything.
    const std::array names{toQString(matter.who.name), toQString(matter.other.name), neighbourText(matter, catalogue)};
    const QString form = nameText(english);
    QString text;
    for (qsizetype at = 0; at < form.size(); ++at) {
        const int number = form[at] == u'%' && at + 1 < form.size() ? form[at + 1].digitValue() : 0;
        if (number >= 1 && number <= std::ssize(names)) {
            text += names.at(static_cast<std::size_t>(number - 1));
            ++at;
        } else {
            text += form[at];
        }
    }
    return text;
}

QString parcelText(const protocol::ParcelInfo& parcel, const protocol::Catalogue& catalogue)
{
    if (parcel.good) {
        return amountsText({{parcel.good, parcel.amount}}, catalogue);
    }
    const QString amount = countText(parcel.amount);
    const std::map<std::string_view, QString> byUse{
        {"food", CouncilWords::tr("%1 food").arg(amount)},
        {"fuel", CouncilWords::tr("%1 fuel").arg(amount)},
        {"drink", CouncilWords::tr("%1 drink").arg(amount)},
        {"tool", CouncilWords::tr("%n tools", nullptr, parcel.amount)},
        {"coat", CouncilWords::tr("%n coats", nullptr, parcel.amount)},
        {"remedy", CouncilWords::tr("%n remedies", nullptr, parcel.amount)}};
    const auto found = byUse.find(parcel.use);
    return found != byUse.end() ? found->second : amount;
}

Lines consequenceLines(const protocol::ConsequencesInfo& what, const protocol::MatterInfo& matter,
                       const protocol::Catalogue& catalogue)
{
    Lines lines;
    addGoods(lines, what, catalogue);
    addFate(lines, what.who, matter.who);
    addFate(lines, what.other, matter.other);
    if (what.newcomers > 0) {
        lines.push_back({CouncilWords::tr("%n people join the town", nullptr, what.newcomers), Tone::Good});
    }
    if (what.sicken > 0) {
        lines.push_back({CouncilWords::tr("%n people fall ill", nullptr, what.sicken), Tone::Bad});
    }
    addPoints(lines, what.renown, CouncilWords::tr("Renown rises by %1"), CouncilWords::tr("Renown falls by %1"));
    const QString neighbour = neighbourText(matter, catalogue);
    addPoints(lines, what.regard, CouncilWords::tr("%1: regard rises by %2").arg(neighbour),
              CouncilWords::tr("%1: regard falls by %2").arg(neighbour));
    if (what.effect) {
        const int months = what.effect->months;
        for (const EffectLine& line : leverLines(what.effect->levers, catalogue)) {
            lines.push_back({months > 0 ? CouncilWords::tr("%1 (%2)").arg(line.text, spanText(months))
                                        : CouncilWords::tr("%1, for good").arg(line.text),
                             line.tone});
        }
    }
    if (what.returns) {
        lines.push_back({CouncilWords::tr("You will hear of this again")});
    }
    return lines;
}

QString spanText(int months)
{
    return months % monthsPerYear == 0 ? CouncilWords::tr("%n years", nullptr, months / monthsPerYear)
                                       : CouncilWords::tr("%n months", nullptr, months);
}

} // namespace steading
