#include "game/play/files/saves_folder.h"

#include "game/history/files/journal.h"
#include "game/platform/this_process.h"
#include "game/platform/writable.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

namespace steading::play {
namespace {

namespace fs = std::filesystem;
using protocol::SaveSlot;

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
        saved.error = summary.error();
        return saved;
    }
    saved.townName = std::move(summary->townName);
    saved.scenario = std::move(summary->terms.scenario);
    saved.noRewind = summary->terms.noRewind;
    saved.town = summary->terms.town;
    saved.tick = summary->tick;
    saved.population = summary->population;
    saved.thumbnail = std::move(summary->thumbnail);
    return saved;
}

enum class JournalState : std::uint8_t { InUse, Abandoned };

/// Newest first.
std::vector<fs::path> journalsIn(const fs::path& folder, JournalState state)
{
    std::vector<fs::path> journals;
    std::error_code error;
    for (fs::directory_iterator entry(folder / "journals", error), end; !error && entry != end;
         entry.increment(error)) {
        const fs::path journal = entry->path() / history::journalFileName;
        if (std::error_code ignored;
            fs::exists(journal, ignored) && history::isAbandoned(journal) == (state == JournalState::Abandoned))
            journals.push_back(journal);
    }
    std::ranges::sort(journals, std::greater(), timeOf);
    return journals;
}

/// Release 0.1.0 left the suffix off a name with a full stop in it, so any file may be a save. Killed while it saved,
/// it left NAME.THREAD.partial, which is none.
bool mayBeASave(const fs::directory_entry& entry)
{
    const fs::path extension = entry.path().extension();
    std::error_code ignored;
    return extension == ".steading" || (extension != ".partial" && entry.is_regular_file(ignored));
}

} // namespace

fs::path folderOfWindow(const fs::path& folder, int window)
{
    return window == 1 ? folder : folder / fmt::format("window {}", window);
}

std::vector<fs::path> listSaveFiles(const fs::path& folder)
{
    std::vector<std::pair<fs::file_time_type, fs::path>> dated;
    for (int window = 1; window <= mostWindows; ++window) {
        std::error_code error;
        for (fs::directory_iterator entry(folderOfWindow(folder, window), error), end; !error && entry != end;
             entry.increment(error))
            if (mayBeASave(*entry))
                dated.emplace_back(timeOf(entry->path()), entry->path());
    }
    std::ranges::sort(dated, std::greater());

    std::vector<fs::path> files;
    files.reserve(dated.size());
    for (auto& [time, file] : dated)
        files.push_back(std::move(file));
    return files;
}

std::optional<protocol::SavedGame> describeSave(const fs::path& file)
{
    protocol::SavedGame saved = describe(file);
    return saved.error.empty() || file.extension() == ".steading" ? std::optional(std::move(saved)) : std::nullopt;
}

std::vector<protocol::SavedGame> listSaves(const fs::path& folder)
{
    std::vector<protocol::SavedGame> saves;
    for (const fs::path& file : listSaveFiles(folder))
        if (auto saved = describeSave(file))
            saves.push_back(std::move(*saved));
    return saves;
}

std::optional<protocol::SavedGame> newestSave(const fs::path& folder, std::optional<SaveSlot> slot)
{
    for (const fs::path& file : listSaveFiles(folder))
        if (!slot || slotOf(file.native()) == slot)
            if (protocol::SavedGame saved = describe(file); saved.error.empty())
                return saved;
    return std::nullopt;
}

fs::path newJournalFolder(const fs::path& folder)
{
    constexpr std::size_t journalsKept = 5;
    const std::vector<fs::path> abandoned = journalsIn(folder, JournalState::Abandoned);
    std::error_code ignored;
    for (std::size_t index = journalsKept; index < abandoned.size(); ++index)
        fs::remove_all(abandoned[index].parent_path(), ignored);
    return folder / "journals" /
           fmt::format("{}-{}", std::chrono::system_clock::now().time_since_epoch().count(), processId());
}

std::optional<fs::path> journalInUse(const fs::path& folder)
{
    const std::vector<fs::path> journals = journalsIn(folder, JournalState::InUse);
    return journals.empty() ? std::nullopt : std::optional(journals.front());
}

Result<fs::path> keepJournal(const fs::path& journal)
{
    const fs::path kept = journal.parent_path().concat("-kept");
    std::error_code error;
    fs::rename(journal.parent_path(), kept, error);
    if (error)
        return cannotWrite(kept, error);
    return kept / journal.filename();
}

std::optional<protocol::SavedGame> lastAutosave(const fs::path& folder)
{
    std::vector<protocol::SavedGame> offers;
    for (const fs::path& journal : journalsIn(folder, JournalState::Abandoned))
        offers.push_back(describe(journal));
    if (auto autosave = newestSave(folder, SaveSlot::Auto))
        offers.push_back(std::move(*autosave));
    std::erase_if(offers, [](const protocol::SavedGame& saved) { return !saved.error.empty(); });
    return offers.empty() ? std::nullopt
                          : std::optional(*std::ranges::max_element(offers, {}, &protocol::SavedGame::savedAt));
}

} // namespace steading::play
