// A dock that shows the shared investigation. It redraws at leisure while that is live, and at once when the user acts.
#pragma once

#include "panels/models/panel.h"
#include "panels/profiler/investigation.h"

#include <memory>

namespace steading {

class ViewLink;

class ProfilerPanel : public Panel {
public:
    ProfilerPanel(PanelContext& context, const char* zoneName, std::shared_ptr<Investigation> investigation,
                  ViewLink& view);

    [[nodiscard]] Investigation& investigation() const { return *m_investigation; }

protected:
    virtual void redraw() = 0;
    /// Has redraw() called as soon as may be.
    void invalidate();
    /// Whether new beats matter to the panel even while the view is frozen.
    [[nodiscard]] virtual bool hasNews() const { return false; }

private:
    void present(const protocol::Frame& frame) final;

    std::shared_ptr<Investigation> m_investigation;
    bool m_stale = true;
};

} // namespace steading
