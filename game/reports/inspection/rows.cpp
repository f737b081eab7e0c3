#include "game/reports/inspection/rows.h"

#include "game/world/citizen_queries.h"

#include <fmt/format.h>

namespace steading::reports {
namespace {

constexpr std::array<std::pair<const void*, EntityKind>, 5> visibleRows{{
    {reflect::tagOf<Citizen>, EntityKind::Citizen},
    {reflect::tagOf<Building>, EntityKind::Building},
    {reflect::tagOf<Feature>, EntityKind::Feature},
    {reflect::tagOf<Herd>, EntityKind::Herd},
    {reflect::tagOf<Roadwork>, EntityKind::Roadwork},
}};

} // namespace

TableView::TableView(const World& world, const reflect::Field& field)
    : m_world(&world), m_name(field.name), m_pool{history::stateValue(world.state).field(field)}
{
    for (const auto& [tag, kind] : visibleRows)
        if (tag == field.type->tag)
            m_entityKind = kind;
}

std::vector<TableView> TableView::all(const World& world)
{
    std::vector<TableView> tables;
    for (const reflect::Field& field : history::stateValue(world.state).type->fields)
        if (field.type->role == reflect::TypeRole::Pool)
            tables.emplace_back(world, field);
    return tables;
}

std::string TableView::pathOf(std::size_t slot) const
{
    return fmt::format("{}[{}]", m_name, slot);
}

protocol::EntityRow TableView::rowAt(std::size_t slot) const
{
    protocol::EntityRow row{pathOf(slot), titleOf(slot), std::nullopt};
    if (m_entityKind != EntityKind::None)
        row.entity = EntityRef{m_entityKind, static_cast<std::uint32_t>(slot), m_pool.generations()[slot]};
    return row;
}

std::string TableView::titleOf(std::size_t slot) const
{
    const Rules& rules = *m_world->rules;
    const State& state = m_world->state;
    std::string typeName(m_pool.rows().type->element->name);
    const auto nameOf = [&](auto kind) { return kind ? rules[kind].name : typeName; };
    switch (m_entityKind) {
    case EntityKind::Citizen:
        return steading::nameOf(*m_world, state.citizens.rows[slot]);
    case EntityKind::Building:
        return nameOf(state.buildings.rows[slot].kind);
    case EntityKind::Feature:
        return nameOf(state.features.rows[slot].kind);
    case EntityKind::Herd:
        return nameOf(state.herds.rows[slot].kind);
    case EntityKind::Roadwork:
        return nameOf(state.roadworks.rows[slot].kind);
    default:
        return typeName;
    }
}

} // namespace steading::reports
