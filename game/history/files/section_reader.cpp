#include "game/history/files/section_reader.h"

#include "game/history/files/compression.h"
#include "game/migrations/file_migrations.h"

#include <algorithm>

namespace steading::history {

void refuse(const Message& part, const Error& cause)
{
    throw Unreadable{Message{"its %1 cannot be used: %2", part, cause}};
}

SectionReader::SectionReader(Container container) : m_container(std::move(container))
{
    if (header().format > migrations::formatVersion)
        throw Unreadable{Message{"it was written by a newer Steading (%1, format %2); this one reads up to format %3",
                                 header().build, header().format, migrations::formatVersion}};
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

const Section& SectionReader::only(SectionKind kind, const Message& part) const
{
    if (kind == SectionKind::Branches && migrations::keepsBranchesInRecord(header().format))
        kind = SectionKind::Record;
    if (std::ranges::count(m_container.sections, kind, &Section::kind) != 1)
        throw Unreadable{damage().value_or(Error{"it does not hold exactly one section for its %1", part})};
    return *std::ranges::find(m_container.sections, kind, &Section::kind);
}

void SectionReader::decode(SectionKind kind, reflect::Target target, const Message& part) const
{
    const auto bytes = decompress(only(kind, part).packed);
    require(bytes, part);
    require(migrations::decodeFrom(header().format, *bytes, target), part);
}

std::span<Section> SectionReader::afterIndex()
{
    const auto index = &only(SectionKind::KeyframeIndex, Message{"keyframes"}) - m_container.sections.data();
    return std::span(m_container.sections).subspan(static_cast<std::size_t>(index) + 1);
}

} // namespace steading::history
