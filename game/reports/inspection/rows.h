// The rows of the state's tables as the interface knows them: by path, by title, and as things on the map.
#pragma once

#include "game/history/state_reader.h"
#include "game/protocol/testing/inspector.h"
#include "game/reflect/pool_view.h"

namespace steading::reports {

/// One pool of a world.
class TableView {
public:
    TableView(const World& world, const reflect::Field& field);

    static std::vector<TableView> all(const World& world);

    std::string_view name() const { return m_name; }
    EntityKind entityKind() const { return m_entityKind; }
    const reflect::PoolView& pool() const { return m_pool; }
    std::string pathOf(std::size_t slot) const;

    /// The slot must be in use.
    protocol::EntityRow rowAt(std::size_t slot) const;

private:
    std::string titleOf(std::size_t slot) const;

    const World* m_world;
    std::string_view m_name;
    reflect::PoolView m_pool;
    EntityKind m_entityKind = EntityKind::None;
};

} // namespace steading::reports
