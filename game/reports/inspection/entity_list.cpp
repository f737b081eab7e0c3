// The rows of the state's tables that match some words or a condition.
#include "game/base/text.h"
#include "game/protocol/testing/inspector.h"
#include "game/reflect/query/path.h"
#include "game/reports/inspection/rows.h"
#include "game/reports/world_report.h"

#include <algorithm>
#include <sstream>

namespace steading::reports {
namespace {

class Filter {
public:
    static Result<Filter> parse(const std::string& text)
    {
        Filter filter;
        if (!reflect::Condition::isOne(text)) {
            std::istringstream words(lowerCase(text));
            for (std::string word; words >> word;)
                filter.m_words.push_back(word);
            return filter;
        }
        auto condition = reflect::Condition::parse(text);
        if (!condition)
            return condition.error();
        filter.m_condition = std::move(*condition);
        return filter;
    }

    /// Fails if the table's rows lack a field that the condition needs.
    Result<> suits(const TableView& table, const history::StateReader& reader) const
    {
        for (const std::string& name : m_condition ? m_condition->names() : std::vector<std::string>{})
            if (const auto type = reflect::typeAt(*table.pool().rows().type->element, name, reader.vocabulary()); !type)
                return type.error();
        return {};
    }

    bool acceptsAll() const { return !m_condition && m_words.empty(); }

    bool accepts(const TableView& table, std::size_t slot, const history::StateReader& reader) const
    {
        if (m_condition)
            return m_condition->holds(
                [&](std::string_view name) { return reader.read(table.pool().rows().element(slot), name); });
        if (m_words.empty())
            return true;
        const protocol::EntityRow row = table.rowAt(slot);
        const std::string text = lowerCase(row.title + ' ' + row.path);
        return std::ranges::all_of(m_words,
                                   [&](const std::string& word) { return text.find(word) != std::string::npos; });
    }

private:
    std::optional<reflect::Condition> m_condition;
    std::vector<std::string> m_words;
};

protocol::EntityListReport entityListReport(const World& world, const protocol::EntityListReport::Parameters& request)
{
    protocol::EntityListReport report;
    std::vector<TableView> tables = TableView::all(world);
    for (const TableView& table : tables)
        report.tables.push_back({std::string(table.name()), static_cast<std::uint32_t>(table.pool().size())});
    const auto filter = Filter::parse(request.filter);
    if (!filter) {
        report.error = filter.error();
        return report;
    }

    const history::StateReader reader(world);
    std::erase_if(tables,
                  [&](const TableView& table) { return !request.table.empty() && table.name() != request.table; });
    const auto unsuited = [&](const TableView& table) { return !filter->suits(table, reader); };
    if (!tables.empty() && std::ranges::all_of(tables, unsuited))
        report.error = filter->suits(tables.front(), reader).error();
    std::erase_if(tables, unsuited);
    for (const TableView& table : tables) {
        const auto matchesBefore = report.matches;
        // Where all rows match, those past the limit need not be visited to be counted.
        const auto mustGoOn = [&] { return !filter->acceptsAll() || report.matches < request.limit; };
        for (std::size_t slot = 0; slot < table.pool().slotCount() && mustGoOn(); ++slot)
            if (table.pool().inUse(slot) && filter->accepts(table, slot, reader) && ++report.matches <= request.limit)
                report.rows.push_back(table.rowAt(slot));
        if (filter->acceptsAll())
            report.matches = matchesBefore + static_cast<std::uint32_t>(table.pool().size());
    }
    return report;
}

} // namespace
} // namespace steading::reports

namespace steading::protocol {

ReportMaker<EntityListReport> EntityListReport::maker(const Parameters& parameters)
{
    return reports::fromWorld([parameters](const World& world) { return reports::entityListReport(world, parameters); },
                              expensivePace);
}

} // namespace steading::protocol
