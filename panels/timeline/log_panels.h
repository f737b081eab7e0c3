// History as lists. Activating a row goes to its tick.
#pragma once

namespace steading {

class Panel;
class PanelContext;

/// What has happened, in words, with a search.
[[nodiscard]] Panel* makeEventsPanel(PanelContext& context);
/// The order log. An order can be moved to another tick or deleted, and the run is then recomputed.
[[nodiscard]] Panel* makeOrdersPanel(PanelContext& context);
/// Branches, to return to, name and delete; and bookmarks.
[[nodiscard]] Panel* makeBranchesPanel(PanelContext& context);

} // namespace steading
