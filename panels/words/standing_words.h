// Ranks, conditions and the wants of households, in plain, translated words.
#pragma once

#include "game/protocol/aim.h"
#include "game/protocol/reports/household.h"
#include "panels/words/text.h"

#include <QStringList>

namespace steading {

template <class KindOfThing>
[[nodiscard]] QStringList namesOf(const std::vector<KindOfThing>& kinds, const protocol::Catalogue& catalogue)
{
    QStringList names;
    for (const KindOfThing kind : kinds) {
        names << nameText(catalogue[kind].name);
    }
    return names;
}

/// "Potter, Weaver".
[[nodiscard]] QString listText(const QStringList& parts);

/// "People: at least 45".
[[nodiscard]] QString conditionText(const protocol::ConditionInfo& condition);
/// "30 of 45", or "7, at most 5".
[[nodiscard]] QString progressText(const protocol::AimRow& aim);

/// The buildings that make any of these goods, those that open first before the others.
[[nodiscard]] std::vector<BuildingKind> makersOf(const std::vector<GoodKind>& goods,
                                                 const protocol::Catalogue& catalogue);

/// The buildings that a rank opens with no further condition.
[[nodiscard]] std::vector<BuildingKind> openedBy(RankKind rank, const protocol::Catalogue& catalogue);

/// What meets a want, in a sentence or two.
[[nodiscard]] QString wantText(const protocol::WantInfo& want, const protocol::Catalogue& catalogue);
/// Why a household lacks it, and what would mend that. Empty if it is met.
[[nodiscard]] QString lackText(const protocol::WantRow& row, const protocol::Catalogue& catalogue);

} // namespace steading
