// Looks up the words of a formula: among the fields of the rows around it, then as a figure, then as a path.
#pragma once

#include "game/conditions/binding.h"
#include "game/history/state_reader.h"

namespace steading::conditions {

class GameNames : public formula::Names {
public:
    GameNames(const Rules& rules, Prefer prefer);

    /// For a filter: see `RowFilter`.
    void keepRowsNamesForRows() { m_forFilter = true; }

    Result<formula::Name> name(std::string_view word, std::span<const std::size_t> tables) override;
    Result<std::size_t> table(std::string_view word) override;

    Binding takeBinding();

private:
    Result<reflect::CompiledPath> pathFrom(const reflect::Type& type, std::string_view word) const;
    const reflect::Type& rowOf(std::size_t table) const;
    bool isAFieldOfAnyRow(std::string_view word) const;
    formula::Name bind(BoundField field);
    Error unknown(std::string_view word, std::span<const std::size_t> tables) const;

    State m_blank; ///< It has the rules' columns, and no rows.
    history::StateReader m_reader;
    std::vector<GameFigure> m_figures;
    bool m_forFilter = false;
    Binding m_binding;
};

} // namespace steading::conditions
