// The rows of the state's tables that match some words or a condition.
#include "game/base/text.h"
#include "game/conditions/condition.h"
#include "game/history/history.h"
#include "game/protocol/report_maker.h"
#include "game/protocol/testing/inspector.h"
#include "game/reports/inspection/rows.h"

#include <algorithm>
#include <sstream>

namespace steading::reports {
namespace {

using conditions::RowFilter;

/// For the rows of one table.
class Filter {
public:
    /// Fails if the table's rows lack a field that a condition needs.
    static Result<Filter> parse(const std::string& text, const Rules& rules, const TableView& table)
    {
        Filter filter;
        if (!conditions::Condition::isOne(text)) {
            std::istringstream words(lowerCase(text));
            for (std::string word; words >> word;)
                filter.m_words.push_back(word);
            return filter;
        }
        auto condition = RowFilter::compile(text, rules, table.name(), RowFilter::OtherWords::Unequal);
        if (!condition)
            return condition.error();
        filter.m_condition = std::move(*condition);
        return filter;
    }

    bool acceptsAll() const { return !m_condition && m_words.empty(); }

    bool accepts(const TableView& table, std::size_t slot, const conditions::Subject& subject) const
    {
        if (m_condition)
            return m_condition->accepts(subject, slot);
        if (m_words.empty())
            return true;
        const protocol::EntityRow row = table.rowAt(slot);
        const std::string text = lowerCase(row.title + ' ' + row.path);
        return std::ranges::all_of(m_words,
                                   [&](const std::string& word) { return text.find(word) != std::string::npos; });
    }

private:
    std::optional<RowFilter> m_condition;
    std::vector<std::string> m_words;
};

/// Why a condition has matched nothing, if it suits none of the tables. That of a table with the right fields comes
/// first.
Message mistakeIn(const std::string& text, const Rules& rules, const std::vector<TableView>& tables)
{
    Message mistake;
    bool hadTheFields = false;
    for (const TableView& table : tables) {
        const auto strict = RowFilter::compile(text, rules, table.name(), RowFilter::OtherWords::Refuse);
        if (strict)
            return {};
        const bool hasTheFields = static_cast<bool>(Filter::parse(text, rules, table));
        if (mistake.empty() || (hasTheFields && !hadTheFields))
            mistake = strict.error();
        hadTheFields = hadTheFields || hasTheFields;
    }
    return mistake;
}

void addMatches(protocol::EntityListReport& report, const TableView& table, const Filter& filter,
                const conditions::Subject& subject, std::size_t limit)
{
    const auto matchesBefore = report.matches;
    // Where all rows match, those past the limit need not be visited to be counted.
    const auto mustGoOn = [&] { return !filter.acceptsAll() || report.matches < limit; };
    for (std::size_t slot = 0; slot < table.pool().slotCount() && mustGoOn(); ++slot)
        if (table.pool().inUse(slot) && filter.accepts(table, slot, subject) && ++report.matches <= limit)
            report.rows.push_back(table.rowAt(slot));
    if (filter.acceptsAll())
        report.matches = matchesBefore + static_cast<std::uint32_t>(table.pool().size());
}

protocol::EntityListReport entityListReport(const history::History& history,
                                            const protocol::EntityListReport::Parameters& request)
{
    const Rules& rules = *history.world().rules;
    protocol::EntityListReport report;
    std::vector<TableView> tables = TableView::all(history.world());
    for (const TableView& table : tables)
        report.tables.push_back({std::string(table.name()), static_cast<std::uint32_t>(table.pool().size())});
    std::erase_if(tables,
                  [&](const TableView& table) { return !request.table.empty() && table.name() != request.table; });
    for (const TableView& table : tables)
        if (const auto filter = Filter::parse(request.filter, rules, table))
            addMatches(report, table, *filter, history, request.limit);
    if (report.matches == 0 && conditions::Condition::isOne(request.filter))
        report.error = mistakeIn(request.filter, rules, tables);
    return report;
}

} // namespace
} // namespace steading::reports

namespace steading::protocol {

ReportMaker<EntityListReport> EntityListReport::maker(const Parameters& parameters)
{
    return {expensivePace, [parameters](const history::History& history) {
                return std::make_shared<const EntityListReport>(reports::entityListReport(history, parameters));
            }};
}

} // namespace steading::protocol
