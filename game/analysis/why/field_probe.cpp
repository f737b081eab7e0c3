#include "game/analysis/why/field_probe.h"

#include "game/history/state_reader.h"
#include "game/reflect/diff.h"
#include "game/reflect/hash.h"
#include "game/reflect/query/path.h"

namespace steading::analysis {

Result<FieldProbe> FieldProbe::compile(std::string_view path, const World& world)
{
    const history::StateReader reader(world);
    auto compiled = reflect::CompiledPath::compile(*reader.vocabulary().root.type, path, reader.vocabulary());
    if (!compiled)
        return compiled.error();
    return FieldProbe(*std::move(compiled), reader.vocabulary());
}

FieldProbe::FieldProbe(reflect::CompiledPath path, const reflect::Vocabulary& vocabulary)
    : m_path(std::move(path)), m_kinds(*vocabulary.kinds)
{
    for (const reflect::RowPart& part : reflect::partsOf({&m_path.type()}, vocabulary))
        m_parts.push_back(part.place);
}

FieldProbe::Fingerprint FieldProbe::fingerprintIn(const State& state) const
{
    const reflect::Value root = history::stateValue(state);
    const std::optional<reflect::Value> value = m_path.follow(root, root);
    if (!value)
        return std::nullopt;
    if (value->type->isScalar())
        return static_cast<std::uint64_t>(value->integer());
    std::uint64_t hash = reflect::hash(*value);
    for (const reflect::PartPlace& place : m_parts)
        if (const auto part = reflect::partIn(*value, place, root))
            hash = reflect::hash(part->value, hash);
    return hash;
}

std::optional<std::string> FieldProbe::textIn(const State& state) const
{
    const reflect::Value root = history::stateValue(state);
    const std::optional<reflect::Value> value = m_path.follow(root, root);
    return value ? std::optional(reflect::textOf(*value, {root, &m_kinds})) : std::nullopt;
}

std::vector<reflect::Difference> FieldProbe::differences(const State& before, const State& after,
                                                         std::size_t limit) const
{
    const reflect::Vocabulary earlier{history::stateValue(before), &m_kinds};
    const reflect::Vocabulary later{history::stateValue(after), &m_kinds};
    const auto from = m_path.follow(earlier.root, earlier.root);
    const auto to = m_path.follow(later.root, later.root);
    if (!from || !to || from->type->isScalar())
        return {};
    std::vector<reflect::Difference> fields = reflect::diff(*from, *to, limit, earlier, later);
    std::erase_if(fields, [](const reflect::Difference& field) { return field.path.empty(); });
    for (reflect::Difference& field : fields)
        field.path = reflect::joinPath(path(), field.path);
    return fields;
}

} // namespace steading::analysis
