#include "game/platform/process_memory.h"

#include "game/platform/read_file.h"

#include <malloc.h>

#include <algorithm>
#include <charconv>
#include <filesystem>
#include <initializer_list>
#include <numeric>
#include <string>
#include <vector>

namespace steading {
namespace {

struct Mapping {
    std::uint64_t start = 0;
    std::uint64_t end = 0;
    std::string_view access; ///< such as "rw-p"
    std::string_view name;
    std::int64_t resident = 0;

    [[nodiscard]] std::uint64_t size() const { return end - start; }
};

/// Takes it off the front.
std::string_view nextField(std::string_view& text, char separator)
{
    const std::string_view field = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(text.find_first_not_of(separator, field.size()), text.size()));
    return field;
}

std::uint64_t leadingNumber(std::string_view text, int base)
{
    std::uint64_t number = 0;
    std::from_chars(text.begin(), text.end(), number, base);
    return number;
}

/// Each is a line "START-END ACCESS OFFSET DEVICE INODE NAME", and then lines "Key: value".
std::vector<Mapping> mappingsIn(std::string_view smaps)
{
    std::vector<Mapping> mappings;
    while (!smaps.empty()) {
        std::string_view line = nextField(smaps, '\n');
        std::string_view first = nextField(line, ' ');
        if (first == "Rss:" && !mappings.empty()) {
            mappings.back().resident = static_cast<std::int64_t>(leadingNumber(line, 10) << 10U);
        } else if (!first.empty() && !first.ends_with(':')) {
            Mapping& mapping = mappings.emplace_back();
            mapping.start = leadingNumber(nextField(first, '-'), 16);
            mapping.end = leadingNumber(first, 16);
            mapping.access = nextField(line, ' ');
            for (int skipped = 0; skipped < 3; ++skipped)
                nextField(line, ' ');
            mapping.name = line;
        }
    }
    return mappings;
}

bool namesAny(std::string_view name, std::initializer_list<std::string_view> parts)
{
    return std::ranges::any_of(parts, [&](std::string_view part) { return name.find(part) != std::string_view::npos; });
}

MemoryUse useOfNamed(std::string_view name, std::string_view programPath)
{
    if (name == "[heap]")
        return MemoryUse::HeapInUse;
    if (name == "[stack]")
        return MemoryUse::Stacks;
    if (!programPath.empty() && name == programPath)
        return MemoryUse::Program;
    if (namesAny(name, {"/dev/dri/", "/dev/nvidia", "/dev/dxg", "/dmabuf", ".gem", "/SYSV", "/memfd:xorg",
                        "/memfd:xshmfence", "/memfd:wayland", "/memfd:mesa"}))
        return MemoryUse::DriverMaps;
    if (namesAny(name, {"_dri.so", "/libLLVM", "/libgallium", "_mesa.so", "/libglapi", "/libdrm", "/libnvidia",
                        "_nvidia.so"}))
        return MemoryUse::DriverCode;
    if (name.ends_with(".so") || namesAny(name, {".so."}))
        return MemoryUse::Libraries;
    return name.starts_with('/') ? MemoryUse::Files : MemoryUse::Other;
}

/// glibc aligns each further thread's arena to its greatest size, and puts a guard under each thread's stack.
MemoryUse useOfAnonymous(const Mapping& mapping, const Mapping& below)
{
    constexpr std::uint64_t arenaSize = 64U << 20U;
    constexpr std::uint64_t greatestGuard = 64U << 10U;
    constexpr std::uint64_t greatestStack = 16U << 20U;
    if (mapping.access.starts_with("r-x"))
        return MemoryUse::DriverCode;
    if (mapping.start % arenaSize == 0)
        return MemoryUse::HeapInUse;
    const bool guarded = below.end == mapping.start && below.access == "---p" && below.size() <= greatestGuard;
    return guarded && mapping.size() <= greatestStack ? MemoryUse::Stacks : MemoryUse::Other;
}

} // namespace

std::int64_t ProcessMemory::resident() const
{
    return std::accumulate(bytes.begin(), bytes.end(), std::int64_t{0});
}

ProcessMemory sortMappings(std::string_view smaps, std::string_view programPath, HeapBytes heap)
{
    using enum MemoryUse;
    ProcessMemory memory;
    Mapping below;
    for (const Mapping& mapping : mappingsIn(smaps)) {
        memory[mapping.name.empty() ? useOfAnonymous(mapping, below) : useOfNamed(mapping.name, programPath)] +=
            mapping.resident;
        below = mapping;
    }
    memory[HeapFree] = std::max<std::int64_t>(memory[HeapInUse] - heap.inArenas, 0);
    // The mapping of a large block looks like any other.
    const std::int64_t largeBlocks = std::min(heap.inOwnMappings, memory[Other]);
    memory[Other] -= largeBlocks;
    memory[HeapInUse] += largeBlocks - memory[HeapFree];
    return memory;
}

Result<ProcessMemory> readProcessMemory()
{
    constexpr std::size_t longestList = 256U << 20U;
    const Result<std::string> smaps = readFile("/proc/self/smaps", longestList);
    if (!smaps)
        return smaps.error();
    const struct mallinfo2 heap = ::mallinfo2();
    std::error_code ignored;
    return sortMappings(*smaps, std::filesystem::read_symlink("/proc/self/exe", ignored).native(),
                        {static_cast<std::int64_t>(heap.uordblks), static_cast<std::int64_t>(heap.hblkhd)});
}

} // namespace steading
