#include "game/reflect/snapshot.h"

#include <cstring>

namespace steading::reflect {
namespace {

using PageView = std::span<const std::uint8_t>;

/// Values of one type that lie side by side.
struct Adjacent {
    const std::uint8_t* first = nullptr;
    std::size_t count = 0;
};

/// All the values that one path through a type leads to, such as every entry of every building's stock.
struct PathValues {
    const Type* type = nullptr;
    std::vector<Adjacent> runs;

    void add(const void* first, std::size_t count) { runs.push_back({static_cast<const std::uint8_t*>(first), count}); }

    template <class Visit>
    void forEach(const Visit& visit) const
    {
        for (const Adjacent& run : runs)
            for (std::size_t index = 0; index < run.count; ++index)
                visit(Value{type, run.first + (index * type->size)});
    }
};

PathValues fieldOf(const PathValues& structs, const Field& field)
{
    PathValues members{field.type};
    structs.forEach([&](Value one) { members.add(one.bytes() + field.offset, 1); });
    return members;
}

PathValues alternativeOf(const PathValues& variants, std::size_t which)
{
    PathValues held{variants.type->fields[which].type};
    variants.forEach([&](Value one) {
        if (one.count() == which)
            held.add(one.alternative().address, 1);
    });
    return held;
}

PathValues elementsOf(const PathValues& sequences)
{
    PathValues elements{sequences.type->element};
    sequences.forEach([&](Value one) {
        if (const std::size_t count = one.count(); count > 0)
            elements.add(one.type->data(one.address), count);
    });
    return elements;
}

/// Calls `rows` or `counts` once for each table. Counts come before what they count, so a reader can make room.
template <class Copier>
void walkTables(const PathValues& values, Copier& copier)
{
    const Type& type = *values.type;
    if (type.flat) {
        copier.rows(values);
    } else if (type.shape == Shape::Struct) {
        for (const Field& field : type.fields)
            walkTables(fieldOf(values, field), copier);
    } else if (type.shape == Shape::Variant) {
        copier.counts(values);
        for (std::size_t which = 0; which < type.fields.size(); ++which)
            walkTables(alternativeOf(values, which), copier);
    } else {
        copier.counts(values);
        walkTables(elementsOf(values), copier);
    }
}

template <class Copier>
void walkTables(Value root, Copier& copier)
{
    PathValues values{root.type};
    values.add(root.address, 1);
    walkTables(values, copier);
}

using StoredCount = std::uint32_t;

class SnapshotWriter {
public:
    explicit SnapshotWriter(const Snapshot& earlier) : m_earlier(&earlier) {}

    void rows(const PathValues& values) { addTable(values.type->size, values.runs); }

    void counts(const PathValues& values)
    {
        std::vector<StoredCount> all;
        values.forEach([&](Value one) { all.push_back(static_cast<StoredCount>(one.count())); });
        const Adjacent run{reinterpret_cast<const std::uint8_t*>(all.data()), all.size()};
        addTable(sizeof(StoredCount), {&run, 1});
    }

    Snapshot finish() && { return std::move(m_snapshot); }

private:
    void addTable(std::size_t rowBytes, std::span<const Adjacent> runs)
    {
        const PagedTable& earlier = m_earlier->table(m_snapshot.tables.size());
        PagedTable table{rowBytes};
        table.pages.reserve(earlier.pages.size());
        const std::size_t pageBytes = table.pageBytes();
        for (const Adjacent& run : runs) {
            for (PageView rest(run.first, run.count * rowBytes); !rest.empty();) {
                const PageView part = rest.first(std::min(rest.size(), pageBytes - m_gathered.size()));
                rest = rest.subspan(part.size());
                // A whole page is compared where it lies.
                if (part.size() == pageBytes) {
                    table.append(part, earlier);
                    continue;
                }
                m_gathered.insert(m_gathered.end(), part.begin(), part.end());
                if (m_gathered.size() == pageBytes)
                    appendGathered(table, earlier);
            }
        }
        if (!m_gathered.empty())
            appendGathered(table, earlier);
        m_snapshot.tables.push_back(std::move(table));
    }

    void appendGathered(PagedTable& table, const PagedTable& earlier)
    {
        table.append(m_gathered, earlier);
        m_gathered.clear();
    }

    const Snapshot* m_earlier;
    Snapshot m_snapshot;
    std::vector<std::uint8_t> m_gathered; ///< The start of a page whose rows lie apart.
};

/// Writes through the addresses of the walk, which all lie in a target.
class SnapshotReader {
public:
    explicit SnapshotReader(const Snapshot& snapshot) : m_nextTable(snapshot.tables.data()) {}

    void rows(const PathValues& values)
    {
        beginTable();
        for (const Adjacent& run : values.runs)
            read(const_cast<std::uint8_t*>(run.first), run.count * values.type->size);
    }

    void counts(const PathValues& values)
    {
        beginTable();
        values.forEach([&](Value one) {
            StoredCount count = 0;
            read(reinterpret_cast<std::uint8_t*>(&count), sizeof count);
            if (count != one.count())
                one.type->reset(const_cast<void*>(one.address), count);
        });
    }

private:
    void beginTable()
    {
        m_table = m_nextTable++;
        m_nextPage = 0;
    }

    void read(std::uint8_t* into, std::size_t bytes)
    {
        while (bytes > 0) {
            if (m_unread.empty())
                m_unread = m_table->page(m_nextPage++);
            const std::size_t part = std::min(bytes, m_unread.size());
            std::memcpy(into, m_unread.data(), part);
            m_unread = m_unread.subspan(part);
            into += part;
            bytes -= part;
        }
    }

    const PagedTable* m_nextTable;
    const PagedTable* m_table = nullptr;
    std::size_t m_nextPage = 0;
    PageView m_unread;
};

} // namespace

bool sameBytes(PageView one, PageView other)
{
    return one.size() == other.size() &&
           (one.data() == other.data() || std::memcmp(one.data(), other.data(), one.size()) == 0);
}

PageView PagedTable::page(std::size_t index) const
{
    if (index >= pages.size())
        return {};
    return {pages[index].get(), std::min(pageBytes(), bytes - (index * pageBytes()))};
}

void PagedTable::append(PageView contents, const PagedTable& earlier)
{
    const PageView before = earlier.page(pages.size());
    if (sameBytes(before, contents)) {
        pages.push_back(earlier.pages[pages.size()]);
    } else {
        auto copy = std::make_shared_for_overwrite<std::uint8_t[]>(contents.size()); // NOLINT(*-avoid-c-arrays)
        std::memcpy(copy.get(), contents.data(), contents.size());
        pages.emplace_back(std::move(copy));
    }
    bytes += contents.size();
}

const PagedTable& Snapshot::table(std::size_t index) const
{
    static const PagedTable none;
    return index < tables.size() ? tables[index] : none;
}

Snapshot snapshotOf(Value value, const Snapshot& earlier)
{
    SnapshotWriter writer(earlier);
    walkTables(value, writer);
    return std::move(writer).finish();
}

void restore(const Snapshot& snapshot, Target target)
{
    SnapshotReader reader(snapshot);
    walkTables(target.value(), reader);
}

std::size_t bytesBeyond(const Snapshot& snapshot, const Snapshot& other)
{
    std::size_t bytes = 0;
    for (std::size_t index = 0; index < snapshot.tables.size(); ++index) {
        const PagedTable& table = snapshot.tables[index];
        const std::vector<PagedTable::Page>& others = other.table(index).pages;
        bytes += sizeof table + (table.pages.size() * sizeof(PagedTable::Page));
        for (std::size_t page = 0; page < table.pages.size(); ++page)
            if (page >= others.size() || table.pages[page] != others[page])
                bytes += table.page(page).size();
    }
    return bytes;
}

} // namespace steading::reflect
