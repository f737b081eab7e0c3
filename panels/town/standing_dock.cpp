// The town's rank and renown, its households by standing, and what they lack.
#include "game/protocol/goals.h"
#include "game/protocol/reports/standing.h"
#include "panels/dock/dock.h"
#include "panels/models/row_model.h"
#include "panels/theme/controls.h"
#include "panels/theme/icons.h"
#include "panels/town/card/card_lines.h"
#include "panels/town/goods_panel.h"
#include "panels/town/guide/page_ids.h"
#include "panels/words/standing_words.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>
#include <QTabWidget>
#include <QToolButton>
#include <QTreeView>

namespace steading {
namespace {

using protocol::Catalogue;
using theme::Role;

constexpr int pageInset = 10;

class StandingPanel : public Panel {
    Q_DECLARE_TR_FUNCTIONS(StandingPanel)

public:
    explicit StandingPanel(PanelContext& context) : Panel(context, "standing panel")
    {
        auto* pages = new QTabWidget;
        pages->setDocumentMode(true);
        pages->addTab(makeHouseholdsPage(), tr("Households"));
        pages->addTab(makeRankPage(), tr("Rank and renown"));
        makeColumn(this)->addWidget(pages);
        connect(&context, &PanelContext::reveal, this, [this, pages](const QString& id) {
            if (id == u"rank") {
                pages->setCurrentIndex(1);
                emit this->context().reveal(QStringLiteral("standing"));
            }
        });
    }

private:
    QWidget* makeHouseholdsPage()
    {
        m_table->setObjectName(QStringLiteral("wants"));
        m_table->setModel(m_rows);
        fitColumnsToTitles(*m_table);
        connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this] { refresh(); });
        m_about->setWordWrap(true);
        m_about->setContentsMargins(pageInset, 6, pageInset, 0);
        auto* page = new QWidget;
        QVBoxLayout* column = makeColumn(page);
        QHBoxLayout* standings = makeRow({m_standings});
        standings->setContentsMargins(pageInset, 6, pageInset, 6);
        column->addLayout(standings);
        column->addWidget(m_table, 1);
        column->addWidget(m_about);
        column->addLayout(makeRow({m_showOne, nullptr, m_lookUp}));
        return page;
    }

    QWidget* makeRankPage()
    {
        auto* content = new QWidget;
        QVBoxLayout* column = makeColumn(content);
        column->setContentsMargins(pageInset, 6, pageInset, 6);
        column->addWidget(m_rank);
        column->addStretch();
        auto* page = new QWidget;
        makeScrollingPage(page)->setWidget(content);
        return page;
    }

    void subscribe(protocol::Subscriptions& reports) const override { reports.add<protocol::StandingReport>(); }

    void present(const protocol::Frame& frame) override
    {
        if (const auto report = frame.reports.find<protocol::StandingReport>()) {
            setWhole(*m_standings, standingLines(*report, *frame.catalogue));
            m_rows->setRows(report->wants.size(), [report, catalogue = frame.catalogue](std::size_t row, int column) {
                return cellOf(report->wants[row], column, *catalogue);
            });
            presentChosenWant(*report, *frame.catalogue);
        }
        setWhole(*m_rank, rankLines(frame.goals->rank, *frame.catalogue));
    }

    /// On a card the last lines may give way. Here none does.
    static void setWhole(CardLines& widget, std::vector<CardLine> lines)
    {
        widget.setLines(std::move(lines));
        widget.setMinimumHeight(widget.sizeHint().height());
    }

    static std::vector<CardLine> standingLines(const protocol::StandingReport& report, const Catalogue& catalogue)
    {
        std::vector<CardLine> lines;
        for (const protocol::StandingRow& row : report.standings) {
            QStringList parts{tr("%n households", nullptr, row.households)};
            if (row.rising > 0) {
                parts << tr("%1 rising").arg(countText(row.rising));
            }
            if (row.falling > 0) {
                parts << tr("%1 falling").arg(countText(row.falling));
            }
            lines.push_back({.label = nameText(catalogue[row.standing].name),
                             .value = listText(parts),
                             .tone = row.falling > 0 ? Tone::Warning : Tone::Plain,
                             .explanation = nameText(catalogue[row.standing].about),
                             .page = pageId(row.standing, catalogue),
                             .heading = true});
        }
        return lines;
    }

    static TableCell cellOf(const protocol::WantTally& tally, int column, const Catalogue& catalogue)
    {
        const protocol::WantInfo& want = catalogue[tally.want];
        switch (column) {
        case 0:
            return {nameText(want.name), Role::Text, iconOf(tally.want, catalogue)};
        case 1:
            return amountCell(tally.lacking, Role::Bad);
        case 2:
            return amountCell(tally.heldBack, Role::Warning);
        case 3:
            return want.goods.empty() ? TableCell{} : amountCell(tally.yearlyUse);
        default:
            return want.goods.empty() ? TableCell{} : amountCell(tally.stored);
        }
    }

    void presentChosenWant(const protocol::StandingReport& report, const Catalogue& catalogue)
    {
        if (!m_table->currentIndex().isValid() && !report.wants.empty()) {
            const auto gravest = std::ranges::max_element(
                report.wants, {}, [](const protocol::WantTally& one) { return std::pair(one.lacking, one.heldBack); });
            m_table->setCurrentIndex(m_rows->index(static_cast<int>(gravest - report.wants.begin()), 0));
        }
        const auto row = static_cast<std::size_t>(m_table->currentIndex().row());
        m_chosen = row < report.wants.size() ? report.wants[row] : protocol::WantTally{};
        const bool needsAdvice = m_chosen.example || !catalogue[m_chosen.want].goods.empty();
        m_about->setText(needsAdvice ? wantText(catalogue[m_chosen.want], catalogue) : tr("No home lacks it."));
        m_showOne->setEnabled(static_cast<bool>(m_chosen.example));
        m_lookUp->setEnabled(static_cast<bool>(m_chosen.want));
    }

    static void addAims(std::vector<CardLine>& lines, const std::vector<protocol::AimRow>& aims, Tone unmet)
    {
        for (const protocol::AimRow& aim : aims) {
            lines.push_back({.label = nameText(aim.name),
                             .value = aim.met() ? tr("✓ %1").arg(progressText(aim)) : progressText(aim),
                             .tone = aim.met() ? Tone::Good : unmet});
        }
    }

    static void addRenown(std::vector<CardLine>& lines, const protocol::RankReport& report)
    {
        const auto yearly = [](int points) { return tr("%1 a year").arg(QString::asprintf("%+d", points)); };
        lines.push_back(
            {.label = tr("Renown"), .value = countText(report.renown), .page = articleId("ranks"), .heading = true});
        for (const auto& [name, points] : report.sources) {
            lines.push_back({.label = nameText(name), .value = yearly(points)});
        }
        if (report.fading > 0) {
            lines.push_back({.label = tr("Fading"), .value = yearly(-report.fading)});
        }
    }

    static std::vector<CardLine> rankLines(const protocol::RankReport& report, const Catalogue& catalogue)
    {
        std::vector<CardLine> lines;
        if (!report.rank) {
            return lines;
        }
        lines.push_back({.label = tr("Rank"),
                         .value = nameText(catalogue[report.rank].name),
                         .page = pageId(report.rank, catalogue),
                         .heading = true});
        if (report.monthsToLose) {
            lines.push_back(
                {.label = tr("Lost in"), .value = tr("%n months", nullptr, *report.monthsToLose), .tone = Tone::Bad});
            addAims(lines, report.slipping, Tone::Bad);
        }
        if (report.next) {
            lines.push_back({});
            lines.push_back({.label = tr("Next rank"),
                             .value = nameText(catalogue[report.next].name),
                             .page = pageId(report.next, catalogue),
                             .heading = true});
            addAims(lines, report.needs, Tone::Warning);
        }
        lines.push_back({});
        addRenown(lines, report);
        for (const protocol::Opening& opening : report.openings) {
            lines.push_back({});
            lines.push_back({.label = tr("Opens with"), .heading = true});
            addAims(lines, opening.aims, Tone::Warning);
            for (const BuildingKind kind : opening.buildings) {
                lines.push_back({.value = nameText(catalogue[kind].name),
                                 .explanation = nameText(catalogue[kind].about),
                                 .page = pageId(kind, catalogue)});
            }
        }
        return lines;
    }

    void showOne()
    {
        context().pointOut({.building = m_chosen.example, .cell = m_chosen.exampleAt, .kind = EventKind::Built});
    }

    CardLines* m_standings = new CardLines(context());
    CardLines* m_rank = new CardLines(context());
    QTreeView* m_table = makeTable(tr("The rules of this town have no standings."));
    RowModel* m_rows = new RowModel({{tr("Want")},
                                     {tr("Lack it"), Qt::AlignRight},
                                     {tr("Held back"), Qt::AlignRight},
                                     {tr("A year"), Qt::AlignRight},
                                     {tr("In store"), Qt::AlignRight}},
                                    this);
    QLabel* m_about = makeLabel({}, Role::Muted);
    QToolButton* m_showOne = makeTextButton("eye", tr("Show a home that lacks it"), [this] { showOne(); });
    QToolButton* m_lookUp = makeTextButton(
        "book", tr("Guide"), [this] { emit context().lookUp(pageId(m_chosen.want, *context().frame() -> catalogue)); });
    protocol::WantTally m_chosen;
};

} // namespace

Dock standingDock(const DockServices& services)
{
    return {.id = QStringLiteral("standing"),
            .title = StandingPanel::tr("Standing"),
            .icon = "standing",
            .position = {Layout::Play, 42},
            .panel = new StandingPanel(services.context)};
}

} // namespace steading
