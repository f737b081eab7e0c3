// What is written when a game is saved or recorded under a name. Over a file that the run has loaded, that is the same
// game with nothing lost, or nothing at all.
#pragma once

#include "game/play/game.h"

#include <span>

namespace steading::play {

/// `loaded` are the files that the run loads, besides the one that the game now comes from. Over any of these it gives
/// every branch whatever the extent, with the file's own kind, thumbnail, profile and report; or else it fails.
Result<history::GameFile> contentsFor(const std::string& file, const Game& game, history::Extent extent,
                                      std::span<const std::string> loaded);

/// Fails for a game that was opened in part, whose file must stay as it is.
Result<> checkWasReadWhole(const Game& game);

} // namespace steading::play
