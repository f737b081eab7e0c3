#include "panels/profiler/profiler_panel.h"

#include "panels/profiler/view_link.h"

namespace steading {

using namespace std::chrono_literals;

ProfilerPanel::ProfilerPanel(PanelContext& context, const char* zoneName, std::shared_ptr<Investigation> investigation,
                             ViewLink& view)
    : Panel(context, zoneName), m_investigation(std::move(investigation))
{
    connect(m_investigation.get(), &Investigation::changed, this, &ProfilerPanel::invalidate);
    // A paused game sends nothing, though the camera may be drawing frames worth timing.
    connect(&view, &ViewLink::frameDrawn, this, &ProfilerPanel::follow);
}

void ProfilerPanel::invalidate()
{
    m_stale = true;
    setInterval(16ms);
    refresh();
}

void ProfilerPanel::present(const protocol::Frame& /*frame*/)
{
    setInterval(m_investigation->frozen() ? 50ms : 330ms);
    if (std::exchange(m_stale, false) || !m_investigation->frozen() || hasNews()) {
        redraw();
    }
}

} // namespace steading
