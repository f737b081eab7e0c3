#include "game/migrations/file_migrations.h"

#include "game/migrations/to_format_2.h"
#include "game/reflect/encoding/codec.h"

#include <algorithm>
#include <array>

namespace steading::migrations {

std::span<const FileStep> fileSteps()
{
    static constexpr std::array steps{FileStep{2, toFormat2}};
    return steps;
}

Result<> decodeFrom(std::uint32_t format, reflect::ByteView bytes, reflect::Target target,
                    std::span<const FileStep> steps)
{
    const auto due = std::ranges::upper_bound(steps, format, {}, &FileStep::since);
    if (due == steps.end())
        return reflect::decode(bytes, target);
    const auto migrated = reflect::rewrite(bytes, [&](reflect::StoredValues& root) {
        for (const FileStep& step : std::span(due, steps.end()))
            step.edit(root);
    });
    return migrated ? reflect::decode(*migrated, target) : migrated.error();
}

} // namespace steading::migrations
