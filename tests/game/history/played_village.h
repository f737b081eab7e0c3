// What the tests of history share: one new village, and short ways to play it.
#pragma once

#include "game/history/history.h"

namespace steading::history {

constexpr std::size_t ampleBudget = std::size_t{256} << 20U;

/// A copy of the same new world each time.
World newVillage();

std::uint64_t hashOf(const History& history);
void run(History& history, Ticks ticks);
void finishSeek(History& history);

/// At the legal site nearest to the centre.
Command cottageIn(const World& world);

/// The hash after giving these orders at their ticks to a new village with no history at all.
std::uint64_t straightRun(std::span<const Order> orders, Position to);

} // namespace steading::history
