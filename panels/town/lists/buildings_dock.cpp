// Every building and site, one to a row: how it stands, who is in it, and what it made last year.
#include "game/protocol/reports/lists.h"
#include "panels/dock/dock.h"
#include "panels/theme/controls.h"
#include "panels/theme/icons.h"
#include "panels/town/lists/list_cells.h"
#include "panels/town/lists/listing.h"
#include "panels/words/logistics_words.h"
#include "panels/words/text.h"

#include <QBoxLayout>

namespace steading {
namespace {

class BuildingsPanel : public Panel {
    Q_DECLARE_TR_FUNCTIONS(BuildingsPanel)

public:
    explicit BuildingsPanel(PanelContext& context) : Panel(context, "buildings panel")
    {
        makeColumn(this)->addWidget(m_list);
    }

private:
    using Row = protocol::BuildingRow;
    using Phase = protocol::Phase;
    using Purpose = protocol::Purpose;
    using Index = std::uint32_t;
    using Column = ListLayout::Column;
    /// Of a building that nothing holds up.
    enum class Status : std::uint8_t { Planned, BeingBuilt, Condemned, Working, LivedIn, Empty, InUse, Full };

    void subscribe(protocol::Subscriptions& reports) const override { reports.add<protocol::BuildingListReport>(); }

    void present(const protocol::Frame& frame) override
    {
        if (const auto report = frame.reports.find<protocol::BuildingListReport>(); report && report != m_report) {
            if (std::exchange(m_catalogue, frame.catalogue) != frame.catalogue ||
                report->districtNames != m_report->districtNames) {
                m_list->forgetWords();
            }
            m_report = report;
            m_list->setRowCount(report->rows.size());
        }
    }

    [[nodiscard]] const Row& at(Index row) const { return m_report->rows[row]; }

    static Status statusOf(const Row& row)
    {
        constexpr int nearlyFull = 95;
        using enum Status;
        if (row.phase != Phase::InUse) {
            return row.phase == Phase::Planned ? Planned : row.phase == Phase::BeingBuilt ? BeingBuilt : Condemned;
        }
        if (row.purpose == Purpose::Home) {
            return row.people > 0 ? LivedIn : Empty;
        }
        if (row.purpose == Purpose::Store && row.fullness >= nearlyFull) {
            return Full;
        }
        return row.people > 0 ? Working : InUse;
    }

    static TableCell cellOf(Status status)
    {
        switch (status) {
        case Status::Planned:
            return {tr("Planned"), theme::Role::Muted};
        case Status::BeingBuilt:
            return {tr("Being built")};
        case Status::Condemned:
            return {tr("To be pulled down")};
        case Status::Working:
            return {tr("Working")};
        case Status::LivedIn:
            return {tr("Lived in")};
        case Status::Empty:
            return {tr("Empty"), theme::Role::Muted};
        case Status::InUse:
            return {tr("In use")};
        case Status::Full:
            return {tr("Full"), theme::Role::Warning};
        }
        return {};
    }

    static bool needsAttention(const Row& row)
    {
        const Tone tone = toneOf(row.stall.reason);
        return tone == Tone::Warning || tone == Tone::Bad || statusOf(row) == Status::Full;
    }

    [[nodiscard]] Column kindColumn() const
    {
        const auto words = [this](Index row) { return nameText((*m_catalogue)[at(row).kind].name); };
        const auto cell = [this, words](Index row) {
            return TableCell{.text = words(row), .icon = theme::buildingIcon((*m_catalogue)[at(row).kind].key)};
        };
        return {{tr("Building")}, 128, cell, {{[this](Index row) { return listKeyOf(at(row).kind); }, words}}};
    }

    /// One store differs from another by little else than how full it is.
    static bool showsFullness(const Row& row)
    {
        return row.purpose == Purpose::Store && row.fullness && statusOf(row) == Status::InUse;
    }

    [[nodiscard]] Column statusColumn() const
    {
        const auto key = [this](Index index) {
            const Row& row = at(index);
            if (row.stall.reason != Reason::None) {
                return 3 * listKeyOf(row.stall);
            }
            return showsFullness(row) ? 3 * static_cast<Index>(row.fullness.value_or(0)) + 1
                                      : 3 * static_cast<Index>(statusOf(row)) + 2;
        };
        const auto cell = [this](Index index) {
            const Row& row = at(index);
            if (row.stall.reason != Reason::None) {
                return causeCell(row.stall, *m_catalogue);
            }
            return showsFullness(row) ? TableCell{tr("%1% full").arg(row.fullness.value_or(0))} : cellOf(statusOf(row));
        };
        return {{tr("Status")}, 108, cell, {{key, [cell](Index row) { return cell(row).text; }}}};
    }

    [[nodiscard]] Column peopleColumn() const
    {
        const auto cell = [this](Index row) {
            return TableCell{at(row).places > 0 ? tr("%1/%2").arg(at(row).people).arg(at(row).places) : QString()};
        };
        return {{tr("People"), Qt::AlignRight}, 50, cell, {{[this](Index row) {
                    return static_cast<Index>(at(row).people);
                }}}};
    }

    /// Unlike goods are compared by their worth.
    [[nodiscard]] Column outputColumn() const
    {
        const auto cell = [this](Index row) {
            const protocol::Amount made = at(row).output;
            const std::int64_t other = at(row).otherOutput;
            if (!made.good) {
                return TableCell{};
            }
            const QString chief = amountsText({made}, *m_catalogue);
            return TableCell{.text = countText(made.amount + other),
                             .icon = theme::goodIcon((*m_catalogue)[made.good].key),
                             .explanation =
                                 other > 0 ? tr("%1, and %2 of other goods").arg(chief, countText(other)) : chief};
        };
        const auto key = [this](Index row) {
            return static_cast<Index>(std::clamp<std::int64_t>(at(row).worth, 0, std::numeric_limits<Index>::max()));
        };
        return {{tr("Last year")}, 74, cell, {{key}}};
    }

    [[nodiscard]] Column percentColumn(const QString& title, std::optional<int> Row::* field) const
    {
        const auto cell = [this, field](Index row) {
            const std::optional<int> percent = at(row).*field;
            return TableCell{percent ? tr("%1%").arg(*percent) : QString()};
        };
        return {{title, Qt::AlignRight}, 50, cell, {{[this, field](Index row) {
                    return static_cast<Index>((at(row).*field).value_or(-1) + 1);
                }}}};
    }

    [[nodiscard]] Column districtColumn() const
    {
        const auto key = [this](Index row) { return static_cast<Index>(at(row).district); };
        const auto words = [this, key](Index row) {
            return key(row) > 0 ? districtText(at(row).district, m_report->districtNames.at(key(row))) : QString();
        };
        return {{tr("District")}, 110, [words](Index row) { return TableCell{words(row)}; }, {{key, words}}};
    }

    [[nodiscard]] ListLayout describeList() const
    {
        enum ColumnNumber : std::uint8_t { Kind, State, People, LastYear, OfAverage, AtWork, Fullness, District };
        const auto isFor = [this](Purpose purpose) {
            return [this, purpose](Index row) { return at(row).purpose == purpose; };
        };
        return {.searchHint = tr("Find a kind, a status or a district"),
                .columns = {kindColumn(), statusColumn(), peopleColumn(), outputColumn(),
                            percentColumn(tr("Of average"), &Row::ofAverage),
                            percentColumn(tr("At work"), &Row::working), percentColumn(tr("Full"), &Row::fullness),
                            districtColumn()},
                .subsets = {{tr("All buildings")},
                            {tr("In trouble"), [this](Index row) { return needsAttention(at(row)); }},
                            {tr("Workplaces"),
                             isFor(Purpose::Workplace),
                             {Kind, LastYear, OfAverage, AtWork, State, People, District}},
                            {tr("Homes"), isFor(Purpose::Home), {Kind, State, People, District}},
                            {tr("Stores"),
                             [this](Index row) { return at(row).fullness.has_value(); },
                             {Kind, Fullness, District, State}},
                            {tr("Sites and plans"),
                             [this](Index row) { return at(row).phase != Phase::InUse; },
                             {Kind, State, District}}},
                .entity = [this](Index row) { return at(row).entity; },
                .cell = [this](Index row) { return at(row).cell; }};
    }

    std::shared_ptr<const protocol::Catalogue> m_catalogue;
    std::shared_ptr<const protocol::BuildingListReport> m_report;
    Listing* m_list = new Listing(context(), describeList());
};

} // namespace

Dock buildingsDock(const DockServices& services)
{
    return {.id = QStringLiteral("buildings"),
            .title = BuildingsPanel::tr("Buildings"),
            .icon = "home",
            .position = {.home = Layout::Play, .order = 37, .width = 400},
            .panel = new BuildingsPanel(services.context)};
}

} // namespace steading
