#include "game/profile_files/memory_account.h"

#include "game/profile/memory/software_renderer.h"

#include <array>
#include <string_view>
#include <utility>

namespace steading::profile {
namespace {

struct UseWords {
    std::string_view key;
    MessageKey title;
    MessageKey about;
};

/// In the order of MemoryUse.
constexpr std::array<UseWords, ProcessMemory::uses> useWords{{
    {"heap_rest", MessageKey{"Rest of the heap"},
     MessageKey{"Allocated, and in no named part: Qt's, the graphics driver's and the game's"}},
    {"heap_free", MessageKey{"Free heap"}, MessageKey{"Freed, but kept by the allocator"}},
    {"stacks", MessageKey{"Stacks"}, MessageKey{"Of every thread"}},
    {"program", MessageKey{"Program"}, MessageKey{"Its code, and the data that is built into it"}},
    {"libraries", MessageKey{"Libraries"}, MessageKey{"Mostly shared with other programs"}},
    {"driver_code", MessageKey{"Graphics driver's code"},
     MessageKey{"Its libraries, and the shaders that it has compiled for the processor"}},
    {"driver_maps", MessageKey{"Graphics driver's maps"}, MessageKey{"Shared with the graphics device or the display"}},
    {"files", MessageKey{"Mapped files"}, MessageKey{"Fonts, locales and caches"}},
    {"other", MessageKey{"Other maps"}, MessageKey{"The variables of libraries, and what they map for themselves"}},
}};

} // namespace

std::int64_t MemoryAccount::total() const
{
    std::int64_t bytes = 0;
    for (const MemoryLine& line : lines) {
        bytes += line.bytes;
    }
    return bytes;
}

MemoryAccount namedMemoryOf(const Profile& profile)
{
    MemoryAccount account;
    for (const auto& [part, bytes] : profile.memoryBytes) {
        const bool onDevice = part == "graphics" && !isSoftwareRenderer(profile.machine.gpu);
        (onDevice ? account.onDevice : account.lines).push_back({part, bytes});
    }
    account.lines.push_back({"profile", bytesHeld(profile)});
    return account;
}

MemoryAccount namedMemoryOf(const Recording& recording, const RecordingLimits& limits)
{
    return recording.read([&](const Profile& profile) {
        MemoryAccount account = namedMemoryOf(profile);
        const auto room = static_cast<std::int64_t>(limits.bytesSetAside() - profile.zones.size() * sizeof(ZoneRun));
        account.lines.push_back({"profile_spare", std::max<std::int64_t>(room - bytesHeld(profile.updates), 0),
                                 Message{"Room for the profile"},
                                 Message{"What the profiler has set aside and not filled yet"}});
        return account;
    });
}

MemoryAccount withTheRest(MemoryAccount named, const ProcessMemory& process)
{
    ProcessMemory rest = process;
    rest[MemoryUse::HeapInUse] -= named.total();
    if (std::int64_t& heap = rest[MemoryUse::HeapInUse]; heap < 0) {
        named.lines.push_back({"not_resident", std::exchange(heap, 0), Message{"Named, but not resident"},
                               Message{"Not touched yet, or swapped out"}});
    }
    for (std::size_t use = 0; use < useWords.size(); ++use) {
        const UseWords& words = useWords.at(use);
        named.lines.push_back({std::string(words.key), rest.bytes.at(use), words.title, words.about});
    }
    return named;
}

} // namespace steading::profile
