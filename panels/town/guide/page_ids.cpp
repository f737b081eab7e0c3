#include "panels/town/guide/page_ids.h"

#include "panels/theme/icons.h"
#include "panels/theme/plain_text.h"

namespace steading {
namespace {

QString idOf(std::string_view table, std::string_view key)
{
    return toQString(table) + u'/' + toQString(key);
}

} // namespace

QString pageId(BuildingKind kind, const protocol::Catalogue& catalogue)
{
    return idOf("buildings", catalogue[kind].key);
}

QString pageId(GoodKind kind, const protocol::Catalogue& catalogue)
{
    return idOf("goods", catalogue[kind].key);
}

QString pageId(ProfessionKind kind, const protocol::Catalogue& catalogue)
{
    return idOf("professions", catalogue[kind].key);
}

QString pageId(RankKind kind, const protocol::Catalogue& catalogue)
{
    return idOf("ranks", catalogue[kind].key);
}

QString pageId(StandingKind kind, const protocol::Catalogue& catalogue)
{
    return idOf("standings", catalogue[kind].key);
}

QString pageId(WantKind kind, const protocol::Catalogue& catalogue)
{
    const protocol::WantInfo& want = catalogue[kind];
    if (!want.goods.empty()) {
        return pageId(want.goods.front(), catalogue);
    }
    if (want.leastBeauty) {
        return articleId("beauty");
    }
    return want.providers.empty() ? articleId("standing") : pageId(want.providers.front(), catalogue);
}

QString articleId(std::string_view key)
{
    return idOf("articles", key);
}

QIcon iconOf(WantKind kind, const protocol::Catalogue& catalogue)
{
    const protocol::WantInfo& want = catalogue[kind];
    if (!want.goods.empty()) {
        return theme::goodIcon(catalogue[want.goods.front()].key);
    }
    if (want.leastBeauty) {
        return theme::icon("beauty", theme::Role::Good);
    }
    return want.providers.empty() ? theme::icon("person", theme::Role::Muted)
                                  : theme::buildingIcon(catalogue[want.providers.front()].key);
}

} // namespace steading
