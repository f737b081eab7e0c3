#include "game/runtime/session/saver.h"

#include "game/history/files/journal.h"
#include "game/profile/recorder.h"
#include "game/reflect/encoding/codec.h"
#include "game/reflect/type_of.h"
#include "game/runtime/saves_folder.h"

namespace steading::runtime {
namespace {

namespace fs = std::filesystem;
using protocol::SaveSlot;

Result<fs::path> write(const history::GameFile& file, SaveSlot slot, fs::path path, const fs::path& folder)
{
    if (slot == SaveSlot::Quick || slot == SaveSlot::Auto) {
        // If this fails, so does the write, with a better message.
        std::error_code ignored;
        fs::create_directories(folder, ignored);
        path = (slot == SaveSlot::Quick ? quickSavePath : nextAutosavePath)(folder, townNameOf(file.state));
    }
    if (const auto written = history::writeGameFile(path, file); !written)
        return written.error();
    return path;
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
    for (const history::Branch& branch : history.record().branches) {
        add(branch.end.value);
        add(branch.placeAt(branch.last()).lineage);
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
}

void Saver::save(const history::History& history, protocol::SaveGame request)
{
    using history::Extent;
    const Extent ofAReplay = request.report ? Extent::Moment : Extent::Branch;
    history::GameFile file = history.toFile(request.slot == SaveSlot::Replay ? ofAReplay : Extent::AllBranches);
    if (request.report)
        file.report = reflect::encode(reflect::valueOf(*request.report));
    file.thumbnail = std::move(request.thumbnail);
    auto job = [file = std::move(file), slot = request.slot, path = std::move(request.file), folder = m_folder,
                before = busy() ? m_writes.back().written : decltype(Write::written)(),
                recording = profile::currentRecording()]() mutable {
        if (before.valid())
            std::exchange(before, {}).wait();
        const profile::BackgroundTask task(recording, "saving");
        // Moved here, its megabytes are freed on this thread too.
        const history::GameFile own = std::move(file);
        return write(own, slot, path, folder);
    };
    m_writes.push_back({request.slot, Contents::of(history), std::async(std::launch::async, std::move(job))});
}

void Saver::collect()
{
    for (; busy() && m_writes.front().written.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
         m_writes.pop_front()) {
        const auto& [slot, contents, written] = m_writes.front();
        const Result<fs::path>& path = written.get();
        if (!path) {
            m_outbox->post(protocol::Failure{path.error().message});
            continue;
        }
        if (contents && (slot == SaveSlot::Named || slot == SaveSlot::Quick))
            m_saved = *contents;
        if (contents && slot == SaveSlot::Named)
            m_file = path->string();
        m_outbox->post(protocol::GameSaved{slot, path->string()});
    }
}

void Saver::waitForAll()
{
    if (busy())
        m_writes.back().written.wait();
    collect();
}

fs::path Saver::quickSaveOf(const World& world) const
{
    return quickSavePath(m_folder, townNameOf(world.state));
}

} // namespace steading::runtime
