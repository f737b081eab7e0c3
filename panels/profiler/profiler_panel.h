// A dock that shows the shared ProfilerState. It redraws slowly while that is live, and at once when the user acts.
#pragma once

#include "panels/dock/panel.h"
#include "panels/profiler/profiler_state.h"

#include <memory>

namespace steading {

class ViewLink;

class ProfilerPanel : public Panel {
public:
    ProfilerPanel(PanelContext& context, const char* zoneName, std::shared_ptr<ProfilerState> profiler, ViewLink& view);

    [[nodiscard]] ProfilerState& profiler() const { return *m_profiler; }

protected:
    virtual void redraw() = 0;
    /// Has redraw() called as soon as may be.
    void invalidate();
    /// Whether new iterations matter to the panel even while the view is frozen.
    [[nodiscard]] virtual bool hasNews() const { return false; }

private:
    void present(const protocol::Frame& frame) final;

    std::shared_ptr<ProfilerState> m_profiler;
    bool m_stale = true;
};

} // namespace steading
