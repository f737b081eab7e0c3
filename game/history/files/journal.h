// A journal lets a game be reopened after a crash with no order lost. It is a folder that holds a save, which is
// replaced now and then, and one file to which each order and the playhead's progress are appended as they happen.
#pragma once

#include "game/history/history.h"

#include <cstdio>

namespace steading::history {

constexpr std::string_view journalFileName = "orders.journal";

class JournalWriter {
public:
    /// Makes the folder, and holds a lock on the journal for as long as it lives.
    static Result<JournalWriter> create(const std::filesystem::path& folder);

    /// Each has reached the operating system when it returns, so it outlives the process.
    bool noteOrder(const Place& givenAt, const Order& order);
    bool noteProgress(const Place& playhead);

    /// Where to write a save that holds everything noted so far, with `writeJournalBase`.
    std::filesystem::path nextBase() const;

    const std::filesystem::path& folder() const { return m_folder; }

private:
    JournalWriter(std::filesystem::path folder, std::FILE* file)
        : m_folder(std::move(folder)), m_file(file, &std::fclose)
    {
    }
    bool append(std::uint32_t kind, const reflect::Bytes& payload);

    std::filesystem::path m_folder;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> m_file;
    std::uint64_t m_entries = 0;
};

/// Then removes the saves that it supersedes. Any thread may call it.
Result<> writeJournalBase(const std::filesystem::path& base, const GameFile& file);

/// Whether no living process is writing it.
bool isAbandoned(const std::filesystem::path& journal);

/// The summary of its save, at the last tick noted. Fails unless the journal holds an order.
Result<FileSummary> readJournalSummary(const std::filesystem::path& journal);

/// The game as it was at the last entry that is whole.
Result<History> recoverJournal(const std::filesystem::path& journal, std::size_t keyframeBytes);

} // namespace steading::history
