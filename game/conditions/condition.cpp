#include "game/conditions/condition.h"

#include "game/conditions/game_names.h"

#include <algorithm>
#include <limits>

namespace steading::conditions {

struct Compiled {
    std::string text;
    formula::Node root;
    Binding binding;
};

namespace {

Result<std::shared_ptr<const Compiled>> compileWith(std::string_view text, GameNames& names,
                                                    const formula::Options& options)
{
    auto root = formula::compile(text, names, options);
    if (!root)
        return root.error();
    return std::make_shared<const Compiled>(Compiled{std::string(text), *std::move(root), names.takeBinding()});
}

} // namespace

Result<Condition> Condition::compile(std::string_view text, const Rules& rules)
{
    GameNames names(rules, Prefer::Summary);
    auto compiled = compileWith(text, names, {});
    if (!compiled)
        return compiled.error();
    return Condition(*std::move(compiled));
}

bool Condition::isOne(std::string_view text)
{
    return formula::looksLikeATest(text);
}

const std::string& Condition::text() const
{
    return m_compiled->text;
}

bool Condition::holds(const Subject& subject) const
{
    return formula::holds(m_compiled->root, BoundSource(m_compiled->binding, subject));
}

Message Condition::findings(const Subject& subject) const
{
    return formula::findingsOf(m_compiled->root, BoundSource(m_compiled->binding, subject));
}

Result<Quantity> Quantity::compile(std::string_view text, const Rules& rules, Prefer prefer)
{
    GameNames names(rules, prefer);
    auto compiled = compileWith(text, names, {formula::Form::TestOrAmount});
    if (!compiled)
        return compiled.error();
    return Quantity(*std::move(compiled));
}

const std::string& Quantity::text() const
{
    return m_compiled->text;
}

bool Quantity::isNumber() const
{
    return m_compiled->root.sort == formula::Sort::Number;
}

std::optional<std::int64_t> Quantity::numberIn(const Subject& subject) const
{
    using Limits = std::numeric_limits<std::int64_t>;
    const auto number = formula::numberOf(m_compiled->root, BoundSource(m_compiled->binding, subject));
    if (!number)
        return std::nullopt;
    return static_cast<std::int64_t>(std::clamp<formula::Whole>(*number, Limits::min(), Limits::max()));
}

std::optional<std::string> Quantity::textIn(const Subject& subject) const
{
    return formula::textOf(m_compiled->root, BoundSource(m_compiled->binding, subject));
}

Result<RowFilter> RowFilter::compile(std::string_view text, const Rules& rules, std::string_view table,
                                     OtherWords otherWords)
{
    using formula::StrayWords;
    GameNames names(rules, Prefer::Summary);
    names.keepRowsNamesForRows();
    const Result<std::size_t> rows = names.table(table);
    const StrayWords strayWords = otherWords == OtherWords::Refuse ? StrayWords::Refuse : StrayWords::Unequal;
    auto compiled = rows ? compileWith(text, names, {.strayWords = strayWords, .table = *rows}) : rows.error();
    if (!compiled)
        return compiled.error();
    return RowFilter(*std::move(compiled));
}

bool RowFilter::accepts(const Subject& subject, std::size_t slot) const
{
    return formula::holds(m_compiled->root, BoundSource(m_compiled->binding, subject), {slot});
}

std::vector<std::string> figureNames(const Rules& rules)
{
    std::vector<std::string> names{"hash"};
    for (GameFigure& figure : gameFigures(rules, Prefer::Figures))
        names.push_back(std::move(figure.name));
    return names;
}

} // namespace steading::conditions
