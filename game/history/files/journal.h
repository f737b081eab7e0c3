// A journal lets a game be reopened after a crash with no order lost. It is a folder that holds a save, which is
// replaced now and then, and one file to which each order and the playhead's progress are appended as they happen.
#pragma once

#include "game/history/history.h"
#include "game/platform/lock_file.h"

#include <cstdio>

namespace steading::history {

constexpr std::string_view journalFileName = "orders.journal";

class JournalWriter {
public:
    /// Makes the folder, and holds a lock on the journal for as long as it lives.
    static Result<JournalWriter> create(const std::filesystem::path& folder);

    /// Each has reached the operating system when it returns, so it outlives the process. With no order, the one before
    /// that place was taken back.
    bool noteOrder(const Waypoint& givenAt, const std::optional<Order>& order, std::uint32_t population);
    bool noteProgress(const Waypoint& playhead, std::uint32_t population);
    std::uint64_t entries() const { return m_entries; }

    /// Makes what has been noted outlive a power cut. It waits for the disk, and may be called on another thread.
    bool sync() const;

    /// Where to write a save that holds everything noted so far, with `writeJournalBase`.
    std::filesystem::path nextBase() const;

    const std::filesystem::path& folder() const { return m_folder; }

private:
    JournalWriter(std::filesystem::path folder, LockFile lock, std::FILE* file)
        : m_folder(std::move(folder)), m_lock(std::move(lock)), m_file(file, &std::fclose)
    {
    }
    bool append(std::uint32_t kind, const reflect::Bytes& payload);

    std::filesystem::path m_folder;
    LockFile m_lock;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> m_file;
    std::uint64_t m_entries = 0;
};

/// Then removes the saves that it supersedes. Any thread may call it.
Result<> writeJournalBase(const std::filesystem::path& base, const GameFile& file);

/// Whether no living process holds its lock. A journal of release 1 has no lock file, and counts as abandoned.
bool isAbandoned(const std::filesystem::path& journal);

struct JournalEntry {
    Waypoint place;
    std::optional<Order> order;
    bool retracts = false;                   ///< The order before the place is taken back.
    std::optional<std::uint32_t> population; ///< Format 1 did not note it.
};
STEADING_DESCRIBE(JournalEntry, place, order, retracts, population);

struct Journal {
    std::filesystem::path base;
    std::vector<JournalEntry> entries; ///< Up to the last that is whole.
    std::size_t entriesInBase = 0;
};

/// The entries are of the format of the save beside them, and are migrated as it is.
Result<Journal> readJournal(const std::filesystem::path& path);

/// The summary of its save, with the tick and the population last noted. Fails unless the journal holds an order.
Result<FileSummary> readJournalSummary(const std::filesystem::path& journal);

struct Recovered {
    History history;
    std::optional<LeftOut> leftOut;
};

/// The game as it was at the last entry. What an older simulation played after the save is played again by this one.
Result<Recovered> recoverJournal(const std::filesystem::path& journal, std::size_t keyframeBytes);

} // namespace steading::history
