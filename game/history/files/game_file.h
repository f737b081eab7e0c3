// Saves and replays, which share one format: docs/file-format.md. Reading builds and checks fresh values, so a bad file
// touches nothing. Every error names the file and the cause.
#pragma once

#include "game/history/files/container.h"
#include "game/history/playback.h"

namespace steading::history {

struct FileSummary {
    std::string townName;
    Tick tick;
    std::int64_t population = 0;
    std::vector<std::uint8_t> thumbnail; ///< A PNG, or nothing.
    Terms terms;
};
STEADING_DESCRIBE(FileSummary, townName, tick, population, thumbnail, terms);

/// It shares nothing mutable with the game, so another thread may write it.
struct GameFile {
    FileKind kind = FileKind::Save;
    std::string build; ///< Of the program that wrote it, once read.
    std::vector<std::uint8_t> thumbnail;
    std::shared_ptr<const Rules> rules;
    State state; ///< At the record's playhead.
    Record record;
    std::vector<Keyframe> keyframes; ///< In order, from the history's first tick. None in a save without history.
    std::string profile;             ///< The profiler's own bytes, in an exported hitch.
    reflect::Bytes report;           ///< The encoded particulars of a reported problem.

    const Branch& branch() const { return record.branches[record.current]; }

    /// The current branch from its beginning.
    Excerpt wholeBranch() const;
};

reflect::Bytes packGameFile(const GameFile& file);

/// Atomic and synced.
Result<> writeGameFile(const std::filesystem::path& path, const GameFile& file);

Result<GameFile> readGameFile(const std::filesystem::path& path);

/// Reads the first section alone.
Result<FileSummary> readFileSummary(const std::filesystem::path& path);

/// The version of the program, as files and --version name it.
std::string buildName();

} // namespace steading::history
