#include "game/play/files/inputs.h"

#include "game/base/text.h"
#include "game/history/files/journal.h"

namespace steading::play {
namespace {

namespace fs = std::filesystem;

void addInputsIn(FilePlan& plan, const NamedFile& folder, std::string_view extension)
{
    std::error_code error;
    for (fs::directory_iterator entry(folder.path, error), end; !error && entry != end; entry.increment(error))
        if (lowerCase(entry->path().extension().string()) == extension)
            plan.addInput({entry->path(), folder.by});
}

} // namespace

bool isJournalName(std::string_view file)
{
    return file.ends_with(history::journalFileName);
}

void addGameInput(FilePlan& plan, const NamedFile& game)
{
    plan.addInput(game);
    if (isJournalName(game.path))
        addInputsIn(plan, {fs::path(game.path).replace_filename("."), game.by}, ".steading");
}

void addStartInputs(FilePlan& plan, const protocol::StartOptions& start)
{
    plan.addInput({start.heightmap, "--heightmap"});
    addInputsIn(plan, {start.rulesFolder, "--rules"}, ".toml");
}

} // namespace steading::play
