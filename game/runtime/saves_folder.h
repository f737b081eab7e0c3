// The folder of the player's saves: the names of quick saves and autosaves, and what it holds.
#pragma once

#include "game/protocol/files.h"

#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

namespace steading::runtime {

constexpr int autosavesPerTown = 3;

constexpr int mostWindows = 16;

/// Where one of the windows that are open at once, counted from 1, keeps its quick saves, autosaves and journals.
std::filesystem::path folderOfWindow(const std::filesystem::path& folder, int window);

/// As its name tells.
protocol::SaveSlot slotOf(std::string_view file);

std::filesystem::path quickSavePath(const std::filesystem::path& folder, std::string_view town);

/// The town's first unused autosave, or else its oldest.
std::filesystem::path nextAutosavePath(const std::filesystem::path& folder, std::string_view town);

/// Those of every window, newest first. Reads only each file's summary and thumbnail.
std::vector<protocol::SavedGame> listSaves(const std::filesystem::path& folder);

/// A folder for the journal of a new game. All but the newest few that crashes have left are removed.
std::filesystem::path newJournalFolder(const std::filesystem::path& folder);

/// What to offer after a crash: the journal that it left, which loads like a save and has lost no order; or, if that is
/// newer, the last autosave that can be read.
std::optional<protocol::SavedGame> lastAutosave(const std::filesystem::path& folder);

} // namespace steading::runtime
