#include "game/history/files/container.h"

#include "game/base/limits.h"
#include "game/base/system/system_cause.h"

#include <xxhash.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>
#include <system_error>

namespace steading::history {
namespace {

using reflect::Bytes;

/// Every format keeps this layout, so that a newer file can be told from a damaged one.
struct RawHeader {
    std::array<char, fileSignature.size()> signature{};
    std::uint32_t format = 0;
    std::uint32_t simulation = 0;
    FileKind kind = FileKind::Save;
    std::uint32_t sections = 0;
    std::array<char, 32> build{};
    std::uint64_t checksum = 0;
};
static_assert(sizeof(RawHeader) == 64);

struct RawSection {
    SectionKind kind = SectionKind::Summary;
    std::uint32_t bytes = 0;
    std::uint64_t checksum = 0;
};
static_assert(sizeof(RawSection) == 16);

std::uint64_t checksumOf(const RawHeader& header)
{
    return XXH3_64bits(&header, offsetof(RawHeader, checksum));
}

std::uint64_t checksumOf(const Section& section)
{
    return XXH3_64bits_withSeed(section.packed.data(), section.packed.size(), static_cast<std::uint64_t>(section.kind));
}

template <typename Raw>
void append(Bytes& out, const Raw& raw)
{
    out.resize(out.size() + sizeof raw);
    std::memcpy(out.data() + out.size() - sizeof raw, &raw, sizeof raw);
}

struct Input {
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file;
    std::uintmax_t remaining = 0;

    bool read(void* to, std::size_t bytes)
    {
        const std::size_t got = std::fread(to, 1, bytes, file.get());
        remaining -= std::min<std::uintmax_t>(got, remaining);
        return got == bytes;
    }
};

Error cutShort()
{
    return Error{"the file is cut short"};
}

Result<RawHeader> readHeader(Input& in)
{
    if (in.remaining == 0) {
        return Error{"the file is empty"};
    }
    const auto present = std::min<std::uintmax_t>(in.remaining, fileSignature.size());
    RawHeader header;
    const bool whole = in.read(&header, sizeof header);
    if (!fileSignature.starts_with(std::string_view(header.signature.data(), present))) {
        return Error{"this is not a Steading save or replay"};
    }
    if (!whole) {
        return cutShort();
    }
    if (header.checksum != checksumOf(header)) {
        return Error{"the file is damaged: its header fails its checksum"};
    }
    return header;
}

Result<Section> readSection(Input& in)
{
    RawSection raw;
    if (!in.read(&raw, sizeof raw) || raw.bytes > in.remaining) {
        in.remaining = 0;
        return cutShort();
    }
    Section section{raw.kind, Bytes(raw.bytes)};
    if (!in.read(section.packed.data(), raw.bytes)) {
        return cutShort();
    }
    if (raw.checksum != checksumOf(section)) {
        return Error{"the file is damaged: a section fails its checksum"};
    }
    return section;
}

Result<Container> readAll(Input& in, std::size_t mostSections)
{
    const auto header = readHeader(in);
    if (!header) {
        return header.error();
    }
    if (const auto fits = checkSize(in.remaining, header->sections); !fits) {
        return fits.error();
    }
    const std::string build(header->build.begin(), std::ranges::find(header->build, '\0'));
    Container container{{header->format, header->simulation, header->kind, build}, {}};
    while (container.sections.size() < std::min<std::size_t>(header->sections, mostSections)) {
        auto section = readSection(in);
        if (!section && !container.damage) {
            container.damage = section.error();
        }
        container.sections.push_back(section ? std::move(*section) : Section{SectionKind::Damaged, {}});
    }
    if (mostSections >= header->sections && in.remaining != 0 && !container.damage) {
        container.damage = Error{"the file is damaged: something follows its last section"};
    }
    return container;
}

} // namespace

Result<> checkSize(std::uintmax_t bytes, std::size_t sections)
{
    if (bytes > limits::gameFileBytes) {
        return Error{"it is larger than the limit of %1 MiB", limits::gameFileBytes / limits::mebibyte};
    }
    if (sections > limits::sectionsInAFile) {
        return Error{"it has more than the limit of %1 sections", limits::sectionsInAFile};
    }
    return {};
}

Bytes packContainer(const Container& container)
{
    const FileHeader& given = container.header;
    RawHeader header{
        {}, given.format, given.simulation, given.kind, static_cast<std::uint32_t>(container.sections.size())};
    fileSignature.copy(header.signature.data(), header.signature.size());
    given.build.copy(header.build.data(), header.build.size());
    header.checksum = checksumOf(header);

    Bytes out;
    append(out, header);
    for (const Section& section : container.sections) {
        const auto bytes = static_cast<std::uint32_t>(section.packed.size());
        append(out, RawSection{section.kind, bytes, checksumOf(section)});
        out.insert(out.end(), section.packed.begin(), section.packed.end());
    }
    return out;
}

Result<Container> readContainer(const std::filesystem::path& file, std::size_t mostSections)
{
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    if (error) {
        return Error{"cannot read: %1", systemCause(error)};
    }
    Input in{{std::fopen(file.c_str(), "rbe"), &std::fclose}, size};
    if (!in.file) {
        return Error{"cannot read: %1", systemCause()};
    }
    return readAll(in, mostSections);
}

} // namespace steading::history
