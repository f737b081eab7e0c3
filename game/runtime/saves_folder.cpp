#include "game/runtime/saves_folder.h"

#include "game/history/files/journal.h"

#include <fmt/format.h>
#include <unistd.h>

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
    const bool journal = file.filename() == history::journalFileName;
    auto summary = journal ? history::readJournalSummary(file) : history::readFileSummary(file);
    if (!summary) {
        saved.error = summary.error().message;
        return saved;
    }
    saved.townName = std::move(summary->townName);
    saved.scenario = std::move(summary->terms.scenario);
    saved.noRewind = summary->terms.noRewind;
    saved.tick = summary->tick;
    saved.population = summary->population;
    saved.thumbnail = std::move(summary->thumbnail);
    return saved;
}

/// Newest first.
std::vector<fs::path> abandonedJournals(const fs::path& folder)
{
    std::vector<fs::path> journals;
    std::error_code error;
    for (fs::directory_iterator entry(folder / "journals", error), end; !error && entry != end; entry.increment(error))
        if (history::isAbandoned(entry->path() / history::journalFileName))
            journals.push_back(entry->path() / history::journalFileName);
    std::ranges::sort(journals, std::greater(), timeOf);
    return journals;
}

} // namespace

fs::path folderOfWindow(const fs::path& folder, int window)
{
    return window == 1 ? folder : folder / fmt::format("window {}", window);
}

SaveSlot slotOf(std::string_view file)
{
    for (int slot = 1; slot <= autosavesPerTown; ++slot)
        if (file.ends_with(autosaveSuffix(slot)))
            return SaveSlot::Auto;
    return file.ends_with(quickSuffix) ? SaveSlot::Quick : SaveSlot::Named;
}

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
    for (int window = 1; window <= mostWindows; ++window) {
        std::error_code error;
        for (fs::directory_iterator entry(folderOfWindow(folder, window), error), end; !error && entry != end;
             entry.increment(error))
            if (entry->path().extension() == ".steading")
                files.emplace_back(timeOf(entry->path()), entry->path());
    }
    std::ranges::sort(files, std::greater());

    std::vector<protocol::SavedGame> saves;
    saves.reserve(files.size());
    for (const auto& file : files)
        saves.push_back(describe(file.second));
    return saves;
}

fs::path newJournalFolder(const fs::path& folder)
{
    constexpr std::size_t journalsKept = 5;
    const std::vector<fs::path> abandoned = abandonedJournals(folder);
    std::error_code ignored;
    for (std::size_t index = journalsKept; index < abandoned.size(); ++index)
        fs::remove_all(abandoned[index].parent_path(), ignored);
    return folder / "journals" /
           fmt::format("{}-{}", std::chrono::system_clock::now().time_since_epoch().count(), ::getpid());
}

std::optional<protocol::SavedGame> lastAutosave(const fs::path& folder)
{
    std::vector<protocol::SavedGame> offers;
    for (const fs::path& journal : abandonedJournals(folder))
        offers.push_back(describe(journal));
    std::ranges::copy_if(listSaves(folder), std::back_inserter(offers),
                         [](const protocol::SavedGame& saved) { return saved.slot == SaveSlot::Auto; });
    std::erase_if(offers, [](const protocol::SavedGame& saved) { return !saved.error.empty(); });
    return offers.empty() ? std::nullopt
                          : std::optional(*std::ranges::max_element(offers, {}, &protocol::SavedGame::savedAt));
}

} // namespace steading::runtime
