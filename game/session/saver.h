// Writes a session's saves on another thread, one after another, and knows whether there is play that none holds.
#pragma once

#include "game/history/history.h"
#include "game/session/requests/reply.h"

#include <deque>

namespace steading::session {

class Saver {
public:
    explicit Saver(std::filesystem::path folder) : m_folder(std::move(folder)) {}

    /// A game has been founded, or loaded from this file.
    void startAfresh(const history::History& history, const std::string& file);

    /// No later save will write over this file, whichever game it is of.
    void protect(const std::filesystem::path& file) { m_protected.push_back(file); }

    /// Copies what the file needs, and returns before it is compressed or written.
    void save(const history::History& history, protocol::SaveGame request, const Reply& reply);

    /// Writes a save under an unused name, and waits for it.
    Result<std::filesystem::path> rescue(const history::History& history) const;

    /// Answers the saves that are done.
    void collect();
    void waitForAll();
    bool busy() const { return !m_writes.empty(); }

    /// Autosaves do not count, since they are soon written over.
    bool unsaved(const history::History& history) const { return m_saved != Contents::of(history); }
    const std::string& file() const { return m_file; }
    const std::filesystem::path& folder() const { return m_folder; }
    /// The town's own; or else the one that it was loaded from, which may be another window's or have no id.
    std::optional<std::filesystem::path> quickSaveOf(const history::History& history) const;

private:
    /// A digest of all that a save would keep, to tell whether there is unsaved play. It leaves out the playhead.
    struct Contents {
        std::uint64_t digest = 0;

        static Contents of(const history::History& history);
        bool operator==(const Contents&) const = default;
    };
    struct Write {
        protocol::SaveSlot slot = protocol::SaveSlot::Named;
        std::optional<Contents> contents; ///< Empty once the game has been replaced.
        std::shared_future<Result<std::filesystem::path>> written;
        Reply reply;
    };

    std::filesystem::path m_folder;
    std::deque<Write> m_writes;
    Contents m_saved;
    std::string m_file;
    std::string m_origin;
    std::vector<std::filesystem::path> m_protected;
};

/// Of a file's report, if it has one.
std::optional<protocol::ProblemReport> reportIn(reflect::ByteView bytes);

/// Empty if it has none.
std::string townNameOf(const State& state);

} // namespace steading::session
