// Saves and replays, which share one format: docs/file-format.md. Reading builds and checks fresh values, so a bad file
// touches nothing. Every error names the file and the cause.
#pragma once

#include "game/base/message.h"
#include "game/history/branches/branch_tree.h"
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

/// What of a file could not be used, though its town could.
struct LeftOut {
    enum class Part : std::uint8_t {
        Attachments, ///< Its profile or its report, or bytes after its end.
        Keyframes,   ///< Some of them.
        Past,        ///< All that it takes to go back; the chronicle is there.
        History,     ///< That, and the chronicle.
    };
    Part part = Part::History;
    Message cause;
};

/// It shares nothing mutable with the game, so another thread may write it.
struct GameFile {
    FileKind kind = FileKind::Save;
    std::string build; ///< Of the program that wrote it, once read.
    std::vector<std::uint8_t> thumbnail;
    std::shared_ptr<const Rules> rules;
    State state; ///< At the record's playhead.
    Record record;
    BranchTree tree;
    std::vector<Keyframe> keyframes; ///< In order, from the history's first tick. None in a save without history.
    std::string profile;             ///< The profiler's own bytes, in an exported hitch.
    reflect::Bytes report;           ///< The encoded particulars of a reported problem.

    std::uint32_t format = 0; ///< That it was written in, once read.
    std::optional<LeftOut> leftOut;

    /// The current branch, put together anew on each call.
    Branch branch() const { return tree.whole(tree.current); }

    /// The current branch from the start of the present epoch. One that has not come to that epoch is given whole, and
    /// this build may play it otherwise than it was recorded.
    Excerpt wholeBranch() const;
};

/// Packs it as it is, sound or not.
reflect::Bytes packGameFile(const GameFile& file);

/// What reading it back would give, with no disk in between.
Result<GameFile> packedAndUnpacked(const GameFile& file);

/// Atomic and synced. It is read back first, and a file that could not be loaded is not written. If only its state is
/// at fault, as after a broken invariant, it is left at the last sound keyframe instead, with the rest ahead of it.
Result<> writeGameFile(const std::filesystem::path& path, const GameFile& file);

enum class Damage : std::uint8_t {
    Refuse,
    LeaveOut, ///< A file with a history gives its town and whatever else can be used, and says what was not.
};

Result<GameFile> readGameFile(const std::filesystem::path& path, Damage damage = Damage::Refuse);

/// Reads the first section alone.
Result<FileSummary> readFileSummary(const std::filesystem::path& path);

/// The version of the program, as files and --version name it.
std::string buildName();

} // namespace steading::history
