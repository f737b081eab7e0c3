// The selected citizen's jobs of the last month, and for each what else they thought of and why they passed it over.
#pragma once

namespace steading {

class Panel;
class PanelContext;

[[nodiscard]] Panel* makeJobsPanel(PanelContext& context);

} // namespace steading
