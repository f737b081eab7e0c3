// The folder of the player's saves: what it holds, and its journals.
#pragma once

#include "game/base/result.h"
#include "game/play/files/save_slots.h"
#include "game/protocol/files.h"

#include <filesystem>
#include <optional>
#include <vector>

namespace steading::play {

constexpr int mostWindows = 16;

/// Where one of the windows that are open at once, counted from 1, keeps its quick saves, autosaves and journals.
std::filesystem::path folderOfWindow(const std::filesystem::path& folder, int window);

/// What may be saves, of every window, newest first. It opens none of them.
std::vector<std::filesystem::path> listSaveFiles(const std::filesystem::path& folder);

/// Reads only the file's summary and thumbnail. Nothing if it is neither a save nor named like one.
std::optional<protocol::SavedGame> describeSave(const std::filesystem::path& file);

/// Describes them all, which takes a while if there are many.
std::vector<protocol::SavedGame> listSaves(const std::filesystem::path& folder);

/// The newest that can be read, of one kind or of any. It opens no older file.
std::optional<protocol::SavedGame> newestSave(const std::filesystem::path& folder,
                                              std::optional<protocol::SaveSlot> slot = {});

/// A folder for the journal of a new game. All but the newest few that crashes have left are removed.
std::filesystem::path newJournalFolder(const std::filesystem::path& folder);

/// That of the game which is running on this folder.
std::optional<std::filesystem::path> journalInUse(const std::filesystem::path& folder);

/// Moves it out of reach of its game, which would remove it at its end. Gives where it now is.
Result<std::filesystem::path> keepJournal(const std::filesystem::path& journal);

/// What to offer after a crash: the journal that it left, which loads like a save and has lost no order; or, if that is
/// newer, the last autosave that can be read.
std::optional<protocol::SavedGame> lastAutosave(const std::filesystem::path& folder);

} // namespace steading::play
