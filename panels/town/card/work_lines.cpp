#include "panels/town/card/work_lines.h"

#include "panels/town/guide/page_ids.h"
#include "panels/words/text.h"
#include "panels/words/words.h"
#include "panels/words/work_words.h"

#include <QCoreApplication>

#include <algorithm>
#include <functional>
#include <span>
#include <tuple>

namespace steading {
namespace {

using protocol::Catalogue;
using protocol::TimeShare;
using protocol::WorkCard;
using protocol::YearOfWork;

struct WorkLines {
    Q_DECLARE_TR_FUNCTIONS(WorkLines)
};

using GoodsOfYear = std::vector<protocol::Amount> YearOfWork::*;

/// A line with a figure for last year, if there was one, and for this.
CardLine yearsLine(const WorkCard& work, const QString& label, const std::function<QString(const YearOfWork&)>& figure)
{
    return {
        .label = label, .value = figure(work.thisYear), .earlier = work.lastYear ? figure(*work.lastYear) : QString()};
}

QString noFigure()
{
    return QStringLiteral("–");
}

void addTargets(CardText& text, const protocol::BuildingCard& building, const WorkCard& work,
                const Catalogue& catalogue)
{
    QStringList parts;
    for (const auto& [good, stored, target] : work.targets) {
        parts << WorkLines::tr("%1 in store, for a target of %2")
                     .arg(amountsText({{good, static_cast<std::int32_t>(stored)}}, catalogue), countText(target));
    }
    const Reason stall = building.stall.reason;
    if (!parts.isEmpty() && !building.paused && (stall == Reason::TargetMet || stall == Reason::None)) {
        text.subtitle = text.subtitle.isEmpty() ? WorkLines::tr("At its target") : text.subtitle;
        text.status = WorkLines::tr("Target met: %1. Raise it under Stocks for more.").arg(parts.join(u"; "));
        text.tone = Tone::Good;
    }
}

void addYearlyGoods(CardText& text, const WorkCard& work, GoodsOfYear side, const Catalogue& catalogue)
{
    constexpr std::size_t mostLines = 3;
    std::vector<protocol::Amount> goods = work.lastYear ? *work.lastYear.*side : std::vector<protocol::Amount>();
    std::ranges::copy_if(work.thisYear.*side, std::back_inserter(goods), [known = goods](protocol::Amount amount) {
        return std::ranges::count(known, amount.good, &protocol::Amount::good) == 0;
    });
    const bool made = side == &YearOfWork::made;
    std::vector<CardLine> lines;
    for (const protocol::Amount& amount : goods) {
        const QString name = nameText(catalogue[amount.good].name);
        CardLine line = yearsLine(work, made ? name : WorkLines::tr("%1 used").arg(name), [&](const YearOfWork& year) {
            const auto found = std::ranges::find(year.*side, amount.good, &protocol::Amount::good);
            return found != (year.*side).end() ? countText(found->amount) : noFigure();
        });
        line.good = catalogue[amount.good].key;
        line.page = pageId(amount.good, catalogue);
        lines.push_back(line);
    }
    if (lines.size() > mostLines) {
        QStringList rest;
        for (const CardLine& line : std::span(lines).subspan(mostLines - 1)) {
            rest << QStringList{line.label, line.earlier, line.value}.join(u"  ");
        }
        lines.resize(mostLines - 1);
        lines.push_back({.label = WorkLines::tr("%n other goods", nullptr, static_cast<int>(rest.size())),
                         .explanation = rest.join(u'\n')});
    }
    text.lines.insert(text.lines.end(), lines.begin(), lines.end());
}

void addRanking(CardText& text, const WorkCard& work, const protocol::WorkRanking& ranking)
{
    constexpr int poor = 75;
    const QString basis = work.lastYear
                              ? WorkLines::tr("Last year each worker here made %1% of the average for its kind.")
                              : WorkLines::tr("This year each worker here has made %1% of the average for its kind.");
    const QString advice = ranking.place > 1 ? u' ' + WorkLines::tr("Click to see the best.") : QString();
    text.lines.push_back({.label = WorkLines::tr("No. %1 of %2 like it").arg(ranking.place).arg(ranking.among),
                          .value = WorkLines::tr("%1% of average").arg(ranking.percentOfAverage),
                          .tone = ranking.percentOfAverage < poor ? Tone::Warning : Tone::Plain,
                          .link = ranking.place > 1 ? ranking.best : EntityRef{},
                          .explanation = basis.arg(ranking.percentOfAverage) + advice});
}

using SharePicker = std::function<bool(const TimeShare&)>;

/// Its tooltip has the shares that it adds up.
CardLine timeLine(const WorkCard& work, const QString& label, const SharePicker& picks, const Catalogue& catalogue)
{
    const auto pickedIn = [&](const YearOfWork& year) {
        protocol::TimeShares picked;
        std::ranges::copy_if(year.time, std::back_inserter(picked), picks);
        return picked;
    };
    CardLine line = yearsLine(work, label, [&](const YearOfWork& year) {
        int percent = 0;
        for (const TimeShare& share : pickedIn(year)) {
            percent += share.percent;
        }
        return percent > 0 ? WorkLines::tr("%1%").arg(percent) : noFigure();
    });
    const protocol::TimeShares last = pickedIn(work.lastYear.value_or(YearOfWork{}));
    const protocol::TimeShares now = pickedIn(work.thisYear);
    line.explanation =
        (last.empty() ? QString() : WorkLines::tr("Last year") + u'\n' + timeSharesText(last, catalogue) + u'\n') +
        (now.empty() ? QString() : WorkLines::tr("This year") + u'\n' + timeSharesText(now, catalogue));
    line.explanation = line.explanation.trimmed();
    return line;
}

bool isLost(const TimeShare& share)
{
    return share.use == TimeUse::Waiting || share.use == TimeUse::Vacant;
}

bool hasSameCause(const TimeShare& one, const TimeShare& other)
{
    return std::tie(one.use, one.reason, one.good) == std::tie(other.use, other.reason, other.good);
}

/// The two largest, of either year.
protocol::TimeShares chiefLosses(const WorkCard& work)
{
    constexpr std::size_t most = 2;
    protocol::TimeShares all = work.lastYear.value_or(YearOfWork{}).time;
    all.insert(all.end(), work.thisYear.time.begin(), work.thisYear.time.end());
    std::ranges::stable_sort(all, std::greater(), &TimeShare::percent);
    protocol::TimeShares chief;
    for (const TimeShare& share : all) {
        if (isLost(share) && share.reason != Reason::None && chief.size() < most &&
            std::ranges::none_of(chief, std::bind_front(hasSameCause, share))) {
            chief.push_back(share);
        }
    }
    return chief;
}

void addTimeLines(CardText& text, const WorkCard& work, const Catalogue& catalogue)
{
    constexpr int much = 25;
    const auto add = [&](const QString& label, const SharePicker& picks, Tone tone = Tone::Plain) {
        if (CardLine line = timeLine(work, label, picks, catalogue); !line.explanation.isEmpty()) {
            line.tone = tone;
            text.lines.push_back(line);
        }
    };
    for (const auto& [label, first, last] :
         {std::tuple(timeUseText({TimeUse::Working}, catalogue), TimeUse::Working, TimeUse::Working),
          std::tuple(WorkLines::tr("Walking and carrying"), TimeUse::Walking, TimeUse::Storing),
          std::tuple(timeUseText({TimeUse::Living}, catalogue), TimeUse::Living, TimeUse::Living)}) {
        add(label, [from = first, to = last](const TimeShare& share) { return share.use >= from && share.use <= to; });
    }
    const protocol::TimeShares chief = chiefLosses(work);
    for (const TimeShare& loss : chief) {
        const bool persists = std::ranges::any_of(
            work.lately, [&](const TimeShare& share) { return hasSameCause(share, loss) && share.percent >= much; });
        add(timeUseText(loss, catalogue), std::bind_front(hasSameCause, loss),
            persists ? toneOf(loss.reason) : Tone::Plain);
    }
    add(WorkLines::tr("Other waiting"), [&](const TimeShare& share) {
        return isLost(share) && std::ranges::none_of(chief, std::bind_front(hasSameCause, share));
    });
}

} // namespace

void addWork(CardText& text, const protocol::BuildingCard& building, const Catalogue& catalogue)
{
    if (!building.work) {
        return;
    }
    const WorkCard& work = *building.work;
    addTargets(text, building, work, catalogue);
    if (!work.lastYear && work.thisYear.open == 0) {
        return;
    }
    const bool makes = !catalogue[building.kind].yields.empty();
    CardLine heading{.label = makes ? WorkLines::tr("Output and time") : WorkLines::tr("Time"),
                     .value = WorkLines::tr("This year"),
                     .heading = true,
                     .earlier = work.lastYear ? WorkLines::tr("Last year") : QString()};
    if (work.lastYear && work.lastYear->open < ticksPerYear - ticksPerMonth / 2) {
        heading.explanation = WorkLines::tr("Last year it stood for only %1.").arg(timeLeftText(work.lastYear->open));
    }
    text.lines.push_back(heading);
    if (makes && work.thisYear.made.empty() && work.lastYear.value_or(YearOfWork{}).made.empty()) {
        text.lines.push_back(
            yearsLine(work, WorkLines::tr("Nothing made"), [](const YearOfWork&) { return noFigure(); }));
    }
    addYearlyGoods(text, work, &YearOfWork::made, catalogue);
    addYearlyGoods(text, work, &YearOfWork::used, catalogue);
    addTimeLines(text, work, catalogue);
    if (work.ranking) {
        addRanking(text, work, *work.ranking);
    }
}

} // namespace steading
