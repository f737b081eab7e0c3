// For each table a frame holds the size of a row and of the table, and then its pages in groups. A group is each
// page's `PageForm`, and then the pages that changed, by byte plane: all first bytes of their rows, all second bytes,
// and so on. Less the base's, a field that stays as it was, or moves alike in every row, so becomes one long run.
#include "game/history/keyframes/snapshot_delta.h"

#include "game/history/files/compression.h"

namespace steading::history {
namespace {

using reflect::PagedTable;

constexpr std::size_t pagesInAGroup = 256;
constexpr std::size_t usualFrameBytes = pagesInAGroup * PagedTable::usualPageBytes;

/// A page stands alone if it owes nothing to its base, like a page of routes, whose difference would hold two walks.
enum PageForm : std::uint8_t { Unchanged, LessItsBase, Alone };

/// Where the rows of one page lie among the planes of its group.
template <class Byte>
struct PlaneWindow {
    Byte* first = nullptr;
    std::size_t planeBytes = 0;
    std::size_t rowBytes = 0;
};

/// A base's page counts as zeros where it is missing or short.
ByteView paddedTo(std::size_t size, ByteView page, Bytes& room)
{
    if (page.size() >= size)
        return page;
    room.assign(page.begin(), page.end());
    room.resize(size);
    return room;
}

/// Of the two forms of a changed page, the one whose planes have fewer runs.
PageForm formOf(ByteView page, ByteView base, std::size_t rowBytes)
{
    int runsSaved = 0;
    for (std::size_t at = rowBytes; at < page.size(); ++at) {
        const auto step = static_cast<std::uint8_t>(page[at] - page[at - rowBytes]);
        const auto stepInBase = static_cast<std::uint8_t>(base[at] - base[at - rowBytes]);
        runsSaved += static_cast<int>(step != 0) - static_cast<int>(step != stepInBase);
    }
    return runsSaved < 0 ? Alone : LessItsBase;
}

void subtract(ByteView page, ByteView base, PlaneWindow<std::uint8_t> planes)
{
    for (std::size_t plane = 0; plane < planes.rowBytes; ++plane) {
        std::uint8_t* difference = planes.first + (plane * planes.planeBytes);
        for (std::size_t at = plane; at < page.size(); at += planes.rowBytes)
            *difference++ = static_cast<std::uint8_t>(page[at] - base[at]);
    }
}

void add(PlaneWindow<const std::uint8_t> planes, ByteView base, std::span<std::uint8_t> page)
{
    for (std::size_t plane = 0; plane < planes.rowBytes; ++plane) {
        const std::uint8_t* difference = planes.first + (plane * planes.planeBytes);
        for (std::size_t at = plane; at < page.size(); at += planes.rowBytes)
            page[at] = static_cast<std::uint8_t>(base[at] + *difference++);
    }
}

void writeGroup(Bytes& out, const PagedTable& table, const PagedTable& base, std::size_t first)
{
    std::vector<std::pair<ByteView, ByteView>> changed; // each with what is taken from it
    std::size_t bytes = 0;
    Bytes padded;
    for (std::size_t index = first; index < std::min(first + pagesInAGroup, table.pages.size()); ++index) {
        const ByteView page = table.page(index);
        const ByteView before = base.page(index);
        if (reflect::sameBytes(page, before)) {
            out.push_back(Unchanged);
            continue;
        }
        out.push_back(formOf(page, paddedTo(page.size(), before, padded), table.rowBytes));
        changed.emplace_back(page, out.back() == Alone ? ByteView() : before);
        bytes += page.size();
    }
    out.resize(out.size() + bytes);
    PlaneWindow<std::uint8_t> planes{out.data() + out.size() - bytes, bytes / table.rowBytes, table.rowBytes};
    for (const auto& [page, before] : changed) {
        subtract(page, paddedTo(page.size(), before, padded), planes);
        planes.first += page.size() / table.rowBytes;
    }
}

/// Appends pages to a table that is to have `tableBytes` in the end.
void readGroup(reflect::ByteReader& in, PagedTable& table, std::size_t tableBytes, const PagedTable& base)
{
    const std::size_t pageBytes = table.pageBytes();
    const std::size_t groupBytes = std::min(tableBytes - table.bytes, pagesInAGroup * pageBytes);
    const ByteView forms = in.take((groupBytes + pageBytes - 1) / pageBytes);
    const auto sizeOf = [&](std::size_t index) { return std::min(pageBytes, groupBytes - (index * pageBytes)); };
    std::size_t bytes = 0;
    for (std::size_t index = 0; index < forms.size(); ++index)
        bytes += forms[index] != Unchanged ? sizeOf(index) : 0;

    PlaneWindow<const std::uint8_t> planes{in.take(bytes).data(), bytes / table.rowBytes, table.rowBytes};
    Bytes padded;
    Bytes page;
    for (std::size_t index = 0; index < forms.size(); ++index) {
        const ByteView before = base.page(table.pages.size());
        if (forms[index] == Unchanged) {
            table.append(before, base);
            continue;
        }
        page.resize(sizeOf(index));
        add(planes, paddedTo(page.size(), forms[index] == Alone ? ByteView() : before, padded), page);
        planes.first += page.size() / table.rowBytes;
        table.append(page, {});
    }
}

/// A frame ends only between groups and tables.
class FrameReader {
public:
    explicit FrameReader(std::span<const Bytes> frames) : m_frames(frames) {}

    bool atEnd() const { return m_in.remaining() == 0 && m_frames.empty(); }

    reflect::ByteReader& next()
    {
        if (m_in.remaining() == 0) {
            m_frame = *decompress(m_frames.front());
            m_frames = m_frames.subspan(1);
            m_in = reflect::ByteReader(m_frame);
        }
        return m_in;
    }

private:
    std::span<const Bytes> m_frames;
    Bytes m_frame;
    reflect::ByteReader m_in{{}};
};

} // namespace

SnapshotDelta::SnapshotDelta(const reflect::Snapshot& snapshot, std::shared_ptr<const SnapshotDelta> base,
                             const reflect::Snapshot& unpackedBase)
    : m_base(std::move(base))
{
    Bytes frame;
    for (std::size_t index = 0; index < snapshot.tables.size(); ++index) {
        const PagedTable& table = snapshot.tables[index];
        reflect::writeNumber(frame, table.rowBytes);
        reflect::writeNumber(frame, table.bytes);
        for (std::size_t first = 0; first < table.pages.size(); first += pagesInAGroup) {
            writeGroup(frame, table, unpackedBase.table(index), first);
            if (frame.size() >= usualFrameBytes) {
                m_frames.push_back(compressQuickly(frame));
                frame.clear();
            }
        }
    }
    if (!frame.empty())
        m_frames.push_back(compressQuickly(frame));
}

reflect::Snapshot SnapshotDelta::unpack() const
{
    reflect::Snapshot snapshot = m_base ? m_base->unpack() : reflect::Snapshot();
    FrameReader frames(m_frames);
    for (std::size_t index = 0; !frames.atEnd(); ++index) {
        PagedTable table{.rowBytes = frames.next().number()};
        for (const std::size_t bytes = frames.next().number(); table.bytes < bytes;)
            readGroup(frames.next(), table, bytes, snapshot.table(index));
        snapshot.tables.resize(std::max(snapshot.tables.size(), index + 1));
        snapshot.tables[index] = std::move(table);
    }
    return snapshot;
}

std::size_t SnapshotDelta::bytes() const
{
    std::size_t bytes = sizeof *this + (m_frames.size() * sizeof(Bytes));
    for (const Bytes& frame : m_frames)
        bytes += frame.size();
    return bytes;
}

} // namespace steading::history
