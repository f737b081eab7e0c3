// A copy of any described value, cut into pages, that shares with an earlier copy every page which has not changed.
// It is laid out as this build's structs are, so it is for memory alone: files use encoding/codec.h.
#pragma once

#include "game/reflect/type.h"

#include <algorithm>
#include <memory>
#include <span>

namespace steading::reflect {

/// Rows of one flat type. A page holds whole rows, and is never written to once it is made.
struct PagedTable {
    using Page = std::shared_ptr<const std::uint8_t[]>; // NOLINT(*-avoid-c-arrays): one allocation, of any length

    static constexpr std::size_t usualPageBytes = 4096;

    std::size_t rowBytes = 1;
    std::size_t bytes = 0;
    std::vector<Page> pages;

    /// Of every page but the last.
    std::size_t pageBytes() const { return std::max<std::size_t>(usualPageBytes / rowBytes, 1) * rowBytes; }

    /// Empty beyond the last.
    std::span<const std::uint8_t> page(std::size_t index) const;

    /// The page of `earlier` at the same place is shared if it has these contents, and otherwise they are copied.
    void append(std::span<const std::uint8_t> contents, const PagedTable& earlier);
};

/// At once for a page that is shared.
bool sameBytes(std::span<const std::uint8_t> one, std::span<const std::uint8_t> other);

/// One table for each flat part of the type, and one for the lengths of each list, so that a list which grows moves
/// nothing else. Snapshots of one type have the same tables in the same order.
struct Snapshot {
    std::vector<PagedTable> tables;

    /// An empty one beyond the last, so that an empty snapshot can stand for "no earlier one".
    const PagedTable& table(std::size_t index) const;
};

Snapshot snapshotOf(Value value, const Snapshot& earlier = {});

/// The target must be of the snapshot's type. It may hold any value, whose lists are reused where their lengths fit.
void restore(const Snapshot& snapshot, Target target);

/// The memory that a snapshot takes, less the pages that it shares with the other.
std::size_t bytesBeyond(const Snapshot& snapshot, const Snapshot& other = {});

} // namespace steading::reflect
