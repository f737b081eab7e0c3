// The version of the file format, and the steps that bring an older file's sections up to it. A step edits values as
// they are stored and never names a live struct, so it stays true however those change.
#pragma once

#include "game/reflect/encoding/stored_values.h"

#include <span>

namespace steading::migrations {

/// Rises once in each release that has a step. docs/file-format.md says which changes need one.
constexpr std::uint32_t formatVersion = 2;

/// It is given every section and journal entry of a file older than `since`, and finds what concerns it by type.
struct FileStep {
    std::uint32_t since = 0;
    void (*edit)(reflect::StoredValues& root) = nullptr;
};

/// The game's own, oldest first.
std::span<const FileStep> fileSteps();

/// Decodes bytes of that format, after the steps that came later.
Result<> decodeFrom(std::uint32_t format, reflect::ByteView bytes, reflect::Target target,
                    std::span<const FileStep> steps = fileSteps());

/// Whether that format kept its branches in the section of the record.
constexpr bool keepsBranchesInRecord(std::uint32_t format)
{
    return format == 1;
}

} // namespace steading::migrations
