// Reads one path of the state again and again, cheaply enough to do so between any two marks of a tick.
#pragma once

#include "game/reflect/difference.h"
#include "game/reflect/query/compiled_path.h"
#include "game/world/world.h"

namespace steading::analysis {

class FieldProbe {
public:
    /// Equal while the value is the same, and empty while the path leads nowhere. Exact for a value of up to eight
    /// bytes, and a hash of any other.
    using Fingerprint = std::optional<std::uint64_t>;

    /// For any world under the same rules. The path's rows need not exist.
    static Result<FieldProbe> compile(std::string_view path, const World& world);

    const std::string& path() const { return m_path.text(); }
    const reflect::Type& type() const { return m_path.type(); }

    Fingerprint fingerprintIn(const State& state) const;

    /// As the inspector shows it. Nothing while the path leads nowhere.
    std::optional<std::string> textIn(const State& state) const;

    /// The fields that differ within a value that has several, by their whole paths.
    std::vector<reflect::Difference> differences(const State& before, const State& after, std::size_t limit) const;

private:
    FieldProbe(reflect::CompiledPath path, const reflect::Vocabulary& vocabulary);

    reflect::CompiledPath m_path;
    std::vector<reflect::PartPlace> m_parts; ///< What a row has beside its pool counts as its own.
    std::vector<reflect::KindKeys> m_kinds;
};

} // namespace steading::analysis
