#include "app/desktop/hud/debug_banner.h"

#include "panels/profiler/culling/culling_words.h"
#include "panels/profiler/view_link.h"
#include "panels/theme/controls.h"
#include "panels/words/text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace steading::desktop {

using theme::Role;

DebugBanner::DebugBanner(PanelContext& context, ViewLink& view)
    : Plate(context), m_view(view), m_alterations(makeLabel({}, Role::Warning)), m_legend(makeLabel())
{
    setObjectName(QStringLiteral("debugBanner"));
    setInterval(std::chrono::milliseconds(330));
    m_alterations->setWordWrap(true);
    m_legend->setObjectName(QStringLiteral("debugLegend"));
    m_legend->setTextFormat(Qt::RichText);
    m_legend->setFont(theme::numberFont(theme::smallText));
    m_legend->setWordWrap(true);
    QToolButton* restore = makeTextButton("close", tr("Normal view"), [&view] { view.restorePicture(); });
    restore->setObjectName(QStringLiteral("normalView"));
    QHBoxLayout* heading = makeRow({m_alterations, restore});
    heading->setContentsMargins({});
    heading->setStretchFactor(m_alterations, 1);
    QVBoxLayout* column = makeColumn(this);
    column->setContentsMargins(12, 4, 6, 5);
    column->addLayout(heading);
    column->addWidget(m_legend);
    connect(&view, &ViewLink::switched, this, &DebugBanner::showAlterations);
    connect(&view, &ViewLink::frameDrawn, this, &DebugBanner::follow);
    showAlterations();
}

bool DebugBanner::wanted() const
{
    return !alterations().isEmpty();
}

void DebugBanner::paintEvent(QPaintEvent* /*event*/)
{
    paintPlate(*this, theme::colour(Role::Warning));
}

void DebugBanner::present(const protocol::Frame& /*frame*/)
{
    showAlterations();
}

QStringList DebugBanner::alterations() const
{
    QStringList texts = alterationTexts(m_view.switches());
    if (!m_view.paths().empty()) {
        texts << tr("Cells are marked");
    }
    return texts;
}

void DebugBanner::showAlterations()
{
    m_alterations->setText(alterations().join(QStringLiteral(" · ")));
    const QString legend = legendHtml();
    m_legend->setText(legend);
    m_legend->setVisible(!legend.isEmpty());
}

QString DebugBanner::legendHtml() const
{
    const scene::Inspection& inspection = m_view.switches().inspection;
    if (!m_view.drawnAsSwitched()) {
        return inspection.shading == scene::Shading::Lit ? QString() : m_legend->text();
    }
    const scene::FrameStats& frame = m_view.frames().back();
    const scene::ShadingFigures& figures = frame.shading;
    constexpr std::size_t columns = 3;
    QString cells;
    for (std::size_t index = 0; index < figures.legend.size(); ++index) {
        const scene::LegendEntry& entry = figures.legend[index];
        cells += QStringLiteral("%1<td style='white-space:pre'><span style='background:%2'>    </span> %3: <span "
                                "style='color:%4'>%5</span></td>")
                     .arg(index % columns == 0 ? QStringLiteral("<tr>") : QString(),
                          QColor(entry.colour.red, entry.colour.green, entry.colour.blue).name(),
                          messageText(entry.title).toHtmlEscaped(), theme::colour(Role::Muted).name(),
                          tr("%1 %").arg(qRound(100 * figures.shareOf(entry))).toHtmlEscaped());
    }
    QStringList notes;
    if (inspection.shading == scene::Shading::Overdraw) {
        notes << tr("Mean %1×, most %2×.").arg(decimalText(figures.meanMark(), 2), countText(figures.greatestMark));
    }
    if (inspection.lastDraw && !frame.lastDrawFound) {
        notes << tr("This frame has no such draw.");
    }
    return (cells.isEmpty() ? cells : QStringLiteral("<table width='100%'>") + cells + QStringLiteral("</table>")) +
           notes.join(u' ').toHtmlEscaped();
}

} // namespace steading::desktop
