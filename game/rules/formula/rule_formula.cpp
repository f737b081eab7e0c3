#include "game/rules/formula/rule_formula.h"

#include "game/base/text.h"
#include "game/reflect/query/words.h"
#include "game/rules/formula/formula.h"
#include "game/rules/rules.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <limits>

namespace steading {
namespace {

/// A figure of the town, or a field of the row that one level has come to.
struct FigureOrField {
    Figure figure;
    const FieldMechanism* field = nullptr;
    std::size_t level = 0;
};

struct BoundToRules {
    std::vector<FigureOrField> names;
    std::vector<const TableMechanism*> tables;
};

class RuleNames : public formula::Names {
public:
    RuleNames(const Rules& rules, BoundToRules& bound) : m_rules(rules), m_bound(bound) {}

    Result<formula::Name> name(std::string_view word, std::span<const std::size_t> tables) override
    {
        std::vector<FigureOrField> known;
        for (std::size_t level = tables.size(); level-- > 0;)
            addFields(known, *m_bound.tables[tables[level]], level);
        for (Figure& figure : figuresOf(m_rules))
            known.push_back({std::move(figure)});
        std::vector<std::string> names;
        for (const FigureOrField& one : known) {
            if (reflect::sameWord(one.figure.name, word))
                return bind(one);
            names.push_back(one.figure.name);
        }
        if (word.find('[') != std::string_view::npos)
            return Error{"'%1' is a path, which only goals and scripts can name", word};
        const Message mistake = tables.empty()
                                    ? Message{"'%1' is not a figure of a town", word}
                                    : Message{"'%1' is neither a figure nor a field that rules can name", word};
        return Error{withSuggestion(mistake, suggestion(lowerCase(word), names))};
    }

    Result<std::size_t> table(std::string_view word) override
    {
        std::vector<std::string> names;
        for (const auto& [name, table] : m_rules.registry->tables.all()) {
            if (reflect::sameWord(name, word)) {
                m_bound.tables.push_back(&table);
                return m_bound.tables.size() - 1;
            }
            names.push_back(name);
        }
        return Error{"'%1' is not one of %2", word, fmt::to_string(fmt::join(names, ", "))};
    }

private:
    void addFields(std::vector<FigureOrField>& known, const TableMechanism& table, std::size_t level) const
    {
        for (const auto& [name, field] : table.fields) {
            const std::vector<std::string> keys = field.keys ? field.keys(m_rules) : std::vector<std::string>(1);
            for (std::size_t index = 0; index < keys.size(); ++index)
                known.push_back({{.name = name + keys[index], .index = index}, &field, level});
        }
    }

    formula::Name bind(const FigureOrField& one)
    {
        m_bound.names.push_back(one);
        formula::Name name{m_bound.names.size() - 1};
        if (one.field != nullptr && one.field->words != nullptr)
            for (std::string& word : one.field->words(m_rules))
                name.words.emplace_back(std::move(word), std::ssize(name.words));
        return name;
    }

    const Rules& m_rules;
    BoundToRules& m_bound;
};

class WorldSource : public formula::Source {
public:
    WorldSource(const World& world, const BoundToRules& bound) : m_world(world), m_bound(bound) {}

    std::optional<formula::Whole> number(std::size_t name, const formula::Slots& slots) const override
    {
        const auto& [figure, field, level] = m_bound.names[name];
        return field != nullptr ? field->read(m_world, slots.at(level), figure.index) : figure.of(m_world);
    }
    std::optional<std::string> text(std::size_t name, const formula::Slots& slots) const override
    {
        return fmt::format("{}", number(name, slots).value_or(0));
    }
    std::size_t slotCount(std::size_t table) const override { return m_bound.tables[table]->slotCount(m_world); }
    bool inUse(std::size_t table, std::size_t slot) const override
    {
        return m_bound.tables[table]->inUse(m_world, slot);
    }

private:
    const World& m_world;
    const BoundToRules& m_bound;
};

class RuleFormula : public WrittenFigure {
public:
    RuleFormula(formula::Node root, BoundToRules bound) : m_root(std::move(root)), m_bound(std::move(bound)) {}

    std::int64_t of(const World& world) const override
    {
        // Ranks multiply a figure by a percentage.
        constexpr formula::Whole most = std::numeric_limits<std::int64_t>::max() / 1000;
        const formula::Whole number = formula::numberOf(m_root, WorldSource(world, m_bound)).value_or(0);
        return static_cast<std::int64_t>(std::clamp(number, -most, most));
    }

private:
    formula::Node m_root;
    BoundToRules m_bound;
};

} // namespace

Result<std::shared_ptr<const WrittenFigure>> compileForRules(std::string_view text, formula::Form form,
                                                             const Rules& rules)
{
    BoundToRules bound;
    RuleNames names(rules, bound);
    auto root = formula::compile(text, names, {form});
    if (!root)
        return root.error();
    return std::make_shared<const RuleFormula>(*std::move(root), std::move(bound));
}

} // namespace steading
