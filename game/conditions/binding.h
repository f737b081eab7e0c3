// What the names and the tables of one formula stand for, and reading them in a game.
#pragma once

#include "game/conditions/game_figures.h"
#include "game/reflect/query/compiled_path.h"
#include "game/rules/formula/formula.h"

#include <variant>

namespace steading::conditions {

struct BoundField {
    reflect::CompiledPath path;
    std::optional<std::size_t> level; ///< Whose row it starts from, unless that is the state.
    std::size_t table = 0;            ///< Of that level.
};

struct StateHash {};

struct Binding {
    std::vector<std::variant<BoundField, GameFigure, StateHash>> names;
    std::vector<reflect::CompiledPath> tables;
    std::vector<reflect::KindKeys> kinds;
};

class BoundSource : public formula::Source {
public:
    BoundSource(const Binding& binding, const Subject& subject);

    std::optional<formula::Whole> number(std::size_t name, const formula::Slots& slots) const override;
    std::optional<std::string> text(std::size_t name, const formula::Slots& slots) const override;
    std::size_t slotCount(std::size_t table) const override;
    bool inUse(std::size_t table, std::size_t slot) const override;

private:
    /// Where a table's rows lie now.
    struct Rows {
        reflect::Value first;
        std::size_t count = 0;
        const std::vector<std::uint16_t>* generations = nullptr; ///< Only a pool has them.
    };

    static Rows rowsOf(const std::optional<reflect::Value>& table);
    std::optional<reflect::Value> valueOf(const BoundField& field, const formula::Slots& slots) const;

    const Binding& m_binding;
    const Subject& m_subject;
    reflect::Value m_state;
    std::vector<Rows> m_tables;
};

} // namespace steading::conditions
