#include "panels/profiler/culling/draws_page.h"

#include "panels/dock/panel_context.h"
#include "panels/profiler/culling/culling_rows.h"
#include "panels/profiler/culling/culling_words.h"
#include "panels/profiler/view_link.h"
#include "panels/profiler/widgets/choices.h"
#include "panels/profiler/widgets/figure_table.h"
#include "panels/theme/controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QSlider>
#include <QToolButton>

#include <algorithm>

namespace steading {

using namespace scene;

DrawsPage::DrawsPage(PanelContext& context, ViewLink& view)
    : m_context(context), m_view(view), m_pass(makeChoice(tr("Whose draws are listed"), passTexts())),
      m_slider(new QSlider(Qt::Horizontal)),
      m_wholeFrame(makeButton("close", tr("Show the whole frame"), [this] { showWholeFrame(); })),
      m_table(new FigureTable(
          {QStringLiteral("#"), tr("Draw"), tr("Detail"), tr("Instances"), tr("Triangles"), tr("Pixels")},
          tr("This pass draws nothing."), 1))
{
    m_pass->setCurrentIndex(static_cast<int>(Pass::Scene));
    m_slider->setAccessibleName(tr("The last draw that is shown"));
    m_slider->setToolTip(tr("Shows the frame up to a draw. The left and right arrow keys step through it."));
    m_table->setObjectName(QStringLiteral("drawTable"));
    QToolButton* back = makeButton("step_back", tr("Previous draw"), [this] { step(-1); });
    QToolButton* on = makeButton("step", tr("Next draw"), [this] { step(1); });
    back->setAutoRepeat(true);
    on->setAutoRepeat(true);
    m_slider->installEventFilter(this);
    m_table->focusProxy()->installEventFilter(this);

    QVBoxLayout* column = makeColumn(this);
    column->addLayout(makeRow({m_pass, back, m_slider, on, m_wholeFrame}));
    column->addWidget(m_table, 1);

    connect(m_pass, &QComboBox::currentIndexChanged, this, &DrawsPage::showDraws);
    connect(m_slider, &QSlider::valueChanged, this, &DrawsPage::choose);
    connect(m_table, &FigureTable::chosen, this, [this](const QString& id) { choose(id.toInt()); });
    connect(&view, &ViewLink::switched, this, &DrawsPage::showDraws);
}

void DrawsPage::setDraws(std::vector<Draw> draws)
{
    m_draws = std::move(draws);
    showDraws();
}

void DrawsPage::stopAt(const DrawKey& key)
{
    if (m_context.frame() && !m_context.frame()->play.paused) {
        m_context.send(protocol::Pause{});
    }
    m_view.changeSwitches([&](DrawSettings& to) {
        to.inspection.pass = key.pass;
        to.inspection.lastDraw = key;
    });
    m_pass->setCurrentIndex(static_cast<int>(key.pass));
}

std::optional<int> DrawsPage::chosen() const
{
    const std::optional<DrawKey>& last = m_view.switches().inspection.lastDraw;
    const auto found = last ? std::ranges::find(m_draws, *last, &Draw::key) : m_draws.end();
    return found != m_draws.end() ? std::optional(static_cast<int>(found - m_draws.begin())) : std::nullopt;
}

void DrawsPage::choose(int index)
{
    if (!m_draws.empty()) {
        stopAt(DrawKey(m_draws[std::min(static_cast<std::size_t>(std::max(index, 0)), m_draws.size() - 1)].key));
    }
}

/// The first step goes to the nearer end of the pass that is listed.
void DrawsPage::step(int draws)
{
    const auto listed = std::ranges::equal_range(m_draws, static_cast<Pass>(m_pass->currentIndex()), {},
                                                 [](const Draw& draw) { return draw.key.pass; });
    const auto outside = draws > 0 ? listed.begin() - m_draws.begin() - 1 : listed.end() - m_draws.begin();
    choose(chosen().value_or(static_cast<int>(outside)) + draws);
}

void DrawsPage::showWholeFrame()
{
    m_view.changeSwitches([](DrawSettings& to) { to.inspection = {.shading = to.inspection.shading}; });
}

void DrawsPage::showDraws()
{
    const std::optional<int> index = chosen();
    m_table->setRows(drawRows(m_draws, static_cast<Pass>(m_pass->currentIndex())));
    m_table->select(index ? QString::number(*index) : QString());
    const QSignalBlocker quiet(m_slider);
    m_slider->setMaximum(std::max(static_cast<int>(m_draws.size()) - 1, 0));
    m_slider->setValue(index.value_or(m_slider->maximum()));
    m_wholeFrame->setEnabled(m_view.switches().inspection.lastDraw.has_value());
}

bool DrawsPage::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride) {
        return QWidget::eventFilter(watched, event);
    }
    const int key = static_cast<QKeyEvent*>(event)->key();
    const bool ends = key == Qt::Key_Escape && m_wholeFrame->isEnabled();
    if (event->type() == QEvent::ShortcutOverride) {
        // The window has uses of its own for these.
        event->setAccepted(ends || key == Qt::Key_Home);
        return event->isAccepted();
    }
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        step(key == Qt::Key_Left ? -1 : 1);
        return true;
    }
    if (ends) {
        showWholeFrame();
    }
    return ends;
}

} // namespace steading
