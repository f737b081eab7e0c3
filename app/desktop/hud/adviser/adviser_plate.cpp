#include "app/desktop/hud/adviser/adviser_plate.h"

#include "app/desktop/hud/adviser/advice_words.h"
#include "app/desktop/view/tools.h"
#include "panels/theme/controls.h"
#include "panels/theme/icons.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

#include <algorithm>

namespace steading::desktop {
namespace {

using protocol::AdviceRow;
using theme::Role;

/// Whether two are the same piece of advice, though its figures or its place may have moved.
bool alike(const AdviceRow& a, const AdviceRow& b)
{
    const auto* clearA = std::get_if<orders::Clear>(&a.orders.front());
    const auto* clearB = std::get_if<orders::Clear>(&b.orders.front());
    if (a.cause && b.cause && (a.cause->obstacle != b.cause->obstacle || a.cause->kind != b.cause->kind)) {
        return false;
    }
    return a.motive == b.motive && (clearA == nullptr || clearB == nullptr || clearA->what == clearB->what);
}

/// Where advice that has no place on the land is carried out by hand.
QString dockFor(const AdviceRow& advice)
{
    if (std::holds_alternative<orders::SetWorkers>(advice.orders.front())) {
        return QStringLiteral("trades");
    }
    if (std::holds_alternative<orders::SetTarget>(advice.orders.front())) {
        return QStringLiteral("stocks");
    }
    switch (advice.motive) {
    case Motive::Dilemma:
    case Motive::Charter:
        return QStringLiteral("question");
    case Motive::Famine:
    case Motive::Custom:
        return QStringLiteral("council");
    case Motive::Trade:
        return QStringLiteral("merchant");
    case Motive::Convoy:
    case Motive::Contract:
        return QStringLiteral("region");
    case Motive::LandFull:
    case Motive::Newcomers:
        return QStringLiteral("stocks");
    default:
        return {};
    }
}

} // namespace

AdviserPlate::AdviserPlate(PanelContext& context, Tools& tools, std::function<void()> onClose)
    : Plate(context), m_tools(tools), m_deed(makeLabel()), m_motive(makeLabel({}, Role::Muted)),
      m_show(makeChoice("showMe", tr("Show me"), &AdviserPlate::showIt)),
      m_do(makeChoice("doIt", tr("Do it"), &AdviserPlate::doIt)),
      m_next(makeChoice("whatElse", tr("What else?"), &AdviserPlate::passOver))
{
    setObjectName(QStringLiteral("adviser"));
    QLabel* caption = makeLabel(tr("The steward suggests"), Role::Accent);
    caption->setFont(theme::font(theme::normalText - 1, QFont::DemiBold));
    m_deed->setObjectName(QStringLiteral("deed"));
    m_deed->setFont(theme::titleFont());
    m_deed->setWordWrap(true);
    m_motive->setFont(theme::font(theme::normalText - 1));
    m_motive->setWordWrap(true);
    QHBoxLayout* heading = makeRow({caption, nullptr, makeButton("close", tr("Close"), std::move(onClose))});
    QHBoxLayout* choices = makeRow({m_show, m_do, m_next});
    heading->setContentsMargins({});
    choices->setContentsMargins(0, 5, 2, 0);
    QVBoxLayout* column = makeColumn(this);
    column->setContentsMargins(12, 3, 8, 10);
    column->setSpacing(2);
    column->addLayout(heading);
    column->addWidget(m_deed);
    column->addWidget(m_motive);
    column->addLayout(choices);
}

QPushButton* AdviserPlate::makeChoice(const char* id, const QString& name, void (AdviserPlate::*act)())
{
    auto* button = new QPushButton(name);
    button->setObjectName(QLatin1String(id));
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(true);
    connect(button, &QPushButton::clicked, this, act);
    return button;
}

void AdviserPlate::present(const protocol::Frame& frame)
{
    const auto report = frame.reports.find<protocol::AdviceReport>();
    if (!report || std::exchange(m_report, report) == report) {
        return;
    }
    const std::vector<AdviceRow>& rows = m_report->rows;
    const auto held = std::ranges::find_if(
        rows, [this](const AdviceRow& row) { return m_holding && m_advice && alike(row, *m_advice); });
    if (held != rows.end()) {
        choose(&*held);
        return;
    }
    m_holding = m_marked = false;
    choose(rows.empty() ? nullptr : &rows.front());
}

void AdviserPlate::choose(const AdviceRow* advice)
{
    const protocol::Catalogue& catalogue = *context().frame()->catalogue;
    m_advice = advice != nullptr ? std::optional(*advice) : std::nullopt;
    m_deed->setText(advice != nullptr ? deedText(*advice, catalogue) : tr("Nothing just now"));
    m_motive->setText(
        advice != nullptr
            ? motiveText(*advice, catalogue)
            : tr("Let the people get on with what is ordered. There will be more to do when it is done."));
    m_show->setEnabled(advice != nullptr);
    m_do->setEnabled(advice != nullptr);
    m_next->setEnabled(m_report->rows.size() > 1);
    m_tools.suggest(advice != nullptr && m_marked ? std::optional(advice->preview) : std::nullopt);
}

void AdviserPlate::showIt()
{
    if (!m_advice) {
        return;
    }
    m_holding = true;
    if (const QString dock = dockFor(*m_advice); !dock.isEmpty()) {
        emit context().reveal(dock);
        return;
    }
    const protocol::OrderPreview& preview = m_advice->preview;
    const Cell middle = preview.cells.empty() ? preview.area.centre() : preview.cells[preview.cells.size() / 2];
    m_marked = true;
    m_tools.choose({});
    m_tools.suggest(preview);
    emit context().lookAt(middle.x + 0.5, middle.y + 0.5);
}

void AdviserPlate::doIt()
{
    if (!m_advice) {
        return;
    }
    for (const Command& order : m_advice->orders) {
        context().order(order);
    }
    emit context().notify(tr("Ordered. %1").arg(m_deed -> text()), Tone::Plain);
    // This lasts until the next report, which is made as soon as the orders are given.
    m_do->setEnabled(false);
    m_holding = false;
}

void AdviserPlate::passOver()
{
    const std::vector<AdviceRow>& rows = m_report->rows;
    const auto shown =
        std::ranges::find_if(rows, [this](const AdviceRow& row) { return m_advice && alike(row, *m_advice); });
    const auto next = shown == rows.end() || shown + 1 == rows.end() ? rows.begin() : shown + 1;
    m_holding = next != rows.begin();
    m_marked = false;
    choose(next != rows.end() ? &*next : nullptr);
}

void AdviserPlate::hideEvent(QHideEvent* event)
{
    Plate::hideEvent(event);
    m_holding = m_marked = false;
    m_tools.suggest(std::nullopt);
}

} // namespace steading::desktop
