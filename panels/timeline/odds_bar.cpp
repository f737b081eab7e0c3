#include "panels/timeline/odds_bar.h"

#include "panels/dock/work_status.h"
#include "panels/theme/controls.h"
#include "panels/words/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QToolButton>

#include <algorithm>

namespace steading {

using protocol::OddsPoint;
using theme::Role;

OddsBar::OddsBar(PanelContext& context)
    : m_context(context), m_condition(makeField("flag", QStringLiteral("deaths.cold > 0"))), m_within(new QComboBox),
      m_runs(new QComboBox), m_goThere(makeButton("rewind", tr("Go to the last tick at which it was still open"),
                                                  [this] { m_context.send(protocol::Seek{m_lastOpen}); })),
      m_status(new WorkStatus(context))
{
    m_condition->setObjectName(QStringLiteral("oddsCondition"));
    m_condition->setAccessibleName(tr("Condition"));
    m_within->addItem(tr("by the end"));
    m_within->addItem(tr("within a month"), qlonglong{ticksPerMonth});
    m_within->addItem(tr("within a year"), qlonglong{ticksPerYear});
    m_within->setAccessibleName(tr("How long each run goes on: to the end of the range, or for a fixed time"));
    for (const int runs : {8, 16, 32, 64}) {
        m_runs->addItem(tr("%n runs", nullptr, runs), runs);
    }
    m_runs->setAccessibleName(tr("How often to play on from each tick, each time with other luck"));
    for (QComboBox* box : {m_within, m_runs}) {
        box->setToolTip(box->accessibleName());
        box->setFocusPolicy(Qt::TabFocus);
    }
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(m_status);
    column->addLayout(makeRow(
        {m_condition, m_within, m_runs, makeButton("play", tr("Find the odds"), [this] { find(); }), m_goThere}));
    connect(m_condition, &QLineEdit::returnPressed, this, &OddsBar::find);
    connect(&context, &PanelContext::branchChanged, this, &OddsBar::forget);
    setOpen(false);
}

void OddsBar::setOpen(bool open)
{
    setVisible(open);
    forget();
    if (open) {
        m_condition->setFocus();
    }
}

void OddsBar::forget()
{
    m_status->clear();
    m_status->say(tr("When did it become certain? Type a condition."));
    m_goThere->setEnabled(false);
    emit oddsChanged({});
}

void OddsBar::find()
{
    forget();
    if (m_condition->text().trimmed().isEmpty()) {
        return;
    }
    const TickSpan span = m_context.timeRange().span().value_or(m_branch);
    const QVariant within = m_within->currentData();
    m_status->ask(tr("Playing on under other luck…"),
                  protocol::FindOdds{m_condition->text().toStdString(), span.from, span.to,
                                     within.isValid() ? std::optional<Ticks>(within.toLongLong()) : std::nullopt,
                                     m_runs->currentData().toInt()},
                  [this](const protocol::OddsAnswer& answer) { showAnswer(answer); });
}

void OddsBar::showAnswer(const protocol::OddsAnswer& answer)
{
    emit oddsChanged(answer.points);
    if (!answer.error.empty()) {
        m_status->say(messageText(answer.error), Role::Bad);
    } else if (answer.finished && !answer.points.empty()) {
        m_status->say(summaryOf(answer.points), Role::Text);
        if (const OddsPoint* certain = certainFrom(answer.points);
            certain != nullptr && certain != answer.points.data()) {
            m_lastOpen = std::prev(certain)->tick;
            m_goThere->setEnabled(true);
        }
    }
}

QString OddsBar::summaryOf(std::span<const OddsPoint> points)
{
    const OddsPoint* certain = certainFrom(points);
    if (certain == points.data()) {
        return tr("It happens in every run, even from tick %1.").arg(countText(certain->tick));
    }
    if (certain != nullptr) {
        const OddsPoint& before = *std::prev(certain);
        return tr("Certain from tick %1. From tick %2 it happens in %3 of %4 runs.")
            .arg(countText(certain->tick), countText(before.tick), countText(before.held), countText(before.runs));
    }
    const OddsPoint likeliest = std::ranges::max(points, {}, &OddsPoint::held);
    if (likeliest.held == 0) {
        return tr("It happens in no run.");
    }
    return tr("It does not stay certain. It is likeliest from tick %1, in %2 of %3 runs.")
        .arg(countText(likeliest.tick), countText(likeliest.held), countText(likeliest.runs));
}

} // namespace steading
