#include "game/history/files/section_reader.h"

#include "game/history/files/compression.h"
#include "game/migrations/file_migrations.h"

#include <fmt/format.h>

#include <algorithm>

namespace steading::history {

void refuse(std::string_view part, const Error& cause)
{
    throw Unreadable{fmt::format("its {} cannot be used: {}", part, cause.message)};
}

SectionReader::SectionReader(Container container) : m_container(std::move(container))
{
    if (header().format > migrations::formatVersion)
        throw Unreadable{
            fmt::format("it was written by a newer Steading ({}, format {}); this one reads up to format {}",
                        header().build, header().format, migrations::formatVersion)};
}

bool SectionReader::has(SectionKind kind) const
{
    return std::ranges::count(m_container.sections, kind, &Section::kind) > 0;
}

bool SectionReader::holdsPast() const
{
    const std::size_t inAPlainSave = migrations::keepsBranchesInRecord(header().format) ? 5 : 6;
    return m_container.sections.size() > inAPlainSave;
}

const Section& SectionReader::only(SectionKind kind, std::string_view part) const
{
    if (kind == SectionKind::Branches && migrations::keepsBranchesInRecord(header().format))
        kind = SectionKind::Record;
    if (std::ranges::count(m_container.sections, kind, &Section::kind) != 1)
        throw Unreadable{damage() ? damage()->message
                                  : fmt::format("it does not hold exactly one section for its {}", part)};
    return *std::ranges::find(m_container.sections, kind, &Section::kind);
}

void SectionReader::decode(SectionKind kind, reflect::Target target, std::string_view part) const
{
    const auto bytes = decompress(only(kind, part).packed);
    require(bytes, part);
    require(migrations::decodeFrom(header().format, *bytes, target), part);
}

std::span<Section> SectionReader::afterIndex()
{
    const auto index = &only(SectionKind::KeyframeIndex, "keyframes") - m_container.sections.data();
    return std::span(m_container.sections).subspan(static_cast<std::size_t>(index) + 1);
}

} // namespace steading::history
