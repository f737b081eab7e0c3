#include "game/conditions/binding.h"

#include "game/history/state_reader.h"
#include "game/reflect/hash.h"
#include "game/reflect/pool_view.h"
#include "game/reflect/query/path.h"

namespace steading::conditions {

BoundSource::BoundSource(const Binding& binding, const Subject& subject)
    : m_binding(binding), m_subject(subject), m_state(history::stateValue(subject.world->state))
{
    for (const reflect::CompiledPath& table : binding.tables)
        m_tables.push_back(rowsOf(table.follow(m_state, m_state)));
}

std::optional<formula::Whole> BoundSource::number(std::size_t name, const formula::Slots& slots) const
{
    if (const auto* figure = std::get_if<GameFigure>(&m_binding.names[name]))
        return figure->read(m_subject);
    const std::optional<reflect::Value> value = valueOf(std::get<BoundField>(m_binding.names[name]), slots);
    if (!value)
        return std::nullopt;
    if (value->type->shape == reflect::Shape::Signed)
        return value->integer();
    return static_cast<std::uint64_t>(value->integer());
}

std::optional<std::string> BoundSource::text(std::size_t name, const formula::Slots& slots) const
{
    if (const auto* field = std::get_if<BoundField>(&m_binding.names[name])) {
        const std::optional<reflect::Value> value = valueOf(*field, slots);
        return value ? std::optional(reflect::textOf(*value, {m_state, &m_binding.kinds})) : std::nullopt;
    }
    if (const auto* figure = std::get_if<GameFigure>(&m_binding.names[name])) {
        const std::optional<std::int64_t> value = figure->read(m_subject);
        return value ? std::optional(std::to_string(*value)) : std::nullopt;
    }
    return reflect::hashText(reflect::hash(m_state));
}

std::size_t BoundSource::slotCount(std::size_t table) const
{
    return m_tables[table].count;
}

bool BoundSource::inUse(std::size_t table, std::size_t slot) const
{
    const std::vector<std::uint16_t>* generations = m_tables[table].generations;
    return generations == nullptr || (*generations)[slot] % 2 == 1;
}

BoundSource::Rows BoundSource::rowsOf(const std::optional<reflect::Value>& table)
{
    if (!table)
        return {};
    const bool isPool = table->type->role == reflect::TypeRole::Pool;
    const reflect::Value list = isPool ? reflect::PoolView{*table}.rows() : reflect::elementsOf(*table);
    return {list.element(0), list.count(), isPool ? &reflect::PoolView{*table}.generations() : nullptr};
}

std::optional<reflect::Value> BoundSource::valueOf(const BoundField& field, const formula::Slots& slots) const
{
    if (!field.level)
        return field.path.follow(m_state, m_state);
    const reflect::Value first = m_tables[field.table].first;
    return field.path.follow({first.type, first.bytes() + slots.at(*field.level) * first.type->size}, m_state);
}

} // namespace steading::conditions
