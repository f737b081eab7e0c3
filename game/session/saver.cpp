#include "game/session/saver.h"

#include "game/base/caught.h"
#include "game/history/files/journal.h"
#include "game/play/files/home_path.h"
#include "game/play/files/save_slots.h"
#include "game/profile/recorder.h"
#include "game/reflect/encoding/codec.h"
#include "game/reflect/type_of.h"

namespace steading::session {
namespace {

namespace fs = std::filesystem;
using protocol::SaveSlot;

struct Destination {
    SaveSlot slot = SaveSlot::Named;
    fs::path file; ///< Unless the slot chooses it.
    fs::path folder;
    std::vector<fs::path> protectedFiles;
};

Result<fs::path> write(const history::GameFile& file, const Destination& to)
{
    fs::path path = to.file;
    if (to.slot == SaveSlot::Quick || to.slot == SaveSlot::Auto) {
        // If this fails, so does the write, with a better message.
        std::error_code ignored;
        fs::create_directories(to.folder, ignored);
        path = play::claimSlot(to.folder, to.slot, {file.record.terms.town, townNameOf(file.state)}, to.protectedFiles);
    }
    if (play::isAmong(path, to.protectedFiles))
        return Error{"%1: only a part of it could be opened, so it is not written over", path.string()};
    if (const auto written = history::writeGameFile(path, file); !written)
        return written.error();
    return path;
}

/// A replay names the heightmap and the mod that it was founded with.
void removeHomePaths(history::GameFile& file)
{
    file.record.origin = play::withoutHome(std::move(file.record.origin));
    auto rules = std::make_shared<Rules>(*file.rules);
    for (RuleText& source : rules->sources)
        source.path = play::withoutHome(std::move(source.path));
    file.rules = std::move(rules);
    for (history::Epoch& epoch : file.record.epochs)
        for (RuleText& source : epoch.rules)
            source.path = play::withoutHome(std::move(source.path));
}

Result<fs::path> outcomeOf(const std::shared_future<Result<fs::path>>& written)
{
    const auto outcome = caught([&]() -> Result<const Result<fs::path>*> { return &written.get(); });
    return outcome ? **outcome : Error{"the town could not be saved: %1", outcome.error()};
}

} // namespace

std::string townNameOf(const State& state)
{
    return state.names.empty() ? std::string() : state.names.front();
}

std::optional<protocol::ProblemReport> reportIn(reflect::ByteView bytes)
{
    protocol::ProblemReport report;
    return reflect::decode(bytes, reflect::targetOf(report)) ? std::optional(std::move(report)) : std::nullopt;
}

Saver::Contents Saver::Contents::of(const history::History& history)
{
    Contents contents;
    const auto add = [&](std::uint64_t number) { contents.digest = scramble(contents.digest + number + 1); };
    for (const history::BranchOutline& branch : history.branches()) {
        add(branch.last.tick.value);
        add(branch.lineage);
        add(std::hash<std::string>()(branch.name));
    }
    for (const history::Bookmark& bookmark : history.record().bookmarks)
        add(bookmark.tick.value + std::hash<std::string>()(bookmark.name));
    return contents;
}

void Saver::startAfresh(const history::History& history, const std::string& file)
{
    for (Write& pending : m_writes)
        pending.contents.reset();
    // A game that was recovered after a crash is in no save.
    m_saved = file.ends_with(history::journalFileName) ? Contents{} : Contents::of(history);
    m_file = file;
    m_origin = file;
}

void Saver::save(const history::History& history, protocol::SaveGame request, const Reply& reply)
{
    using history::Extent;
    const Extent ofAReplay = request.report ? Extent::Moment : Extent::Branch;
    history::GameFile file = history.toFile(request.slot == SaveSlot::Replay ? ofAReplay : Extent::AllBranches);
    if (request.report) {
        file.report = reflect::encode(reflect::valueOf(*request.report));
        removeHomePaths(file);
    }
    file.thumbnail = std::move(request.thumbnail);
    auto job = [file = std::move(file), to = Destination{request.slot, request.file, m_folder, m_protected},
                before = busy() ? m_writes.back().written : decltype(Write::written)(),
                recording = profile::currentRecording()]() mutable {
        if (before.valid())
            std::exchange(before, {}).wait();
        const profile::BackgroundTask task(recording, "saving");
        // Moved here, its megabytes are freed on this thread too.
        const history::GameFile own = std::move(file);
        return write(own, to);
    };
    m_writes.push_back({request.slot, Contents::of(history), std::async(std::launch::async, std::move(job)), reply});
}

Result<fs::path> Saver::rescue(const history::History& history) const
{
    return caught([&] {
        return write(history.toFile(history::Extent::AllBranches),
                     {.file = play::rescuePath(m_folder, townNameOf(history.world().state))});
    });
}

void Saver::collect()
{
    for (; busy() && m_writes.front().written.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
         m_writes.pop_front()) {
        const auto& [slot, contents, written, reply] = m_writes.front();
        const Result<fs::path> path = outcomeOf(written);
        if (!path) {
            reply.fail(path.error());
            continue;
        }
        if (contents && (slot == SaveSlot::Named || slot == SaveSlot::Quick))
            m_saved = *contents;
        if (contents && slot == SaveSlot::Named)
            m_file = path->string();
        reply.answer(protocol::GameSaved{slot, path->string()});
    }
}

void Saver::waitForAll()
{
    if (busy())
        m_writes.back().written.wait();
    collect();
}

std::optional<fs::path> Saver::quickSaveOf(const history::History& history) const
{
    if (auto own = play::findQuickSave(m_folder, history.terms().town))
        return own;
    return play::slotOf(m_origin) == SaveSlot::Quick ? std::optional<fs::path>(m_origin) : std::nullopt;
}

} // namespace steading::session
