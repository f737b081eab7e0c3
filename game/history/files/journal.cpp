#include "game/history/files/journal.h"

#include "game/base/limits.h"
#include "game/migrations/file_migrations.h"
#include "game/platform/disk_sync.h"
#include "game/platform/read_file.h"
#include "game/platform/writable.h"
#include "game/reflect/encoding/codec.h"
#include "game/reflect/query/words.h"
#include "game/reflect/type_of.h"

#include <fmt/format.h>
#include <xxhash.h>

#include <cstring>

namespace steading::history {

namespace {

namespace fs = std::filesystem;

/// Progress is noted every second, so it goes without the description that an encoded entry carries: it is a place, and
/// then the population.
enum EntryKind : std::uint32_t { Progress, Encoded };

struct EntryHeader {
    std::uint32_t kind = 0;
    std::uint32_t bytes = 0;
    std::uint64_t checksum = 0;
};

std::optional<JournalEntry> takeEntry(reflect::ByteView& rest, std::uint32_t format)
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
    if (header.kind != Progress)
        return migrations::decodeFrom(format, payload, reflect::targetOf(entry)) ? std::optional(entry) : std::nullopt;
    if (payload.size() < sizeof entry.place)
        return std::nullopt;
    std::memcpy(&entry.place, payload.data(), sizeof entry.place);
    if (payload.size() >= sizeof entry.place + sizeof *entry.population)
        std::memcpy(&entry.population.emplace(), &payload[sizeof entry.place], sizeof *entry.population);
    return entry;
}

/// Beside the folder, so that the folder can be moved or removed while the lock is held.
fs::path lockFileOf(fs::path folder)
{
    return folder.concat(".lock");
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

/// For a journal that does not say: the save's own count, or if the playhead has since gone back, the chronicle's.
std::int64_t populationNear(Tick tick, const FileSummary& summary, const fs::path& base)
{
    const auto file = tick < summary.tick ? readGameFile(base) : Error{};
    if (!file)
        return summary.population;
    Chronicle chronicle = file->branch().chronicle;
    cutAfter(chronicle, {tick});
    return chronicle.samples.empty() ? summary.population : chronicle.samples.back().population;
}

} // namespace

Result<JournalWriter> JournalWriter::create(const fs::path& folder)
{
    std::error_code ignored;
    fs::create_directories(folder, ignored);
    // The lock comes first, so that nobody finds the journal without it.
    Result<LockFile> lock = LockFile::take(lockFileOf(folder));
    if (!lock)
        return lock.error();
    const fs::path path = folder / journalFileName;
    std::FILE* file = std::fopen(path.c_str(), "wbe");
    if (file == nullptr)
        return cannotWrite(path);
    return JournalWriter(folder, *std::move(lock), file);
}

bool JournalWriter::noteOrder(const Waypoint& givenAt, const std::optional<Order>& order, std::uint32_t population)
{
    return append(Encoded, reflect::encode(reflect::valueOf(JournalEntry{givenAt, order, !order, population})));
}

bool JournalWriter::noteProgress(const Waypoint& playhead, std::uint32_t population)
{
    reflect::Bytes payload(sizeof playhead + sizeof population);
    std::memcpy(payload.data(), &playhead, sizeof playhead);
    std::memcpy(&payload[sizeof playhead], &population, sizeof population);
    return append(Progress, payload);
}

bool JournalWriter::sync() const
{
    return syncToDisk(m_file.get());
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
    return !isLocked(lockFileOf(journal.parent_path()));
}

Result<Journal> readJournal(const fs::path& path)
{
    const auto bytes = readFile(path.string(), limits::unpackedBytes);
    if (!bytes)
        return bytes.error();
    const std::vector<fs::path> bases = basesIn(path.has_parent_path() ? path.parent_path() : ".");
    if (bases.empty())
        return Error{"%1: %2", path.string(), Message{"the save that it goes on from is not beside it"}};
    const auto base = readContainer(bases.back(), 0);
    if (!base)
        return Error{"%1: %2", bases.back().string(), base.error()};
    Journal journal{bases.back(), {}, static_cast<std::size_t>(*entriesIn(bases.back()))};
    reflect::ByteView rest(reinterpret_cast<const std::uint8_t*>(bytes->data()), bytes->size());
    while (auto entry = takeEntry(rest, base->header.format))
        journal.entries.push_back(std::move(*entry));
    return journal;
}

Result<FileSummary> readJournalSummary(const fs::path& journal)
{
    const auto read = readJournal(journal);
    if (!read)
        return read.error();
    if (std::ranges::none_of(read->entries, [](const JournalEntry& entry) { return entry.order.has_value(); }))
        return Error{"%1: %2", journal.string(), Message{"it holds no order"}};
    auto summary = readFileSummary(read->base);
    // After a power cut the save may be ahead of the entries.
    if (!summary || read->entries.size() <= read->entriesInBase)
        return summary;
    const JournalEntry& last = read->entries.back();
    const Tick tick = last.place.position.tick;
    summary->population = last.population ? *last.population : populationNear(tick, *summary, read->base);
    summary->tick = tick;
    return summary;
}

} // namespace steading::history
