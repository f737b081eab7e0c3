#include "panels/town/card/household_text.h"

#include "panels/town/guide/page_ids.h"
#include "panels/words/standing_words.h"

#include <QCoreApplication>

#include <algorithm>

namespace steading {
namespace {

using protocol::Catalogue;
using protocol::HouseholdCard;
using protocol::Unmet;
using protocol::WantRow;

struct HouseholdWords {
    Q_DECLARE_TR_FUNCTIONS(HouseholdWords)
};

/// What will pass by itself.
bool isPassing(Unmet lack)
{
    return lack == Unmet::BeingFetched || lack == Unmet::NotYetSought;
}

/// A want of their own comes before one of the next standing, and one that needs the player before one that does not.
const WantRow* gravestLack(const HouseholdCard& household)
{
    const auto gravest = std::ranges::min_element(household.wants, {}, [](const WantRow& row) {
        return std::tuple(row.lack == Unmet::None, row.ofNext, isPassing(row.lack));
    });
    return gravest != household.wants.end() && gravest->lack != Unmet::None ? &*gravest : nullptr;
}

std::pair<QString, Tone> prospectOf(const HouseholdCard& household, const Catalogue& catalogue)
{
    const protocol::StandingInfo& next = catalogue[household.next];
    const QString nextName = inSentence(nameText(next.name));
    const WantRow* lack = gravestLack(household);
    const auto lacking = [&](const QString& form) {
        return form.arg(inSentence(nameText(catalogue[lack->want].name))) + u' ' + lackText(*lack, catalogue);
    };
    if (lack != nullptr && (!lack->ofNext || household.monthsToLeave)) {
        return {lacking(HouseholdWords::tr("They lack: %1.")), isPassing(lack->lack) ? Tone::Plain : Tone::Bad};
    }
    switch (household.ascent) {
    case Ascent::AtTheTop:
        return {HouseholdWords::tr("They have all that they want."), Tone::Good};
    case Ascent::Held:
        return {HouseholdWords::tr("Held at this standing, so they take nothing that only a higher one wants."),
                Tone::Plain};
    case Ascent::NeedsRank:
        return {HouseholdWords::tr("They can become %1 once the town has this rank: %2.")
                    .arg(nextName, nameText(catalogue[next.rank].name)),
                Tone::Plain};
    case Ascent::HomeCannotRise:
        return {HouseholdWords::tr("This kind of home cannot be rebuilt for a higher standing."), Tone::Plain};
    case Ascent::Wanting:
        if (lack != nullptr) {
            return {lacking(HouseholdWords::tr("Held back by: %1.")),
                    isPassing(lack->lack) ? Tone::Plain : Tone::Warning};
        }
        break;
    case Ascent::Rebuilding:
        return {household.rebuild && household.rebuild->progress
                    ? HouseholdWords::tr("The materials are here. They rise when the builders have finished.")
                    : HouseholdWords::tr("They are fetching the materials to rebuild their home."),
                Tone::Good};
    case Ascent::Rising:
        break;
    }
    return {HouseholdWords::tr("They have all that %1 want, and will rise if it lasts.").arg(nextName), Tone::Good};
}

void addMonths(CardText& text, const HouseholdCard& household)
{
    const auto months = [](int count) { return HouseholdWords::tr("%n months", nullptr, count); };
    if (household.monthsToFall) {
        text.lines.push_back(
            {.label = HouseholdWords::tr("They fall in"), .value = months(*household.monthsToFall), .tone = Tone::Bad});
    } else if (household.monthsToLeave) {
        text.lines.push_back({.label = HouseholdWords::tr("They leave the valley in"),
                              .value = months(*household.monthsToLeave),
                              .tone = Tone::Bad});
    } else if (!household.rebuild && (household.ascent == Ascent::Rising || household.monthsMet > 0)) {
        text.lines.push_back({.label = HouseholdWords::tr("Months to rise"),
                              .value = countText(household.monthsToRise - household.monthsMet),
                              .percent = household.monthsMet * 100 / std::max(household.monthsToRise, 1),
                              .tone = household.ascent == Ascent::Wanting ? Tone::Warning : Tone::Good});
    }
}

void addRebuilding(CardText& text, const protocol::Rebuild& rebuild, const std::vector<protocol::Amount>& stock,
                   const Catalogue& catalogue)
{
    const protocol::BuildingInfo& planned = catalogue[rebuild.kind];
    text.lines.push_back({.label = HouseholdWords::tr("Being rebuilt as: %1").arg(nameText(planned.name)),
                          .page = pageId(rebuild.kind, catalogue),
                          .heading = true});
    if (rebuild.progress) {
        text.lines.push_back({.label = HouseholdWords::tr("Built"),
                              .value = HouseholdWords::tr("%1%").arg(*rebuild.progress),
                              .percent = rebuild.progress});
        return;
    }
    for (const auto& [good, needed] : planned.cost) {
        const auto held = std::ranges::find(stock, good, &protocol::Amount::good);
        const int present = held != stock.end() ? std::min(held->amount, needed) : 0;
        text.lines.push_back({.label = nameText(catalogue[good].name),
                              .value = HouseholdWords::tr("%1/%2").arg(present).arg(needed),
                              .percent = present * 100 / std::max(needed, 1),
                              .good = catalogue[good].key,
                              .page = pageId(good, catalogue)});
    }
}

CardMark markOf(const WantRow& row, bool aspires, const Catalogue& catalogue)
{
    const protocol::WantInfo& want = catalogue[row.want];
    const QString name = nameText(want.name);
    if (row.lack == Unmet::None) {
        return {name, Tone::Good, name + u'\n' + wantText(want, catalogue), pageId(row.want, catalogue)};
    }
    const Tone tone = row.ofNext ? Tone::Warning : Tone::Bad;
    return {name, isPassing(row.lack) || (row.ofNext && !aspires) ? Tone::Plain : tone,
            name + u'\n' + lackText(row, catalogue), pageId(row.want, catalogue)};
}

void addWants(CardText& text, const HouseholdCard& household, bool ofNext, const Catalogue& catalogue)
{
    const StandingKind standing = ofNext ? household.next : household.standing;
    const QString name = inSentence(nameText(catalogue[standing].name));
    text.lines.push_back(
        {.label = (ofNext ? HouseholdWords::tr("To become %1") : HouseholdWords::tr("To remain %1")).arg(name),
         .page = pageId(standing, catalogue),
         .heading = true});
    for (const WantRow& row : household.wants) {
        if (row.ofNext != ofNext) {
            continue;
        }
        if (text.lines.back().marks.size() != 1) {
            text.lines.emplace_back();
        }
        text.lines.back().marks.push_back(markOf(row, household.ascent == Ascent::Wanting, catalogue));
    }
}

QString skillExplanation(const protocol::CitizenCard& citizen, const Catalogue& catalogue)
{
    const protocol::SkillCard& skill = *citizen.skill;
    QStringList lines{HouseholdWords::tr("Skill in this trade: %1.").arg(nameText(catalogue[skill.trade].name))};
    if (skill.trade == citizen.profession) {
        lines << HouseholdWords::tr("Works at %1% of a beginner's pace.").arg(skill.pace);
    }
    if (skill.heldBackBelow) {
        lines << HouseholdWords::tr("Only %1 and above become masters.")
                     .arg(inSentence(nameText(catalogue[skill.heldBackBelow].name)));
    } else if (skill.apprentice) {
        lines << HouseholdWords::tr("Learns faster beside a master.");
    }
    return lines.join(u'\n');
}

QString skillLabel(const protocol::CitizenCard& citizen, const Catalogue& catalogue)
{
    const protocol::SkillCard& skill = *citizen.skill;
    if (skill.trade != citizen.profession) {
        return nameText(catalogue[skill.trade].name);
    }
    if (skill.master) {
        return HouseholdWords::tr("Mastery");
    }
    return skill.apprentice ? HouseholdWords::tr("Apprentice") : HouseholdWords::tr("Skill");
}

} // namespace

void addHousehold(CardText& text, const protocol::BuildingCard& home, const Catalogue& catalogue)
{
    const HouseholdCard& household = *home.household;
    if (household.standing) {
        if (text.subtitle.isEmpty()) {
            text.subtitle = nameText(catalogue[household.standing].name);
        }
        if (home.stall.reason == Reason::None && !home.upgradeDelay) {
            std::tie(text.status, text.tone) = prospectOf(household, catalogue);
        }
        addMonths(text, household);
    }
    if (household.rebuild) {
        addRebuilding(text, *household.rebuild, home.stock, catalogue);
    }
    if (household.standing) {
        addWants(text, household, false, catalogue);
    }
    if (household.next) {
        addWants(text, household, true, catalogue);
    }
}

void addStandingAsked(CardText& text, const protocol::BuildingCard& workplace, const Catalogue& catalogue)
{
    const StandingKind standing = catalogue[catalogue[workplace.kind].profession].standing;
    const QString name = nameText(catalogue[standing].name);
    text.lines.push_back({.label = HouseholdWords::tr("Workers must be"),
                          .value = HouseholdWords::tr("%1 or higher").arg(name),
                          .tone = workplace.lacksStanding ? Tone::Warning : Tone::Plain,
                          .page = pageId(standing, catalogue)});
    if (workplace.lacksStanding && (workplace.stall.reason == Reason::None || workplace.staff.empty())) {
        text.status =
            HouseholdWords::tr("A post is open, and only %1 or higher can take it. Help more households to rise.")
                .arg(inSentence(name));
        text.tone = Tone::Warning;
    }
}

void addStandingAndSkill(CardText& text, const protocol::CitizenCard& citizen, const Catalogue& catalogue)
{
    if (citizen.standing) {
        text.lines.push_back({.label = HouseholdWords::tr("Standing"),
                              .value = nameText(catalogue[citizen.standing].name),
                              .page = pageId(citizen.standing, catalogue)});
    }
    if (citizen.skill) {
        text.lines.push_back({.label = skillLabel(citizen, catalogue),
                              .value = HouseholdWords::tr("%1%").arg(citizen.skill->level),
                              .percent = citizen.skill->level,
                              .tone = citizen.skill->master ? Tone::Good : Tone::Plain,
                              .explanation = skillExplanation(citizen, catalogue),
                              .page = articleId("skill")});
    }
    if (citizen.shunsTrade) {
        text.lines.push_back(
            {.label = HouseholdWords::tr("Rough work"),
             .value = HouseholdWords::tr("Slow and unhappy"),
             .tone = Tone::Warning,
             .explanation = HouseholdWords::tr("They will hand the post over to someone of a lower standing. Hold "
                                               "some homes back, so that there is one."),
             .page = articleId("skill")});
    }
}

} // namespace steading
