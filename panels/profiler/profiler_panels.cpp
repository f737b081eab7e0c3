#include "panels/profiler/profiler_panels.h"

#include "panels/profiler/compare_panel.h"
#include "panels/profiler/culling/culling_panel.h"
#include "panels/profiler/hitches/hitch_panel.h"
#include "panels/profiler/investigation.h"
#include "panels/profiler/phases/phase_panel.h"

namespace steading {

std::vector<PanelEntry> profilerPanels(PanelContext& context, std::shared_ptr<profile::Recording> recording,
                                       ViewLink& view)
{
    const auto shared = std::make_shared<Investigation>(std::move(recording), context.timeRange());
    return {
        {QStringLiteral("phases"), PhasePanel::tr("Phase timings"), "bars", new PhasePanel(context, shared, view)},
        {QStringLiteral("hitches"), HitchPanel::tr("Hitch timeline"), "gauge", new HitchPanel(context, shared, view)},
        {QStringLiteral("culling"), CullingPanel::tr("Culling"), "layers", new CullingPanel(context, view)},
        {QStringLiteral("compare"), ComparePanel::tr("Compare profiles"), "compare", new ComparePanel(context, shared)},
    };
}

} // namespace steading
