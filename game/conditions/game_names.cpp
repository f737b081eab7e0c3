#include "game/conditions/game_names.h"

#include "game/base/text.h"
#include "game/reflect/query/words.h"

#include <algorithm>

namespace steading::conditions {
namespace {

using reflect::Type;
using reflect::TypeRole;

State blankStateOf(const Rules& rules)
{
    State blank;
    for (const ColumnRule& column : rules.citizenColumns)
        blank.citizenParts.columns.declared.push_back({column.name, {}});
    for (const ColumnRule& column : rules.buildingColumns)
        blank.buildingParts.columns.declared.push_back({column.name, {}});
    return blank;
}

/// Null unless it is a pool, a grid or a list of structs.
const Type* rowTypeIn(const Type& table)
{
    if (table.role == TypeRole::Pool || table.role == TypeRole::Grid)
        return (table.role == TypeRole::Pool ? table.fields.front() : table.fields.back()).type->element;
    const bool isList = table.shape == reflect::Shape::List || table.shape == reflect::Shape::Array;
    return isList && table.element->shape == reflect::Shape::Struct ? table.element : nullptr;
}

formula::Sort sortOf(const Type& type)
{
    if (type.role == TypeRole::Id || type.role == TypeRole::TaggedId)
        return formula::Sort::Id;
    return type.isScalar() ? formula::Sort::Number : formula::Sort::Text;
}

std::int64_t numberOfChoice(const Type& type, std::size_t index, std::size_t choices)
{
    if (type.shape == reflect::Shape::Enum)
        return type.enumerators[index].value;
    const bool isNone = type.role == TypeRole::RuleKind && index + 1 == choices;
    return isNone ? reflect::noKindOf(type) : static_cast<std::int64_t>(index);
}

std::string_view firstStepOf(std::string_view path)
{
    return path.substr(0, path.find_first_of(".["));
}

} // namespace

GameNames::GameNames(const Rules& rules, Prefer prefer)
    : m_blank(blankStateOf(rules)), m_reader(rules, m_blank), m_figures(gameFigures(rules, prefer))
{
}

Result<formula::Name> GameNames::name(std::string_view word, std::span<const std::size_t> tables)
{
    if (word.empty())
        return unknown(word, tables);
    for (std::size_t level = tables.size(); level-- > 0;)
        if (auto path = pathFrom(rowOf(tables[level]), word))
            return bind({*std::move(path), level, tables[level]});
    if (m_forFilter && isAFieldOfAnyRow(word))
        return pathFrom(rowOf(tables.back()), word).error();
    const auto figure =
        std::ranges::find_if(m_figures, [&](const GameFigure& one) { return reflect::sameWord(one.name, word); });
    if (figure != m_figures.end()) {
        m_binding.names.emplace_back(*figure);
        return formula::Name{m_binding.names.size() - 1};
    }
    if (auto path = pathFrom(*m_reader.vocabulary().root.type, word))
        return bind({*std::move(path)});
    if (!reflect::sameWord(word, "hash"))
        return unknown(word, tables);
    m_binding.names.emplace_back(StateHash{});
    return formula::Name{m_binding.names.size() - 1, formula::Sort::Text};
}

Result<std::size_t> GameNames::table(std::string_view word)
{
    auto path = pathFrom(*m_reader.vocabulary().root.type, word);
    if (!path)
        return Error{"'%1' is not a table: %2", word, path.error()};
    if (rowTypeIn(path->type()) == nullptr)
        return Error{"'%1' is not a table, such as citizens or buildings", word};
    m_binding.tables.push_back(*std::move(path));
    return m_binding.tables.size() - 1;
}

Binding GameNames::takeBinding()
{
    m_binding.kinds = *m_reader.vocabulary().kinds;
    return std::move(m_binding);
}

Result<reflect::CompiledPath> GameNames::pathFrom(const Type& type, std::string_view word) const
{
    return reflect::CompiledPath::compile(type, word, m_reader.vocabulary());
}

const Type& GameNames::rowOf(std::size_t table) const
{
    return *rowTypeIn(m_binding.tables[table].type());
}

bool GameNames::isAFieldOfAnyRow(std::string_view word) const
{
    return std::ranges::any_of(m_reader.vocabulary().root.type->fields, [&](const reflect::Field& table) {
        return table.type->role == TypeRole::Pool && pathFrom(*rowTypeIn(*table.type), word);
    });
}

formula::Name GameNames::bind(BoundField field)
{
    const Type& type = field.path.type();
    formula::Name name{m_binding.names.size(), sortOf(type)};
    const std::vector<std::string> choices = reflect::choicesOf(type, m_reader.vocabulary());
    for (std::size_t index = 0; index < choices.size(); ++index)
        name.words.emplace_back(choices[index], numberOfChoice(type, index, choices.size()));
    if (type.role == TypeRole::Id)
        name.words.emplace_back("none", 0);
    m_binding.names.emplace_back(std::move(field));
    return name;
}

Error GameNames::unknown(std::string_view word, std::span<const std::size_t> tables) const
{
    const Type& state = *m_reader.vocabulary().root.type;
    std::vector<std::string> known = reflect::fieldNamesOf(state, m_reader.vocabulary());
    known.emplace_back("hash");
    std::ranges::transform(m_figures, std::back_inserter(known), &GameFigure::name);
    const std::optional<std::string> meant = suggestion(lowerCase(word), known);
    if (!tables.empty() && !word.empty()) {
        const Type& row = rowOf(tables.back());
        const bool isNearAField =
            suggestion(lowerCase(firstStepOf(word)), reflect::fieldNamesOf(row, m_reader.vocabulary())).has_value();
        if (isNearAField || (!meant && !pathFrom(state, firstStepOf(word))))
            return pathFrom(row, word).error();
    }
    const bool beginsAsAPath = !word.empty() && pathFrom(state, firstStepOf(word));
    if (word.find('[') != std::string_view::npos || (beginsAsAPath && !meant))
        return Error{"'%1' is not a field: %2", word, pathFrom(state, word).error()};
    return Error{withSuggestion(Message{"'%1' is neither in the summary nor in the state", word}, meant)};
}

} // namespace steading::conditions
