#include "panels/profiler/culling/trace_page.h"

#include "panels/profiler/culling/culling_words.h"
#include "panels/theme/theme.h"
#include "panels/words/text.h"

#include <QScrollBar>

#include <algorithm>

namespace steading {

using namespace scene;
using theme::Role;

namespace {

QString tinted(const QString& text, Role role)
{
    return QStringLiteral("<span style='color:%1'>%2</span>").arg(theme::colour(role).name(), text.toHtmlEscaped());
}

QString tableRow(const QString& first, const QString& second)
{
    return QStringLiteral("<tr><td style='white-space:pre; padding-right:8px'>%1</td><td>%2</td></tr>")
        .arg(first, second);
}

QString viewText(const CullingTrace& trace, const ViewTrace& view)
{
    const bool several = std::ranges::count(trace.views, view.pass, &ViewTrace::pass) > 1;
    return several ? inViewText(passText(view.pass), view.view) : passText(view.pass);
}

} // namespace

TracePage::TracePage()
{
    setObjectName(QStringLiteral("trace"));
    setAccessibleName(tr("What culling made of the selection"));
    setOpenLinks(false);
    setFocusPolicy(Qt::TabFocus);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        if (const std::size_t index = link.toString().toUInt(); index < m_links.size()) {
            emit drawChosen(DrawKey(m_links[index]));
        }
    });
}

void TracePage::setTrace(const std::optional<CullingTrace>& trace)
{
    m_links.clear();
    const QString html =
        trace ? htmlOf(*trace)
              : tinted(tr("Select anything, in the view or in a list, to see which passes draw it."), Role::Faint);
    if (std::exchange(m_html, html) != html) {
        const int scrolled = verticalScrollBar()->value();
        setHtml(html);
        verticalScrollBar()->setValue(scrolled);
    }
}

QString TracePage::htmlOf(const CullingTrace& trace)
{
    if (!trace.chunk) {
        return tinted(tr("No pass draws it, since the scene has no model of it: it is indoors, gone, or only ground."),
                      Role::Text);
    }
    QString summary;
    QString checks;
    for (const ViewTrace& view : trace.views) {
        const QString name = QStringLiteral("<b>%1</b>").arg(viewText(trace, view).toHtmlEscaped());
        summary += tableRow(name, summaryHtml(view));
        checks += QStringLiteral("<p style='margin-bottom:0'>%1</p>%2").arg(name, checksHtml(view));
    }
    const QString sight = trace.inSight ? tr("Its chunk, at %1, %2, is near enough to the view to be built.")
                                        : tr("Its chunk, at %1, %2, is out of sight, and is built only for this page.");
    return QStringLiteral("<table>%1</table><p>%2</p>%3")
        .arg(summary, tinted(sight.arg(trace.chunk->x).arg(trace.chunk->y), Role::Muted), checks);
}

QString TracePage::outcomeHtml(const ViewTrace& view, const PartTrace& part)
{
    if (!part.drawnBy) {
        return tinted(tr("Left out: %1.").arg(failureText(part.checks.back())), Role::Warning);
    }
    m_links.push_back({view.pass, view.view, *part.drawnBy});
    const QString text = part.drawnBy->kind == DrawKind::MergedScenery ? tr("Drawn at level %1, merged with its chunk.")
                                                                       : tr("Drawn at level %1.");
    return QStringLiteral("<a href='%1'>%2</a>").arg(m_links.size() - 1).arg(tinted(text.arg(part.level), Role::Link));
}

/// The first part that was drawn speaks for all, or else the first of all.
QString TracePage::summaryHtml(const ViewTrace& view)
{
    int instances = 0;
    int drawn = 0;
    const PartTrace* first = &view.parts.front();
    for (const PartTrace& part : view.parts) {
        first = drawn == 0 && part.drawnBy ? &part : first;
        instances += part.instances;
        drawn += part.drawnBy ? part.instances : 0;
    }
    const QString share = tinted(tr("%1 of %2 instances").arg(countText(drawn), countText(instances)), Role::Muted);
    return outcomeHtml(view, *first) + (drawn > 0 && instances > 1 ? u' ' + share : QString());
}

QString TracePage::checksHtml(const ViewTrace& view)
{
    QString html;
    for (const PartTrace& part : view.parts) {
        QString rows;
        for (const CullCheck& check : part.checks) {
            if (const QString text = checkText(check); !text.isEmpty()) {
                rows += check.passed ? tableRow(tinted(QStringLiteral("✓"), Role::Good), tinted(text, Role::Muted))
                                     : tableRow(tinted(QStringLiteral("✗"), Role::Bad), tinted(text, Role::Text));
            }
        }
        const QString mesh =
            toQString(part.mesh) + (part.instances > 1 ? QStringLiteral(" ×%1").arg(part.instances) : QString());
        html += QStringLiteral("<div>%1 &nbsp;%2</div><table>%3</table>")
                    .arg(mesh.toHtmlEscaped(), outcomeHtml(view, part), rows);
    }
    return html;
}

} // namespace steading
