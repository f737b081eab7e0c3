#include "game/history/files/migrations.h"

#include <array>

namespace steading::history {
namespace {

/// Oldest first. Format 1 is the first, so it has none before it.
constexpr std::array<Renaming, 0> gameSteps{};

void apply(const Renaming& step, reflect::Schema& schema)
{
    for (reflect::StoredType& type : schema) {
        for (reflect::StoredMember& member : type.members) {
            if (type.name == step.type && member.name == step.from) {
                member.name = step.to;
            }
        }
    }
}

} // namespace

reflect::Migration migrationFrom(std::uint32_t format, std::span<const Renaming> steps)
{
    return [format, steps](reflect::Schema& schema) {
        for (const Renaming& step : steps) {
            if (step.since > format) {
                apply(step, schema);
            }
        }
    };
}

reflect::Migration migrationFrom(std::uint32_t format)
{
    return migrationFrom(format, gameSteps);
}

} // namespace steading::history
