// The sections of a container as values of today's types, whichever format they were written in.
#pragma once

#include "game/base/message.h"
#include "game/history/files/container.h"
#include "game/reflect/type.h"

#include <span>

namespace steading::history {

/// Thrown to abandon the reading of a file, so that its many steps need not each test for an error.
struct Unreadable {
    Message cause;
};

[[noreturn]] void refuse(const Message& part, const Error& cause);

template <class T>
void require(const Result<T>& result, const Message& part)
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
    const Section& only(SectionKind kind, const Message& part) const;
    void decode(SectionKind kind, reflect::Target target, const Message& part) const;

    /// Those that follow the index of keyframes.
    std::span<Section> afterIndex();

private:
    Container m_container;
};

} // namespace steading::history
