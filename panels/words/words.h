// The game's keys and numbers in plain, translated words: dates, reasons, refusals and events.
#pragma once

#include "game/orders/event.h"
#include "game/orders/refusal.h"
#include "game/protocol/catalogue.h"
#include "panels/theme/theme.h"

#include <QIcon>
#include <QStringList>

#include <string_view>

namespace steading {

namespace protocol {
struct BranchRow;
}

/// "Early spring", "Year 2" and "Early spring, year 2".
[[nodiscard]] QString monthText(Tick tick);
[[nodiscard]] QString yearText(Tick tick);
[[nodiscard]] QString dateText(Tick tick);
/// "in early spring". The preposition differs with the season in some languages.
[[nodiscard]] QString inMonthText(Tick tick);
[[nodiscard]] QColor seasonColour(Tick tick);
[[nodiscard]] std::string_view seasonIconName(Tick tick);

/// "16 logs" and "6 stone", and then both in one text.
[[nodiscard]] QStringList amountTexts(const std::vector<protocol::Amount>& amounts,
                                      const protocol::Catalogue& catalogue);
[[nodiscard]] QString amountsText(const std::vector<protocol::Amount>& amounts, const protocol::Catalogue& catalogue);
[[nodiscard]] QString branchText(const protocol::BranchRow& branch);
[[nodiscard]] QString disasterText(Disaster disaster);
[[nodiscard]] QString deathText(DeathCause cause);

/// A refusal's reason, as a sentence of its own.
[[nodiscard]] QString refusalText(const Refusal& refusal);

/// Says what is wrong and, where the player can, what would mend it.
[[nodiscard]] QString reasonText(Reason reason, const protocol::KindInfo& good);
[[nodiscard]] Tone toneOf(Reason reason);

/// Its citizen goes by `name`, or else by the name that they were born with.
[[nodiscard]] QString eventText(const Event& event, const protocol::Catalogue& catalogue, const std::string& name = {});
[[nodiscard]] Tone toneOf(const Event& event);
[[nodiscard]] QIcon iconOf(const Event& event);

} // namespace steading
