#include "game/history/files/journal.h"

#include "game/base/limits.h"
#include "game/base/text.h"
#include "game/reflect/encoding/codec.h"
#include "game/reflect/query/words.h"
#include "game/reflect/type_of.h"

#include <fmt/format.h>
#include <sys/file.h>
#include <xxhash.h>

#include <cstring>

namespace steading::history {

struct JournalEntry {
    Place place;
    std::optional<Order> order;
};
STEADING_DESCRIBE(JournalEntry, place, order);

namespace {

namespace fs = std::filesystem;

/// Progress is noted every second, so it goes without the description that an encoded order carries.
enum EntryKind : std::uint32_t { Progress, Given };

struct EntryHeader {
    std::uint32_t kind = 0;
    std::uint32_t bytes = 0;
    std::uint64_t checksum = 0;
};

std::optional<JournalEntry> takeEntry(reflect::ByteView& rest)
{
    EntryHeader header;
    if (rest.size() < sizeof header)
        return std::nullopt;
    std::memcpy(&header, rest.data(), sizeof header);
    if (header.bytes > rest.size() - sizeof header)
        return std::nullopt;
    const reflect::ByteView payload = rest.subspan(sizeof header, header.bytes);
    rest = rest.subspan(sizeof header + header.bytes);
    if (XXH3_64bits_withSeed(payload.data(), payload.size(), header.kind) != header.checksum)
        return std::nullopt;

    JournalEntry entry;
    if (header.kind == Progress && payload.size() == sizeof entry.place)
        std::memcpy(&entry.place, payload.data(), sizeof entry.place);
    else if (!reflect::decode(payload, reflect::targetOf(entry)))
        return std::nullopt;
    return entry;
}

/// A save is named after the number of entries that it holds.
std::optional<std::int64_t> entriesIn(const fs::path& file)
{
    return file.extension() == ".steading" ? reflect::parseInteger(file.stem().string()) : std::nullopt;
}

std::vector<fs::path> basesIn(const fs::path& folder)
{
    std::vector<fs::path> bases;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error))
        if (entriesIn(entry->path()) >= 0)
            bases.push_back(entry->path());
    std::ranges::sort(bases, {}, entriesIn);
    return bases;
}

struct Journal {
    fs::path base;
    std::vector<JournalEntry> entries;
};

Result<Journal> readJournal(const fs::path& path)
{
    const auto bytes = readFile(path.string(), limits::unpackedBytes);
    if (!bytes)
        return bytes.error();
    const std::vector<fs::path> bases = basesIn(path.has_parent_path() ? path.parent_path() : ".");
    if (bases.empty())
        return Error{fmt::format("{}: the save that it goes on from is not beside it", path.string())};
    Journal journal{bases.back(), {}};
    reflect::ByteView rest(reinterpret_cast<const std::uint8_t*>(bytes->data()), bytes->size());
    while (auto entry = takeEntry(rest))
        journal.entries.push_back(std::move(*entry));
    return journal;
}

/// Whether the branch passes through a place, or would if it were played on.
bool leadsTo(const Branch& branch, const Place& place)
{
    const Position last = branch.last();
    const bool beyond =
        place.position.orders == last.orders && place.position > last && place.position.tick <= lastTick;
    return beyond ? branch.placeAt(last).lineage == place.lineage : branch.passesThrough(place);
}

bool goTo(History& history, const Place& place)
{
    const std::vector<Branch>& branches = history.record().branches;
    if (!leadsTo(history.branch(), place)) {
        const auto other = std::ranges::find_if(branches, [&](const Branch& one) { return leadsTo(one, place); });
        if (other == branches.end() || !history.switchBranch(other->id))
            return false;
    }
    if (!history.beginSeek(std::min(place.position, history.branch().last())))
        return false;
    history.continueSeek(lastTick.value);
    while (history.now() < place.position.tick)
        history.runTick();
    return true;
}

} // namespace

Result<JournalWriter> JournalWriter::create(const fs::path& folder)
{
    std::error_code ignored;
    fs::create_directories(folder, ignored);
    const fs::path path = folder / journalFileName;
    std::FILE* file = std::fopen(path.c_str(), "wbe");
    if (file == nullptr)
        return Error{fmt::format("{}: cannot write: {}", path.string(), std::generic_category().message(errno))};
    ::flock(::fileno(file), LOCK_EX);
    return JournalWriter(folder, file);
}

bool JournalWriter::noteOrder(const Place& givenAt, const Order& order)
{
    return append(Given, reflect::encode(reflect::valueOf(JournalEntry{givenAt, order})));
}

bool JournalWriter::noteProgress(const Place& playhead)
{
    reflect::Bytes payload(sizeof playhead);
    std::memcpy(payload.data(), &playhead, sizeof playhead);
    return append(Progress, payload);
}

bool JournalWriter::append(std::uint32_t kind, const reflect::Bytes& payload)
{
    const EntryHeader header{kind, static_cast<std::uint32_t>(payload.size()),
                             XXH3_64bits_withSeed(payload.data(), payload.size(), kind)};
    ++m_entries;
    return std::fwrite(&header, sizeof header, 1, m_file.get()) == 1 &&
           std::fwrite(payload.data(), payload.size(), 1, m_file.get()) == 1 && std::fflush(m_file.get()) == 0;
}

fs::path JournalWriter::nextBase() const
{
    return m_folder / fmt::format("{}.steading", m_entries);
}

Result<> writeJournalBase(const fs::path& base, const GameFile& file)
{
    if (auto written = writeGameFile(base, file); !written)
        return written;
    for (const fs::path& older : basesIn(base.parent_path()))
        if (std::error_code ignored; entriesIn(older) < entriesIn(base))
            fs::remove(older, ignored);
    return {};
}

bool isAbandoned(const fs::path& journal)
{
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(journal.c_str(), "rbe"), &std::fclose);
    return file && ::flock(::fileno(file.get()), LOCK_SH | LOCK_NB) == 0;
}

Result<FileSummary> readJournalSummary(const fs::path& journal)
{
    const auto read = readJournal(journal);
    if (!read)
        return read.error();
    if (std::ranges::none_of(read->entries, [](const JournalEntry& entry) { return entry.order.has_value(); }))
        return Error{fmt::format("{}: it holds no order", journal.string())};
    auto summary = readFileSummary(read->base);
    if (summary)
        summary->tick = read->entries.back().place.position.tick;
    return summary;
}

Result<History> recoverJournal(const fs::path& journal, std::size_t keyframeBytes)
{
    const auto read = readJournal(journal);
    auto file = read ? readGameFile(read->base) : read.error();
    if (!file)
        return file.error();
    History history(std::move(*file), keyframeBytes);
    const std::vector<JournalEntry>& entries = read->entries;
    for (auto index = static_cast<std::size_t>(*entriesIn(read->base)); index < entries.size(); ++index) {
        const auto& [place, order] = entries[index];
        // Of the playhead's wanderings, only those that made a branch longer matter, and the last.
        const bool matters = order || index + 1 == entries.size() || !history.branch().passesThrough(place);
        if (matters && goTo(history, place) && order)
            std::ignore = history.give(order->action, order->author);
    }
    return history;
}

} // namespace steading::history
