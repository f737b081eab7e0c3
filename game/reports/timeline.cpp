#include "game/reports/timeline.h"

#include <algorithm>
#include <numeric>

namespace steading::reports {
namespace {

protocol::Author authorOf(history::Author author)
{
    switch (author) {
    case history::Author::Steward:
        return protocol::Author::Steward;
    case history::Author::Inspector:
        return protocol::Author::Inspector;
    case history::Author::Game:
        return protocol::Author::Game;
    case history::Author::Player:
        break;
    }
    return protocol::Author::Player;
}

std::vector<protocol::OlderEpoch> olderEpochsOf(const history::History& history)
{
    const history::Record& record = history.record();
    const std::vector<history::EpochStart>& starts = history.epochs();
    std::vector<protocol::OlderEpoch> older;
    for (std::size_t index = 0; index < starts.size() && starts[index].epoch != record.present(); ++index)
        older.push_back({starts[index].at.tick,
                         index + 1 < starts.size() ? starts[index + 1].at.tick : history.branch().end,
                         record.epochs[starts[index].epoch.value].simulation != simulationVersion});
    return older;
}

Message changeText(const history::BranchChange& change, const std::string& line)
{
    using enum history::ChangeKind;
    if (std::holds_alternative<history::NewEpoch>(change.action))
        return Message{"Played on in a new epoch"};
    const auto* edit = std::get_if<history::FieldEdit>(&change.action);
    const std::string what = edit != nullptr ? edit->path + " = " + edit->value : line;
    switch (change.kind) {
    case Inserted:
        return Message{"With %1, and the later orders", what};
    case Moved:
        return Message{"Moved to tick %2: %1", what, change.tick.value};
    case Deleted:
        return Message{"Without %1", what};
    case Given:
        break;
    }
    return Message{"With %1", what};
}

} // namespace

protocol::StatisticsSample sampleRow(const history::Sample& sample, std::size_t goods)
{
    const Census& census = sample.census;
    protocol::StatisticsSample row{
        sample.tick,   sample.population, sample.adults,
        census.births, census.arrivals,   std::accumulate(census.deaths.begin(), census.deaths.end(), std::int64_t{0})};
    for (const Account& account : sample.accounts)
        row.goods.push_back({account.held(), account.made, account.used, account.lost, account.brought, account.sold});
    row.goods.resize(goods);
    row.needsMet.assign(sample.needsMet.begin(), sample.needsMet.end());
    return row;
}

protocol::EventRow eventRow(const history::History& history, const Event& event)
{
    const std::vector<history::GivenName>& names = history.branch().chronicle.names;
    if (const auto given = std::ranges::find(names.rbegin(), names.rend(), event.citizen, &history::GivenName::citizen);
        given != names.rend())
        return {event, given->name};
    const Rules& rules = *history.world().rules;
    // The event may have come from a file.
    const PersonName name = event.name;
    const bool named = event.citizen && name.given < rules.givenNames[indexOf(name.sex)].size() &&
                       name.family < rules.familyNames.size();
    return {event, named ? rules.nameOf(name) : std::string()};
}

protocol::TimelineReport TimelineReporter::report(const history::History& history)
{
    renewOrders(history);
    renewEvents(history);
    protocol::TimelineReport report{.first = history.record().first,
                                    .playhead = history.seekTarget().value_or(history.position()).tick,
                                    .end = history.branch().end,
                                    .branch = history.branch().id,
                                    .orders = m_orders,
                                    .events = m_events,
                                    .olderEpochs = olderEpochsOf(history),
                                    .keyframes = history.keyframes().ticksOn(history.branch()),
                                    .keyframeBytes = history.keyframes().bytes(),
                                    .keyframeBudget = history.keyframes().budget()};
    for (const history::BranchOutline& branch : history.branches())
        report.branches.push_back({branch.id, branch.parent, branch.name, branch.fork, branch.last.tick,
                                   branch.last.orders, changeOf(history, branch)});
    for (const history::Bookmark& bookmark : history.record().bookmarks)
        report.bookmarks.push_back({bookmark.tick, bookmark.name});
    return report;
}

const Message& TimelineReporter::changeOf(const history::History& history, const history::BranchOutline& branch)
{
    const auto [entry, isNew] = m_changes.try_emplace(branch.id);
    if (isNew && branch.change)
        entry->second = changeText(*branch.change, m_format(*history.world().rules, branch.change->action));
    return entry->second;
}

void TimelineReporter::renewOrders(const history::History& history)
{
    if (m_orders && m_logRevision == history.logRevision())
        return;
    const std::vector<history::Order>& orders = history.branch().orders;
    const std::size_t known = m_lineages.size();
    m_lineages.resize(orders.size());
    std::vector<protocol::OrderRow> rows;
    rows.reserve(orders.size());
    for (std::size_t index = 0; index < orders.size(); ++index) {
        const history::Order& order = orders[index];
        const bool same = std::exchange(m_lineages[index], order.lineage) == order.lineage && index < known;
        std::string text;
        if (!order.beginsEpoch())
            text = same ? (*m_orders)[index].text : m_format(*history.world().rules, order.action);
        rows.push_back({order.tick, authorOf(order.author), std::move(text), order.refused});
    }
    m_orders = std::make_shared<const std::vector<protocol::OrderRow>>(std::move(rows));
    m_logRevision = history.logRevision();
}

void TimelineReporter::renewEvents(const history::History& history)
{
    const std::vector<history::ChronicleEntry>& entries = history.branch().chronicle.events;
    const std::size_t count = entries.size() + history.branch().chronicle.names.size();
    const ChronicleExtent extent{history.branch().id, count, entries.empty() ? history::Position{} : entries.back().at};
    const bool playingOn = std::exchange(m_lastReportedAt, history.position()).tick < history.now() &&
                           m_eventsMade.branch == extent.branch;
    const bool tooSoon = playingOn && ++m_reportsSinceEvents * eventRowsInReport < entries.size();
    if (m_events && (m_eventsMade == extent || tooSoon))
        return;
    m_reportsSinceEvents = 0;
    std::vector<protocol::EventRow> rows;
    rows.reserve(entries.size());
    for (const history::ChronicleEntry& entry : entries)
        rows.push_back(eventRow(history, entry.event));
    m_events = std::make_shared<const std::vector<protocol::EventRow>>(std::move(rows));
    m_eventsMade = extent;
}

} // namespace steading::reports
