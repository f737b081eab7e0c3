#include "app/cli/testing/shard.h"

#include "game/base/numbers.h"

namespace steading::cli {

Result<Shard> parseShard(std::string_view text)
{
    if (text.empty())
        return Shard{};
    const std::size_t slash = text.find('/');
    const auto index = numberFrom<std::uint64_t>(text.substr(0, slash));
    const auto count = numberFrom<std::uint64_t>(slash == std::string_view::npos ? "" : text.substr(slash + 1));
    if (!index || !count || *index < 1 || *index > *count)
        return Error{"--shard: '%1' is not I/N with I from 1 to N", text};
    return Shard{*index - 1, *count};
}

} // namespace steading::cli
