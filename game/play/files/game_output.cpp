#include "game/play/files/game_output.h"

#include "game/platform/file_identity.h"
#include "game/play/files/output_kind.h"

#include <algorithm>

namespace steading::play {
namespace {

/// Files of release 1 have no id.
bool isTheTownOf(const Game& game, const std::string& file, const history::GameFile& old)
{
    const auto summary = history::readFileSummary(file);
    return summary && (!summary->terms.town || summary->terms.town == game.history().terms().town) &&
           old.state.groundDigest == game.world().state.groundDigest;
}

/// For a game that has come by way of another file, such as a quick save.
bool holdsThePastOf(const Game& game, const history::GameFile& old)
{
    if (old.keyframes.empty())
        return game.now() >= old.state.tick;
    const history::Record& record = game.history().record();
    const auto isKept = [&](const history::StoredBranch& branch) {
        return game.history().isOnABranch(old.tree.endOf(branch));
    };
    const auto hasBookmark = [&](const history::Bookmark& one) {
        return std::ranges::count(record.bookmarks, one) > 0;
    };
    return record.first <= old.record.first && std::ranges::all_of(old.record.bookmarks, hasBookmark) &&
           std::ranges::all_of(old.tree.branches, isKept);
}

} // namespace

Result<history::GameFile> contentsFor(const std::string& file, const Game& game, history::Extent extent,
                                      std::span<const std::string> loaded)
{
    const auto isTheFile = [&](const std::string& other) { return sameFile(file, other); };
    const bool isOrigin = isTheFile(game.origin());
    if (!holdsAnything(file) || (!isOrigin && std::ranges::none_of(loaded, isTheFile)))
        return game.history().toFile(extent);

    if (const auto whole = checkWasReadWhole(game); isOrigin && !whole)
        return whole.error();
    auto old = history::readGameFile(file);
    if (!old)
        return old.error();
    if (!isTheTownOf(game, file, *old) || (!isOrigin && !holdsThePastOf(game, *old)))
        return Error{"%1: it holds another game than the one being played, so it is left as it is", file};
    history::GameFile contents = game.history().toFile(history::Extent::AllBranches);
    contents.kind = old->kind;
    contents.thumbnail = std::move(old->thumbnail);
    contents.profile = std::move(old->profile);
    contents.report = std::move(old->report);
    return contents;
}

Result<> checkWasReadWhole(const Game& game)
{
    if (game.openedInPart())
        return Error{"%1: a part of it could not be read, and writing over it would lose that part", game.origin()};
    return {};
}

} // namespace steading::play
