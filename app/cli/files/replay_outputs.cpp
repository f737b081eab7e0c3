#include "app/cli/files/replay_outputs.h"

#include "game/analysis/shrinking/run_script.h"
#include "game/base/limits.h"
#include "game/history/state_reader.h"
#include "game/platform/atomic_write.h"
#include "game/platform/read_file.h"
#include "game/play/files/file_plan.h"
#include "game/play/files/output_kind.h"

#include <fmt/format.h>

namespace steading::cli {
namespace {

/// Whether it is what the same command has written before.
bool holdsOnlyTheStart(const std::string& save, const history::GameFile& input, Tick from)
{
    const auto old = history::readGameFile(save);
    if (!old || !old->keyframes.empty() || !old->thumbnail.empty() || old->state.tick != from)
        return false;
    auto playback = history::Playback::open(input.wholeBranch());
    return playback && playback->runTo(from) &&
           history::stateHash(playback->world().state) == history::stateHash(old->state);
}

Result<> addStartSave(play::FilePlan& plan, const ReplayFiles& files, const history::GameFile& input, Tick from)
{
    const std::string save = analysis::startSaveOf(files.script);
    if (auto added = plan.addOutput({save, "the script's start"}); !added)
        return added;
    if (play::holdsAnything(save) && !holdsOnlyTheStart(save, input, from))
        return Error{"%1: the script's start would write over it, and it holds something else; remove it, or give the "
                     "script another name",
                     save};
    return {};
}

} // namespace

Result<> checkReplayOutputs(const ReplayFiles& files, ReplayOperation operation, const history::GameFile& input,
                            history::Position from)
{
    const bool needsStartSave = !files.script.empty() && (from != history::Position{input.record.first, 0} ||
                                                          !analysis::canFound(input.record.origin));
    const bool goesBack = operation == ReplayOperation::Trim ||
                          (operation == ReplayOperation::Shrink && !files.out.empty()) || needsStartSave;
    if (goesBack && input.record.terms.noRewind)
        return Error{
            "%1: this game is played without rewinding, and a file of an earlier tick would be a way round that",
            files.file};

    play::FilePlan plan;
    plan.addInput({files.file, "the command"});
    const bool inPlace = operation == ReplayOperation::Renew && sameFile(files.out, files.file);
    if (auto added = inPlace ? checkWritable(files.out) : plan.addOutput({files.out, "--out"}); !added)
        return added;
    if (auto added = plan.addOutput({files.script, "--script"}); !added)
        return added;
    return needsStartSave ? addStartSave(plan, files, input, from.tick) : Result<>();
}

Result<> keepReplaced(const std::string& file)
{
    std::filesystem::path copy = file + ".old";
    std::error_code error;
    if (std::filesystem::exists(std::filesystem::symlink_status(copy, error)))
        copy = play::freeNameBeside(copy);
    const auto bytes = readFile(file, limits::gameFileBytes);
    if (auto kept = bytes ? writeAtomically(copy, *bytes) : bytes.error(); !kept)
        return kept;
    std::puts(fmt::format("The game has come out otherwise, so the old file is kept as {}", copy.string()).c_str());
    return {};
}

} // namespace steading::cli
