#include "app/desktop/goals/story_words.h"

#include "app/desktop/hud/adviser/hindrance_words.h"
#include "panels/words/text.h"
#include "panels/words/words.h"

#include <QCoreApplication>

// The switches that must be whole have no default, so that the compiler names any value that has no words.

namespace steading::desktop {
namespace {

using protocol::Lack;

struct StoryWords {
    Q_DECLARE_TR_FUNCTIONS(StoryWords)
};

QStringList lifeText(const protocol::DeathStory& story, const protocol::Catalogue& catalogue)
{
    const QString who = toQString(story.death.who);
    QStringList sentences;
    if (story.origin) {
        const QString origin = story.origin->kind == EventKind::Born
                                   ? StoryWords::tr("%1 was born here in year %2.")
                                   : StoryWords::tr("%1 came to the town in year %2.");
        sentences << origin.arg(who, countText(yearOf(story.origin->tick)));
    }
    if (!story.life) {
        return sentences;
    }
    const protocol::Life& life = *story.life;
    sentences << (life.profession ? StoryWords::tr("Trade: %1.").arg(nameText(catalogue[life.profession].name))
                                  : StoryWords::tr("Still a child."));
    if (life.home) {
        sentences << StoryWords::tr("Home: %1.").arg(nameText(catalogue[life.home].name));
    }
    if (!life.partner.empty()) {
        const QString leaves = life.children > 0
                                   ? StoryWords::tr("Leaves a partner, %1, and %n children.", nullptr, life.children)
                                   : StoryWords::tr("Leaves a partner, %1.");
        sentences << leaves.arg(toQString(life.partner));
    } else if (life.children > 0) {
        sentences << StoryWords::tr("Leaves %n children.", nullptr, life.children);
    } else if (!life.mother.empty()) {
        sentences << StoryWords::tr("Leaves a mother, %1.").arg(toQString(life.mother));
    }
    return sentences;
}

/// How things stood, and what would have helped a town that had nothing to meet it.
std::pair<QString, QString> findingText(const protocol::Finding& finding, const protocol::Catalogue& catalogue)
{
    switch (finding.lack) {
    case Lack::Hindered:
        return {hindranceText(finding.cause.value_or(Hindrance{}), catalogue),
                StoryWords::tr("%1.").arg(remedyText(finding.cause.value_or(Hindrance{}), catalogue))};
    case Lack::Food:
        return {StoryWords::tr("The stores had run out of food."),
                StoryWords::tr(
                    "A gatherer's hut in thick forest, a hunter or a fisher, begun months before the stores run low.")};
    case Lack::FoodWorkers:
        return {finding.figure == 0 ? StoryWords::tr("Nobody was working for food.")
                                    : StoryWords::tr("Only %n people were working for food.", nullptr, finding.figure),
                StoryWords::tr("One person in five working for food. Set that under Trades.")};
    case Lack::FoodInReach:
        return {StoryWords::tr("The stores held %1 food, but none of it within reach.").arg(countText(finding.figure)),
                StoryWords::tr("A barn or a shelter near the work, and a road or a bridge to it.")};
    case Lack::Home:
        return {StoryWords::tr("There was no home to go to."),
                StoryWords::tr("A cottage for every family before the frost, or a lodging house.")};
    case Lack::Fuel:
        return {StoryWords::tr("The town had run out of firewood."),
                StoryWords::tr("A woodcutter at work from summer on, with logs to split.")};
    case Lack::FireInReach:
        return {StoryWords::tr("The town had fuel, but no burning hearth was near enough."),
                StoryWords::tr("A stockpile near the homes, and a shelter near distant work.")};
    case Lack::Coat:
        return {StoryWords::tr("There was no coat to wear."), StoryWords::tr("A tailor, with hides or wool.")};
    case Lack::Isolation:
        return {StoryWords::tr("The illness was going from house to house."),
                StoryWords::tr("Sending newcomers on until there is an infirmary, whose patients infect nobody.")};
    case Lack::Health:
        return {StoryWords::tr("Health had fallen to %1%.").arg(finding.figure),
                StoryWords::tr("All four kinds of food: grain, vegetables, fruit and protein.")};
    case Lack::Readiness:
        return {StoryWords::tr("%1: the town was %2% ready when it began.")
                    .arg(nameText(catalogue[finding.hardship].name))
                    .arg(finding.figure),
                nameText(catalogue[finding.hardship].advice)};
    case Lack::Defence:
        return {(finding.figure == 0 ? StoryWords::tr("%1: the town had none at work.")
                                     : StoryWords::tr("%1: too few for the whole town."))
                    .arg(nameText(catalogue[finding.building].name)),
                StoryWords::tr("%1, built when the omen was seen.").arg(nameText(catalogue[finding.building].name))};
    case Lack::HighGround:
        return {StoryWords::tr("The home stood on low ground by the river."),
                StoryWords::tr("Homes on higher ground. The overlay Flood risk shows how far the water comes.")};
    case Lack::Upkeep:
        return {StoryWords::tr("%n buildings had lately fallen in for want of mending.", nullptr, finding.figure),
                StoryWords::tr("Builders, and the materials that the buildings are made of kept in store.")};
    case Lack::Care:
        return {StoryWords::tr("No healer was at the bedside."),
                StoryWords::tr("An infirmary with a healer, where three in four such deaths are prevented.")};
    case Lack::Herbs:
        return {StoryWords::tr("No herbs had been taken."), StoryWords::tr("A herbalist's hut in old forest.")};
    }
    return {};
}

/// Empty if it is the same as for a town that had none.
QString moreOfText(Lack lack)
{
    switch (lack) {
    case Lack::Food:
        return StoryWords::tr("More fields or huts on fresh land. Those that stood could not feed so many.");
    case Lack::Fuel:
        return StoryWords::tr("More fuel laid in over the summer. Those who made it could not keep up.");
    case Lack::Coat:
        return StoryWords::tr("More coats, made or bought. Those who made them could not keep up.");
    case Lack::Care:
        return StoryWords::tr("Another infirmary. Those that stood were full, or too far away.");
    case Lack::Herbs:
        return StoryWords::tr("More herbs, gathered or bought. Those who gathered them could not keep up.");
    default:
        return {};
    }
}

} // namespace

StoryText storyText(const protocol::DeathStory& story, const protocol::Catalogue& catalogue)
{
    const auto dated = [&](const protocol::EventRow& row) {
        return StoryWords::tr("%1: %2").arg(dateText(row.event.tick), eventText(row.event, catalogue, row.who));
    };
    StoryText text{toQString(story.death.who), dated(story.death), lifeText(story, catalogue)};
    for (const protocol::EventRow& step : story.steps) {
        text.steps << dated(step);
    }
    for (const protocol::Finding& finding : story.findings) {
        const auto [lack, remedy] = findingText(finding, catalogue);
        const QString more = finding.means == protocol::Means::TooFew ? moreOfText(finding.lack) : QString();
        text.lacks << lack;
        if (finding.means != protocol::Means::Hindered) {
            text.remedies << (more.isEmpty() ? remedy : more);
        }
    }
    if (story.life && story.findings.empty() && story.death.event.cause == DeathCause::Illness) {
        text.remedies << StoryWords::tr("Nothing. All that could be done was done.");
    }
    return text;
}

QString downfallText(const protocol::Downfall& downfall)
{
    const auto told = [&](const QString& toll, const QString& lesson) {
        const QString began = StoryWords::tr("The trouble began %1 of year %2.")
                                  .arg(inMonthText(downfall.began), countText(yearOf(downfall.began)));
        return QStringList{toll, began, lesson}.join(u' ');
    };
    switch (downfall.cause) {
    case DeathCause::Starvation:
        return told(StoryWords::tr("%n people starved.", nullptr, downfall.deaths),
                    StoryWords::tr("One person in five must work for food, and must start before the stores run low."));
    case DeathCause::Cold:
        return told(StoryWords::tr("%n people froze.", nullptr, downfall.deaths),
                    StoryWords::tr("Every family needs a home with firewood in it before the frost."));
    case DeathCause::Illness:
        return told(StoryWords::tr("%n people died of illness.", nullptr, downfall.deaths),
                    StoryWords::tr("Varied food, herbs and an infirmary keep it in check."));
    case DeathCause::Drowning:
        return told(StoryWords::tr("%n people drowned.", nullptr, downfall.deaths),
                    StoryWords::tr("Homes belong on high ground, or behind a dyke."));
    case DeathCause::OldAge:
        break;
    }
    return StoryWords::tr("The town grew old together. Young couples have children only in homes of their own, so a "
                          "town needs a new cottage every year or two.");
}

Tick inTimeBefore(Tick began)
{
    constexpr Ticks months = 6;
    return Tick::of(std::max<Ticks>(began.value / ticksPerMonth - months, 0) * ticksPerMonth);
}

} // namespace steading::desktop
