// The ids of the guide's pages, for `PanelContext::lookUp`, and their pictures.
#pragma once

#include "game/protocol/catalogue.h"

#include <QIcon>
#include <QString>

namespace steading {

[[nodiscard]] QString pageId(BuildingKind kind, const protocol::Catalogue& catalogue);
[[nodiscard]] QString pageId(GoodKind kind, const protocol::Catalogue& catalogue);
[[nodiscard]] QString pageId(ProfessionKind kind, const protocol::Catalogue& catalogue);
[[nodiscard]] QString pageId(RankKind kind, const protocol::Catalogue& catalogue);
[[nodiscard]] QString pageId(StandingKind kind, const protocol::Catalogue& catalogue);
/// A want has no page of its own: it is that of the first thing that meets it, or else the article on standing.
[[nodiscard]] QString pageId(WantKind kind, const protocol::Catalogue& catalogue);
[[nodiscard]] QString articleId(std::string_view key);

[[nodiscard]] QIcon iconOf(WantKind kind, const protocol::Catalogue& catalogue);

} // namespace steading
