#include "game/play/files/save_slots.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace steading::play {
namespace {

namespace fs = std::filesystem;
using protocol::SaveSlot;

constexpr std::string_view quickSuffix = ".quick.steading";
constexpr std::size_t longestStem = 120;

std::string autosaveSuffix(int slot)
{
    return fmt::format(".auto{}.steading", slot);
}

/// A town's name is the player's own text. Signs are spelt as %2F, so it can neither leave the folder nor pass for an
/// id.
std::string stemOf(std::string_view town)
{
    std::string stem;
    for (const char letter : town) {
        const auto byte = static_cast<unsigned char>(letter);
        const bool startsALetter = (byte & 0xC0U) != 0x80U;
        if (stem.size() >= longestStem && startsALetter)
            break;
        const bool plain = byte >= 0x80U || std::isalnum(byte) != 0 || letter == ' ';
        stem += plain ? std::string(1, letter) : fmt::format("%{:02X}", byte);
    }
    return stem.empty() ? "Town" : stem;
}

struct SlotFile {
    std::string ending;
    std::optional<fs::path> file;
    fs::file_time_type writtenAt = fs::file_time_type::min();
};

/// The newest, since a spared file stays beside its successor.
SlotFile fileInSlot(const fs::path& folder, TownId town, std::string_view suffix)
{
    SlotFile slot{fmt::format(".{}{}", idText(town), suffix)};
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        if (!entry->path().native().ends_with(slot.ending))
            continue;
        std::error_code ignored;
        if (const fs::file_time_type time = entry->last_write_time(ignored); time > slot.writtenAt) {
            slot.file = entry->path();
            slot.writtenAt = time;
        }
    }
    return slot;
}

SlotFile oldestAutosave(const fs::path& folder, TownId town)
{
    std::vector<SlotFile> slots;
    for (int slot = 1; slot <= autosavesPerTown; ++slot)
        slots.push_back(fileInSlot(folder, town, autosaveSuffix(slot)));
    return *std::ranges::min_element(slots, {}, &SlotFile::writtenAt);
}

/// The first of "Name", "Name (2)" and so on that no file has, unless that file is `own`.
fs::path unusedName(const fs::path& folder, std::string_view town, std::string_view ending,
                    const std::optional<fs::path>& own = {})
{
    const std::string stem = stemOf(town);
    fs::path path = folder / fmt::format("{}{}", stem, ending);
    std::error_code ignored;
    for (int number = 2; path != own && fs::exists(path, ignored); ++number)
        path = folder / fmt::format("{} ({}){}", stem, number, ending);
    return path;
}

} // namespace

std::string idText(TownId town)
{
    return fmt::format("{:016x}", town.value);
}

SaveSlot slotOf(std::string_view file)
{
    for (int slot = 1; slot <= autosavesPerTown; ++slot)
        if (file.ends_with(autosaveSuffix(slot)))
            return SaveSlot::Auto;
    return file.ends_with(quickSuffix) ? SaveSlot::Quick : SaveSlot::Named;
}

std::optional<fs::path> findQuickSave(const fs::path& folder, TownId town)
{
    return fileInSlot(folder, town, quickSuffix).file;
}

fs::path claimSlot(const fs::path& folder, SaveSlot slot, const SlotOwner& town, std::span<const fs::path> spared)
{
    SlotFile old = slot == SaveSlot::Quick ? fileInSlot(folder, town.id, quickSuffix) : oldestAutosave(folder, town.id);
    if (old.file && isAmong(*old.file, spared))
        old.file.reset();
    const fs::path path = unusedName(folder, town.name, old.ending, old.file);
    // Renamed before the writing, so that no crash can leave the slot with two files.
    std::error_code error;
    if (old.file && *old.file != path)
        fs::rename(*old.file, path, error);
    return error ? *old.file : path;
}

fs::path rescuePath(const fs::path& folder, std::string_view townName)
{
    return unusedName(folder, townName, ".rescued.steading");
}

bool isAmong(const fs::path& file, std::span<const fs::path> files)
{
    std::error_code ignored;
    return std::ranges::any_of(files, [&](const fs::path& other) { return fs::equivalent(file, other, ignored); });
}

} // namespace steading::play
