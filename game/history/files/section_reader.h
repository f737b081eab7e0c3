// The sections of a container as values of today's types, whichever format they were written in.
#pragma once

#include "game/history/files/container.h"
#include "game/reflect/type.h"

#include <span>

namespace steading::history {

/// Unwinds the reading of a file, which spares each of its many steps a test of the one before.
struct Unreadable {
    std::string cause;
};

[[noreturn]] void refuse(std::string_view part, const Error& cause);

template <class T>
void require(const Result<T>& result, std::string_view part)
{
    if (!result)
        refuse(part, result.error());
}

/// Throws Unreadable.
class SectionReader {
public:
    explicit SectionReader(Container container);

    const FileHeader& header() const { return m_container.header; }
    const std::optional<Error>& damage() const { return m_container.damage; }

    bool has(SectionKind kind) const;
    /// Whether it was written with keyframes, be they readable or not.
    bool holdsPast() const;

    /// The one section of that kind.
    const Section& only(SectionKind kind, std::string_view part) const;
    void decode(SectionKind kind, reflect::Target target, std::string_view part) const;

    /// Those that follow the index of keyframes.
    std::span<Section> afterIndex();

private:
    Container m_container;
};

} // namespace steading::history
