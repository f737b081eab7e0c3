#include "panels/profiler/profiler_panel.h"

#include "panels/profiler/view_link.h"

namespace steading {

using namespace std::chrono_literals;

ProfilerPanel::ProfilerPanel(PanelContext& context, const char* zoneName, std::shared_ptr<ProfilerState> profiler,
                             ViewLink& view)
    : Panel(context, zoneName), m_profiler(std::move(profiler))
{
    connect(m_profiler.get(), &ProfilerState::changed, this, &ProfilerPanel::invalidate);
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
    setInterval(m_profiler->frozen() ? 50ms : 330ms);
    if (std::exchange(m_stale, false) || !m_profiler->frozen() || hasNews()) {
        redraw();
    }
}

} // namespace steading
