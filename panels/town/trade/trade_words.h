// Prices, journeys, contracts and convoys as translated text.
#pragma once

#include "game/protocol/reports/region.h"
#include "panels/models/row_model.h"

#include <QString>

namespace steading {

/// Of one, at a percentage of its value: "1.17", "12.5" or "140".
[[nodiscard]] QString unitPriceText(int value, int percent);
[[nodiscard]] QString goodsText(const std::vector<Goods>& goods, const protocol::Catalogue& catalogue);
/// A step for choosing an amount of a good: large for what is cheap.
[[nodiscard]] int stepFor(const Quote& quote);

/// What they ask for a spare or pay for anything else, with an arrow for where it is heading.
[[nodiscard]] TableCell priceCell(const protocol::PriceRow& price);
/// All that makes the price what it is.
[[nodiscard]] QString priceReasonsText(const protocol::PriceRow& price, const protocol::NeighbourRow& neighbour,
                                       const protocol::RegionReport& region);

[[nodiscard]] QString regardText(int regard);
/// How long the way is, and how dangerous.
[[nodiscard]] QString journeyText(const protocol::NeighbourRow& neighbour);
[[nodiscard]] QString contractText(const protocol::NeighbourRow& neighbour, const protocol::Catalogue& catalogue);
/// "Barge: 2 of 3".
[[nodiscard]] QString fleetText(const protocol::YardRow& yard, const protocol::Catalogue& catalogue);
/// Where its convoy is or what it waits for, its orders, and the next vessel.
[[nodiscard]] QString convoyText(const protocol::YardRow& yard, const protocol::Catalogue& catalogue);

} // namespace steading
