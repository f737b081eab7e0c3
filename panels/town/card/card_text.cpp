#include "panels/town/card/card_text.h"

#include "panels/theme/icons.h"
#include "panels/town/card/household_text.h"
#include "panels/town/card/stage_lines.h"
#include "panels/town/card/surroundings_lines.h"
#include "panels/town/card/upkeep_lines.h"
#include "panels/town/card/work_lines.h"
#include "panels/town/guide/page_ids.h"
#include "panels/words/text.h"
#include "panels/words/valley_words.h"
#include "panels/words/words.h"

#include <QCoreApplication>

#include <algorithm>
#include <map>
#include <span>

namespace steading {
namespace {

using protocol::Amount;
using protocol::BuildingCard;
using protocol::Catalogue;
using protocol::CitizenCard;

struct Card {
    Q_DECLARE_TR_FUNCTIONS(Card)
};

constexpr std::size_t mostListed = 6;

/// For the keys of stages and phases. One that is not here is shown as it is spelt.
QString phrase(const std::string& key)
{
    static const std::map<std::string_view, const char*> phrases{
        {"child", QT_TRANSLATE_NOOP("Card", "Child")},
        {"pupil", QT_TRANSLATE_NOOP("Card", "Pupil")},
        {"clearing", QT_TRANSLATE_NOOP("Card", "Site being cleared")},
        {"waiting", QT_TRANSLATE_NOOP("Card", "Waiting")},
        {"supplying", QT_TRANSLATE_NOOP("Card", "Materials being brought")},
        {"raising", QT_TRANSLATE_NOOP("Card", "Being built")},
        {"fallow", QT_TRANSLATE_NOOP("Card", "Lying fallow")},
        {"sowing", QT_TRANSLATE_NOOP("Card", "Being sown")},
        {"growing", QT_TRANSLATE_NOOP("Card", "Growing")},
        {"reaping", QT_TRANSLATE_NOOP("Card", "Being reaped")},
    };
    const auto found = phrases.find(key);
    return found != phrases.end() ? Card::tr(found->second) : keyText(key);
}

CardLine meter(const QString& label, int percent, Tone tone = Tone::Plain)
{
    return {.label = label, .value = Card::tr("%1%").arg(percent), .percent = percent, .tone = tone};
}

/// A meter of which more is better.
CardLine levelLine(const QString& label, int percent, const std::vector<protocol::InfluenceRow>& influences = {})
{
    constexpr int desperate = 15;
    constexpr int wanting = 35;
    const Tone shortfall = percent < desperate ? Tone::Bad : Tone::Warning;
    CardLine line = meter(label, percent, percent < wanting ? shortfall : Tone::Good);
    QStringList parts;
    for (const auto& [key, name, points] : influences) {
        parts << QString::asprintf("%+d  ", points) + (key.empty() ? nameText(name) : keyText(key));
    }
    line.explanation = parts.join(u'\n');
    return line;
}

/// Only a vital need is ever shown as an alarm.
CardLine needLine(const Catalogue& catalogue, const protocol::NeedRow& row)
{
    const protocol::KindInfo& need = catalogue[row.need];
    CardLine line = row.vital
                        ? levelLine(nameText(need.name), row.satisfaction)
                        : meter(nameText(need.name), row.satisfaction, row.satisfaction > 0 ? Tone::Good : Tone::Plain);
    line.explanation = nameText(need.about);
    return line;
}

CardLine goodLine(const Catalogue& catalogue, GoodKind good, const QString& value)
{
    return {.label = nameText(catalogue[good].name),
            .value = value,
            .good = catalogue[good].key,
            .page = pageId(good, catalogue)};
}

CardLine wornLine(const Catalogue& catalogue, const Amount& worn, const QString& slot)
{
    return worn.good ? levelLine(nameText(catalogue[worn.good].name), worn.amount)
                     : CardLine{.label = slot, .value = Card::tr("None"), .tone = Tone::Warning};
}

void addFolded(CardText& text, std::vector<CardLine> lines)
{
    // A handle in place of one line would save nothing.
    if (lines.size() > mostListed + 1) {
        for (CardLine& line : std::span(lines).subspan(mostListed)) {
            line.fold = CardFold::Rest;
        }
        lines.push_back({.value = Card::tr("and %n more", nullptr, static_cast<int>(lines.size() - mostListed)),
                         .fold = CardFold::Handle});
    }
    std::ranges::move(lines, std::back_inserter(text.lines));
}

void addPeople(CardText& text, const QString& label, const std::vector<protocol::Link>& people)
{
    std::vector<CardLine> lines;
    lines.reserve(people.size());
    for (const protocol::Link& person : people) {
        lines.push_back({.label = lines.empty() ? label : QString(),
                         .value = Card::tr("%1, %2").arg(toQString(person.name), countText(person.age)),
                         .link = person.entity});
    }
    addFolded(text, std::move(lines));
}

void setStatus(CardText& text, const protocol::Cause& cause, const Catalogue& catalogue)
{
    if (cause.reason != Reason::None) {
        text.status = reasonText(cause.reason, catalogue[cause.good]);
        text.tone = toneOf(cause.reason);
    }
}

CardText textOf(std::monostate /*gone*/, const Catalogue& /*catalogue*/)
{
    return {.icon = theme::icon("help", theme::Role::Muted),
            .title = Card::tr("Not here"),
            .status = Card::tr("It has gone, or at this point in time has not yet come.")};
}

CardText textOf(const CitizenCard& citizen, const Catalogue& catalogue)
{
    const QString trade = citizen.profession ? nameText(catalogue[citizen.profession].name) : phrase(citizen.stage);
    const QString task =
        citizen.task ? nameText(catalogue[citizen.task].name) : Card::tr("Looking for something to do");
    CardText text{.icon = theme::icon("person", theme::Role::Accent),
                  .title = toQString(citizen.name),
                  .subtitle = Card::tr("%1, aged %n", nullptr, citizen.age).arg(trade),
                  .status = (citizen.onTheWay ? Card::tr("%1: on the way.") : Card::tr("%1.")).arg(task)};
    for (const protocol::NeedRow& need : citizen.needs) {
        text.lines.push_back(needLine(catalogue, need));
    }
    text.lines.push_back(levelLine(Card::tr("Health"), citizen.health, citizen.onHealth));
    text.lines.push_back(levelLine(Card::tr("Happiness"), citizen.happiness, citizen.onHappiness));
    setStatus(text, citizen.idle, catalogue);
    setStatus(text, {citizen.want, {}}, catalogue);
    addStandingAndSkill(text, citizen, catalogue);
    if (citizen.schooling > 0) {
        text.lines.push_back(meter(Card::tr("Schooling"), citizen.schooling));
    }
    if (citizen.profession) {
        text.lines.push_back(wornLine(catalogue, citizen.tool, Card::tr("Tool")));
    }
    text.lines.push_back(wornLine(catalogue, citizen.coat, Card::tr("Coat")));
    text.lines.push_back({.label = Card::tr("Home"),
                          .value = citizen.home.entity ? nameText(citizen.home.name) : Card::tr("None"),
                          .tone = citizen.home.entity ? Tone::Plain : Tone::Warning,
                          .link = citizen.home.entity});
    if (citizen.workplace.entity) {
        text.lines.push_back(
            {.label = Card::tr("Work"), .value = nameText(citizen.workplace.name), .link = citizen.workplace.entity});
    }
    if (citizen.partner.entity) {
        addPeople(text, Card::tr("Partner"), {citizen.partner});
    }
    if (citizen.load.amount > 0) {
        text.lines.push_back({.label = Card::tr("Carrying"), .value = amountsText({citizen.load}, catalogue)});
    }
    return text;
}

void addSite(CardText& text, const BuildingCard& site, const Catalogue& catalogue)
{
    const protocol::BuildingInfo& kind = catalogue[site.kind];
    text.subtitle = kind.tiers > 1
                        ? Card::tr("%1, stage %2 of %3").arg(phrase(site.stage)).arg(site.tier + 1).arg(kind.tiers)
                        : phrase(site.stage);
    std::ranges::copy(stagesSoFar(site, catalogue), std::back_inserter(text.lines));
    for (const auto& [good, needed] : site.materials) {
        const auto delivered = std::ranges::find(site.stock, good, &Amount::good);
        const int present = site.stage == "raising" ? needed : (delivered != site.stock.end() ? delivered->amount : 0);
        CardLine line = goodLine(catalogue, good, Card::tr("%1/%2").arg(present).arg(needed));
        line.percent = present * 100 / std::max(1, needed);
        text.lines.push_back(line);
    }
    if (site.tier >= std::ssize(kind.stages)) {
        text.lines.push_back(meter(Card::tr("Built"), site.progress));
    } else if (site.awaited.empty()) {
        const int courses = kind.stages[static_cast<std::size_t>(site.tier)].courses;
        text.lines.push_back(meter(Card::tr("Course %1 of %2").arg(site.course + 1).arg(courses), site.progress));
    }
    std::ranges::copy(stagesToCome(site, catalogue), std::back_inserter(text.lines));
}

void addFarm(CardText& text, const protocol::FarmCard& farm, const Catalogue& catalogue)
{
    if (farm.livestock) {
        text.lines.push_back({.label = nameText(catalogue[farm.livestock].name),
                              .value = Card::tr("%1/%2").arg(farm.animals).arg(farm.mostAnimals),
                              .percent = farm.animals * 100 / std::max(1, farm.mostAnimals)});
    } else if (farm.crop) {
        text.subtitle = phrase(farm.phase);
        text.lines.push_back(meter(nameText(catalogue[farm.crop].name), farm.growth));
        if (farm.crop.index() < farm.suitability.size()) {
            const int percent = farm.suitability[farm.crop.index()];
            text.lines.push_back({.label = Card::tr("Yield in this valley"),
                                  .value = Card::tr("%1%").arg(percent),
                                  .tone = suitabilityTone(percent),
                                  .explanation = suitabilityText(percent)});
        }
    }
    if (farm.soil) {
        text.lines.push_back(levelLine(Card::tr("Soil"), *farm.soil));
    }
}

void addStock(CardText& text, std::vector<Amount> stock, const Catalogue& catalogue)
{
    std::ranges::stable_sort(stock, std::greater{}, &Amount::amount);
    std::vector<CardLine> lines;
    lines.reserve(stock.size());
    for (const auto& [good, amount] : stock) {
        lines.push_back(goodLine(catalogue, good, countText(amount)));
    }
    addFolded(text, std::move(lines));
}

void addMove(CardText& text, const BuildingCard& building, const Catalogue& catalogue)
{
    if (building.move) {
        text.subtitle = Card::tr("Being moved");
        text.lines.push_back(meter(Card::tr("Moved"), building.move->progress));
        setStatus(text, {building.move->delay}, catalogue);
    }
}

CardText textOf(const BuildingCard& building, const Catalogue& catalogue)
{
    const protocol::BuildingInfo& kind = catalogue[building.kind];
    CardText text{.icon = theme::buildingIcon(kind.key), .title = nameText(kind.name), .status = nameText(kind.about)};
    setStatus(text, building.stall, catalogue);
    addMove(text, building, catalogue);
    if (building.condemned) {
        text.subtitle = Card::tr("To be pulled down");
        text.lines.push_back(meter(Card::tr("Done"), building.progress, Tone::Warning));
    } else if (!building.finished) {
        addSite(text, building, catalogue);
        text.subtitle = building.planned ? Card::tr("Planned") : text.subtitle;
        return text;
    } else if (building.upgradeDelay) {
        text.subtitle = Card::tr("To be rebuilt as: %1").arg(nameText(catalogue[building.upgrade].name));
        setStatus(text, building.stall.reason == Reason::None ? *building.upgradeDelay : building.stall, catalogue);
    }
    addWork(text, building, catalogue);
    if (building.damage > 0) {
        text.lines.push_back(meter(Card::tr("Damage"), building.damage, Tone::Bad));
    }
    if (building.upkeep) {
        addUpkeep(text, *building.upkeep, catalogue);
    }
    if (building.fullness) {
        text.lines.push_back(meter(Card::tr("Full"), *building.fullness));
    }
    if (building.depositLeft) {
        text.lines.push_back(levelLine(Card::tr("Left to dig"), *building.depositLeft));
    }
    if (building.fallBonus) {
        text.lines.push_back({.label = Card::tr("Waterfall"),
                              .value = *building.fallBonus > 0
                                           ? Card::tr("Drives it %1% faster").arg(*building.fallBonus)
                                           : Card::tr("None is near enough to drive it"),
                              .tone = *building.fallBonus > 0 ? Tone::Good : Tone::Plain});
    }
    if (building.farm) {
        addFarm(text, *building.farm, catalogue);
    }
    if (building.household && !building.condemned) {
        addHousehold(text, building, catalogue);
    }
    if (building.surroundings && !building.condemned) {
        addSurroundings(text, *building.surroundings, catalogue);
    }
    if (catalogue[kind.profession].standing) {
        addStandingAsked(text, building, catalogue);
    }
    addPeople(text, Card::tr("Home of"), building.residents);
    addPeople(text, Card::tr("Worked by"), building.staff);
    addEmissions(text, kind);
    addStock(text, building.stock, catalogue);
    return text;
}

CardText textOf(const protocol::LandCard& land, const Catalogue& catalogue)
{
    const protocol::KindInfo& yield = catalogue[land.yield.good];
    CardText text{.icon = land.yield.good ? theme::goodIcon(yield.key) : theme::icon("tree", theme::Role::Good),
                  .title = nameText(land.kind.name),
                  .subtitle = land.marked ? Card::tr("Marked for clearing") : QString(),
                  .status = nameText(land.kind.about)};
    if (land.isRoadwork || land.tunnel) {
        text.icon = theme::buildingIcon(land.kind.key);
    }
    if (land.planned) {
        text.status = Card::tr("Only a plan. Nobody works on it until it is released.");
    }
    if (land.awaited > 0) {
        text.status = Card::tr("Waiting for %n people to come back over it.", nullptr, land.awaited);
    }
    if (land.dug) {
        text.lines.push_back(meter(Card::tr("Dug"), *land.dug));
    }
    if (land.tunnel) {
        text.lines.push_back(
            {.label = Card::tr("Length"), .value = Card::tr("%n cells", nullptr, land.tunnel->length)});
        text.lines.push_back({.label = Card::tr("People in it"), .value = countText(land.tunnel->inside)});
    }
    if (land.growth) {
        text.lines.push_back(meter(Card::tr("Grown"), *land.growth, Tone::Good));
    }
    if (land.animals) {
        text.lines.push_back({.label = Card::tr("Animals"), .value = countText(*land.animals)});
    }
    if (land.yield.amount > 0) {
        text.lines.push_back({.label = Card::tr("Yields"), .value = amountsText({land.yield}, catalogue)});
    }
    return text;
}

CardText textOf(const protocol::BoatCard& boat, const Catalogue& catalogue)
{
    CardText text{.icon = theme::icon("boat", theme::Role::Accent), .title = Card::tr("Merchant's boat")};
    if (boat.voyage == "moored") {
        text.status =
            Card::tr("Moored for %n more seconds.", nullptr, static_cast<int>(boat.ticksLeft / ticksPerSecond));
    } else {
        text.status = boat.voyage == "coming" ? Card::tr("On its way to the trading dock.") : Card::tr("Sailing away.");
    }
    addStock(text, boat.forSale, catalogue);
    return text;
}

} // namespace

CardText cardText(const protocol::Card& card, const Catalogue& catalogue)
{
    return std::visit([&](const auto& subject) { return textOf(subject, catalogue); }, card);
}

} // namespace steading
