#include "panels/profiler/stacks/stack_view.h"

#include "panels/dock/source_view.h"
#include "panels/profiler/figures.h"
#include "panels/profiler/widgets/figure_table.h"
#include "panels/profiler/widgets/flowing_splitter.h"
#include "panels/theme/controls.h"
#include "panels/words/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QStackedWidget>
#include <QTabWidget>

#include <algorithm>

namespace steading {
namespace {

/// The box of shapes has those of the tree, in their order, and then this.
constexpr int listOfFunctions = 3;

TableFigure nameFigure(const profile::Function& function)
{
    return {toQString(function.name), 0, function.isOurs() ? theme::Role::Text : theme::Role::Muted};
}

TableFigure weightShare(double weight, double whole)
{
    return {weight > 0 ? shareText(weight / whole) : QString(), weight};
}

std::vector<FigureRow> neighbourRows(const profile::Stacks& stacks, const std::vector<profile::FunctionCost>& costs,
                                     FlameGraph::WeightText weightText)
{
    const double whole = totalWeight(stacks);
    std::vector<FigureRow> rows;
    rows.reserve(costs.size());
    for (const profile::FunctionCost& cost : costs) {
        rows.push_back({QString::number(cost.function),
                        {nameFigure(stacks.functions[cost.function]),
                         {cost.line > 0 ? QString::number(cost.line) : QString(), static_cast<double>(cost.line)},
                         {weightText(cost.total), cost.total},
                         weightShare(cost.total, whole)}});
    }
    return rows;
}

} // namespace

StackView::StackView(FlameGraph::WeightText weightText)
    : m_weightText(weightText), m_shape(new QComboBox), m_phase(new QComboBox),
      m_search(makeField("search", tr("Find"))), m_overview(new QStackedWidget), m_flames(new FlameGraph(weightText)),
      m_functions(new FigureTable({tr("Function"), tr("Own"), tr("Total")}, tr("No function matches."))),
      m_heading(makeLabel()), m_details(new QTabWidget), m_source(new SourceView),
      m_callers(new FigureTable({tr("Called by"), tr("Line"), tr("Cost"), tr("Share")}, tr("No caller was seen."))),
      m_callees(new FigureTable({tr("Calls to"), tr("Line"), tr("Cost"), tr("Share")}, tr("No call was seen.")))
{
    makeColumn(this)->addWidget(new FlowingSplitter({{makeOverview(), 1}, {makeDetails(), 1}}));
    setStacks({});
}

QWidget* StackView::makeOverview()
{
    m_shape->addItems({tr("Below the zones"), tr("Top down"), tr("Bottom up"), tr("List")});
    m_shape->setAccessibleName(tr("How to show the functions"));
    m_shape->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_phase->setAccessibleName(tr("Phase"));
    m_phase->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_functions->setObjectName(QStringLiteral("functionTable"));
    m_overview->addWidget(m_flames);
    m_overview->addWidget(m_functions);
    connect(m_shape, &QComboBox::activated, this, &StackView::showOverview);
    connect(m_phase, &QComboBox::activated, this, &StackView::narrow);
    connect(m_search, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_flames->setSearch(text.trimmed());
        listFunctions();
    });
    connect(m_flames, &FlameGraph::chosen, this, [this](std::uint32_t function) { choose(function); });
    connect(m_functions, &FigureTable::chosen, this, [this](const QString& id) { choose(id.toUInt()); });

    auto* overview = new QWidget;
    QVBoxLayout* column = makeColumn(overview);
    column->addLayout(makeRow({m_shape, m_phase, m_search}));
    column->addWidget(m_overview, 1);
    return overview;
}

QWidget* StackView::makeDetails()
{
    m_heading->setObjectName(QStringLiteral("chosenFunction"));
    m_heading->setWordWrap(true);
    m_heading->setMinimumWidth(1);
    m_heading->setContentsMargins(6, 2, 6, 2);
    m_heading->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_callers->setObjectName(QStringLiteral("callerTable"));
    m_callees->setObjectName(QStringLiteral("calleeTable"));
    m_details->setDocumentMode(true);
    m_details->addTab(m_source, tr("Source"));
    m_details->addTab(m_callers, tr("Callers"));
    m_details->addTab(m_callees, tr("Callees"));
    // These lists are replaced by what is chosen in them, so an arrow key must not choose. A caller is shown at its
    // call.
    connect(m_callers, &FigureTable::clicked, this, [this](const QString& id) {
        const std::vector<profile::FunctionCost> callers = callersOf(*m_shown, *m_chosen);
        choose(id.toUInt(), std::ranges::find(callers, id.toUInt(), &profile::FunctionCost::function)->line);
    });
    connect(m_callees, &FigureTable::clicked, this, [this](const QString& id) { choose(id.toUInt()); });

    auto* details = new QWidget;
    QVBoxLayout* column = makeColumn(details);
    column->addWidget(m_heading);
    column->addWidget(m_details, 1);
    return details;
}

void StackView::setStacks(profile::Stacks stacks)
{
    m_all = std::move(stacks);
    m_phase->clear();
    m_phase->addItem(tr("All phases"));
    for (const std::string& phase : phasesOf(m_all)) {
        m_phase->addItem(phaseText(phase), toQString(phase));
    }
    m_phase->setVisible(!m_all.zones.empty());
    m_shape->setItemText(0, m_all.zones.empty() ? tr("Flame graph") : tr("Below the zones"));
    narrow();
}

void StackView::showPhase(const std::string& phase)
{
    if (!phase.empty() && m_phase->findData(toQString(phase)) < 0) {
        m_phase->addItem(phaseText(phase), toQString(phase));
    }
    m_phase->setCurrentIndex(phase.empty() ? 0 : m_phase->findData(toQString(phase)));
    narrow();
}

const profile::Function* StackView::chosen() const
{
    return m_chosen ? &m_shown->functions[*m_chosen] : nullptr;
}

void StackView::narrow()
{
    const std::string phase = m_phase->currentData().toString().toStdString();
    m_shown = std::make_shared<const profile::Stacks>(phase.empty() ? m_all : stacksInPhase(m_all, phase));
    m_costs = functionCosts(*m_shown);
    m_chosen.reset();
    showOverview();
    listFunctions();
    if (const std::optional<profile::FunctionCost> costliest = likeliestCause(*m_shown)) {
        choose(costliest->function, costliest->line);
    } else if (!m_costs.empty()) {
        choose(m_costs.front().function);
    } else {
        m_heading->clear();
        m_source->showHint(tr("No sample fell here."));
        m_callers->setRows({});
        m_callees->setRows({});
    }
}

void StackView::showOverview()
{
    const bool listed = m_shape->currentIndex() == listOfFunctions;
    m_overview->setCurrentIndex(listed ? 1 : 0);
    m_flames->setStacks(m_shown, static_cast<profile::TreeShape>(listed ? 0 : m_shape->currentIndex()));
    if (m_chosen) {
        m_flames->mark(*m_chosen);
    }
}

void StackView::listFunctions()
{
    const double whole = totalWeight(*m_shown);
    const QString search = m_search->text().trimmed();
    std::vector<FigureRow> rows;
    for (const profile::FunctionCost& cost : m_costs) {
        const profile::Function& function = m_shown->functions[cost.function];
        if (toQString(function.name + ' ' + function.file).contains(search, Qt::CaseInsensitive)) {
            rows.push_back({QString::number(cost.function),
                            {nameFigure(function), weightShare(cost.self, whole), weightShare(cost.total, whole)}});
        }
    }
    m_functions->setRows(std::move(rows));
}

void StackView::choose(std::uint32_t function, int line)
{
    const auto cost = std::ranges::find(m_costs, function, &profile::FunctionCost::function);
    if (cost == m_costs.end()) {
        return;
    }
    m_chosen = function;
    m_flames->mark(function);
    m_functions->select(QString::number(function));
    const profile::Function& named = *chosen();
    line = line > 0 ? line : cost->line;
    const QString place = toQString(named.file) + (line > 0 ? QStringLiteral(":%1").arg(line) : QString());
    m_heading->setText(tr("%1, %2: %3 in all, %4 its own")
                           .arg(toQString(named.name), place, m_weightText(cost->total), m_weightText(cost->self)));
    showSource(named, line);
    for (const auto& [table, costs] :
         {std::pair(m_callers, callersOf(*m_shown, function)), std::pair(m_callees, calleesOf(*m_shown, function))}) {
        table->select({});
        table->setRows(neighbourRows(*m_shown, costs, m_weightText));
    }
}

void StackView::showSource(const profile::Function& function, int line)
{
    if (!function.isOurs()) {
        m_source->showHint(tr("The program has no lines for this function. Its callers say where it is used."));
        return;
    }
    const std::vector<profile::LineCost> costs = lineCosts(*m_shown, function.file);
    const double whole = totalWeight(*m_shown);
    const double own = std::ranges::find(m_costs, *m_chosen, &profile::FunctionCost::function)->total;
    std::map<int, LineNote> notes;
    for (const profile::LineCost& cost : costs) {
        notes[cost.line] = {weightShare(cost.total, whole).text, own > 0 ? cost.total / own : 0};
    }
    m_source->showFile(toQString(function.file), line, std::move(notes));
}

} // namespace steading
