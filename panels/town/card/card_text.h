// A card in plain words, as values: what someone or something is doing, what is wrong, and what would mend it.
#pragma once

#include "game/protocol/reports/card.h"
#include "panels/theme/theme.h"

#include <QIcon>
#include <QString>

#include <optional>
#include <vector>

namespace steading {

/// Something that is met or is not, in half a line.
struct CardMark {
    QString name;
    Tone tone = Tone::Good; ///< Good is met. Plain is not, and does no harm as yet.
    QString explanation;
    QString page; ///< Of the guide.

    bool operator==(const CardMark&) const = default;
};

/// A long list on a card shows its first lines, and then a handle that a click replaces with the rest.
enum class CardFold : std::uint8_t { None, Handle, Rest };

struct CardLine {
    QString label;
    QString value;
    std::optional<int> percent; ///< Drawn as a meter.
    Tone tone = Tone::Plain;
    std::string good; ///< The key of a good to picture.
    EntityRef link;
    QString explanation;
    QString page;                ///< Of the guide.
    std::vector<CardMark> marks; ///< One or two, in place of all the rest.
    bool heading = false;
    CardFold fold = CardFold::None;
    QString earlier; ///< A value from before, in a column to the left.

    bool operator==(const CardLine&) const = default;
};

struct CardText {
    QIcon icon;
    QString title;
    QString subtitle;
    QString status;
    Tone tone = Tone::Plain;
    std::vector<CardLine> lines;
};

[[nodiscard]] CardText cardText(const protocol::Card& card, const protocol::Catalogue& catalogue);

} // namespace steading
