#include "game/runtime/saves_folder.h"

#include "game/history/files/game_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <chrono>

namespace steading::runtime {
namespace {

namespace fs = std::filesystem;
using protocol::SaveSlot;

constexpr std::string_view quickSuffix = ".quick.steading";
constexpr std::size_t longestStem = 120;

std::string autosaveSuffix(int slot)
{
    return fmt::format(".auto{}.steading", slot);
}

/// A town's name is the player's own text. Signs are spelt as %2F, so two names never share a file, nor leave the
/// folder.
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

SaveSlot slotOf(const std::string& name)
{
    for (int slot = 1; slot <= autosavesPerTown; ++slot)
        if (name.ends_with(autosaveSuffix(slot)))
            return SaveSlot::Auto;
    return name.ends_with(quickSuffix) ? SaveSlot::Quick : SaveSlot::Named;
}

/// The beginning of time for a file that is not there.
fs::file_time_type timeOf(const fs::path& file)
{
    std::error_code error;
    return fs::last_write_time(file, error);
}

protocol::SavedGame describe(const fs::path& file)
{
    protocol::SavedGame saved{.file = file.string(), .slot = slotOf(file.filename().string())};
    if (std::error_code error; fs::is_regular_file(file, error)) {
        saved.bytes = fs::file_size(file, error);
        saved.savedAt = std::chrono::floor<std::chrono::seconds>(std::chrono::file_clock::to_sys(timeOf(file)))
                            .time_since_epoch()
                            .count();
    }
    auto summary = history::readFileSummary(file);
    if (!summary) {
        saved.error = summary.error().message;
        return saved;
    }
    saved.townName = std::move(summary->townName);
    saved.tick = summary->tick;
    saved.population = summary->population;
    saved.thumbnail = std::move(summary->thumbnail);
    return saved;
}

} // namespace

fs::path quickSavePath(const fs::path& folder, std::string_view town)
{
    return folder / (stemOf(town) += quickSuffix);
}

fs::path nextAutosavePath(const fs::path& folder, std::string_view town)
{
    std::vector<fs::path> slots;
    for (int slot = 1; slot <= autosavesPerTown; ++slot)
        slots.push_back(folder / (stemOf(town) + autosaveSuffix(slot)));
    return *std::ranges::min_element(slots, {}, timeOf);
}

std::vector<protocol::SavedGame> listSaves(const fs::path& folder)
{
    std::vector<std::pair<fs::file_time_type, fs::path>> files;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error))
        if (entry->path().extension() == ".steading")
            files.emplace_back(timeOf(entry->path()), entry->path());
    std::ranges::sort(files, std::greater());

    std::vector<protocol::SavedGame> saves;
    saves.reserve(files.size());
    for (const auto& file : files)
        saves.push_back(describe(file.second));
    return saves;
}

std::optional<protocol::SavedGame> lastAutosave(const fs::path& folder)
{
    for (protocol::SavedGame& saved : listSaves(folder))
        if (saved.slot == SaveSlot::Auto && saved.error.empty())
            return std::move(saved);
    return std::nullopt;
}

} // namespace steading::runtime
