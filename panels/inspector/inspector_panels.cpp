#include "panels/inspector/inspector_panels.h"

#include "panels/inspector/buckets_panel.h"
#include "panels/inspector/differences_panel.h"
#include "panels/inspector/inspector_panel.h"

namespace steading {

std::vector<PanelEntry> inspectorPanels(PanelContext& context)
{
    return {
        {QStringLiteral("inspector"), InspectorPanel::tr("Inspector"), "search", new InspectorPanel(context)},
        {QStringLiteral("differences"), DifferencesPanel::tr("Differences"), "compare", new DifferencesPanel(context)},
        {QStringLiteral("buckets"), BucketsPanel::tr("Buckets"), "layers", new BucketsPanel(context)},
    };
}

} // namespace steading
