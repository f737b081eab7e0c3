// The names that the game gives to files: quick saves, autosaves and rescues. A slot belongs to a town's id, so towns
// of one name never share it, and a town keeps it through any renaming. Files with no id in their names are in no slot.
#pragma once

#include "game/base/town_id.h"
#include "game/protocol/files.h"

#include <filesystem>
#include <optional>
#include <span>
#include <string_view>

namespace steading::play {

constexpr int autosavesPerTown = 3;

/// Sixteen hexadecimal digits.
std::string idText(TownId town);

/// As its name tells, with or without an id.
protocol::SaveSlot slotOf(std::string_view file);

std::optional<std::filesystem::path> findQuickSave(const std::filesystem::path& folder, TownId town);

struct SlotOwner {
    TownId id;
    std::string name;
};

/// Where to write the town's quick save, or its first unused autosave or else its oldest. The file that is there is
/// renamed if the town has been. One that is `spared` stays as it is, and the slot moves to a name beside it.
std::filesystem::path claimSlot(const std::filesystem::path& folder, protocol::SaveSlot slot, const SlotOwner& town,
                                std::span<const std::filesystem::path> spared = {});

/// An unused name for a save that is written after an error.
std::filesystem::path rescuePath(const std::filesystem::path& folder, std::string_view townName);

/// Whether it is one of them, by whatever path.
bool isAmong(const std::filesystem::path& file, std::span<const std::filesystem::path> files);

} // namespace steading::play
