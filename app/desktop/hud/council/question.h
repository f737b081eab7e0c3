// A dilemma or a choice of charter in the words of its card, so that the card lays out both alike.
#pragma once

#include "game/protocol/reports/council.h"
#include "panels/words/lever_words.h"

#include <string_view>

namespace steading::desktop {

struct Choice {
    Command order;
    QString name;
    QString about;
    std::vector<EffectLine> sure;
    int chance = 0; ///< In percent, of `maybe`.
    std::vector<EffectLine> maybe;
    QString obstacle; ///< Why it cannot be chosen, if it cannot.
};

struct Question {
    /// Stays the same for as long as it is the same question, though its words may change.
    QString identity;
    std::string_view icon;
    QString title;
    QString story;
    std::vector<protocol::PartyInfo> people;
    std::vector<Choice> choices;
    QString footnote;
};

/// The dilemma comes first, since only it can lapse. Nothing if neither is open.
[[nodiscard]] std::optional<Question> questionOf(const protocol::QuestionReport& report,
                                                 const protocol::Catalogue& catalogue);

} // namespace steading::desktop
