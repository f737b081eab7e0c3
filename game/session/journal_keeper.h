// Keeps the journal of a session's game, and removes it when the game ends in good order.
#pragma once

#include "game/history/files/journal.h"
#include "game/session/requests/notification_queue.h"

namespace steading::session {

class JournalKeeper {
public:
    JournalKeeper(std::filesystem::path savesFolder, NotificationQueue& notifications)
        : m_savesFolder(std::move(savesFolder)), m_notifications(&notifications)
    {
    }
    ~JournalKeeper();
    JournalKeeper(const JournalKeeper&) = delete;
    JournalKeeper& operator=(const JournalKeeper&) = delete;

    /// Begins a journal of this history, and listens to its orders.
    void startAfresh(history::History& history);

    /// The log has changed other than by an order, so only a new save can stand for it.
    void noteRewrite() { m_baseDue = {}; }

    /// Notes progress once a second, and at once when the playhead comes to rest. On other threads it syncs what has
    /// been noted, and now and then renews the save, which keeps a recovery short.
    void update(const history::History& history, bool atRest);

    /// Whether a save or an entry is still on its way to the disk.
    bool busy() const { return m_writer && (m_base.valid() || m_syncing.valid() || m_baseDue == Clock::time_point{}); }

private:
    using Clock = std::chrono::steady_clock;

    void renewBase(const history::History& history);
    void sync();
    void reportUnless(bool written);
    void discard();

    std::filesystem::path m_savesFolder;
    NotificationQueue* m_notifications;
    std::optional<history::JournalWriter> m_writer;
    std::future<Result<>> m_base;
    std::future<bool> m_syncing;
    std::uint64_t m_synced = 0; ///< Entries.
    history::Waypoint m_noted;
    Clock::time_point m_progressDue;
    Clock::time_point m_baseDue;
    bool m_failed = false;
};

} // namespace steading::session
