// The outer layer of a file: a header, then compressed sections. Every byte is under a checksum.
// What the sections mean is in game_file.h; the layout is in docs/file-format.md.
#pragma once

#include "game/base/result.h"
#include "game/reflect/encoding/bytes.h"

#include <cstdint>
#include <filesystem>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace steading::history {

/// What every save and replay begins with.
constexpr std::string_view fileSignature = "STEADING";

enum class FileKind : std::uint32_t { Save = 0, Replay = 1 };

/// The numbers are stored in files. A reader skips sections that it does not know.
enum class SectionKind : std::uint32_t {
    Damaged = 0, ///< Never stored: a section that failed its checksum, or is missing.
    Summary = 1,
    Rules = 2,
    State = 3,
    Record = 4,
    KeyframeIndex = 5,
    Keyframe = 6,
    Profile = 7,
    Report = 8,
    Branches = 9,
};

struct FileHeader {
    std::uint32_t format = 0;
    std::uint32_t simulation = 0;
    FileKind kind = FileKind::Save;
    std::string build;
};

struct Section {
    SectionKind kind = SectionKind::Summary;
    reflect::Bytes packed;
};

struct Container {
    FileHeader header;
    std::vector<Section> sections;
    std::optional<Error> damage; ///< The first that was found after the header.
};

/// Whether a reader would take a file of this size.
Result<> checkSize(std::uintmax_t bytes, std::size_t sections);

reflect::Bytes packContainer(const Container& container);

/// Reads the header and the first `mostSections`. It fails only if the header is of no use, and the error gives the
/// cause but not the file.
Result<Container> readContainer(const std::filesystem::path& file,
                                std::size_t mostSections = std::numeric_limits<std::size_t>::max());

} // namespace steading::history
