#include "game/goals/figures.h"

#include "game/conditions/game_figures.h"
#include "game/rules/tables/read_conditions.h"

namespace steading::goals {
namespace {

/// One that leads nowhere counts as zero.
class WrittenAim : public WrittenFigure {
public:
    explicit WrittenAim(conditions::Quantity quantity) : m_quantity(std::move(quantity)) {}

    std::int64_t in(const conditions::Subject& subject) const { return m_quantity.numberIn(subject).value_or(0); }
    std::int64_t of(const World& world) const override { return in(world); }

private:
    conditions::Quantity m_quantity;
};

Result<std::shared_ptr<const WrittenFigure>> compileAim(std::string_view text, formula::Form form, const Rules& rules)
{
    if (const auto parsed = formula::parse(text, form); !parsed)
        return parsed.error();
    auto quantity = conditions::Quantity::compile(text, rules, conditions::Prefer::Figures);
    if (!quantity)
        return quantity.error();
    if (!quantity->isNumber())
        return Error{"'%1' is not a whole number", text};
    return std::make_shared<const WrittenAim>(*std::move(quantity));
}

} // namespace

Conditions readAims(RuleSection& in, const Rules& rules)
{
    const auto compile = [&](std::string_view text, formula::Form form) { return compileAim(text, form, rules); };
    return readConditions(in, "aims", rules, {conditions::figuresOfHistory(), compile});
}

std::int64_t valueOf(const Figure& figure, const history::History& history)
{
    if (const auto* aim = dynamic_cast<const WrittenAim*>(figure.written.get()))
        return aim->in(history);
    return figure.read || figure.written ? figure.of(history.world()) : conditions::valueInHistory(figure, history);
}

std::vector<protocol::AimRow> measure(const Conditions& aims, const history::History& history)
{
    std::vector<protocol::AimRow> rows;
    for (const Condition& aim : aims) {
        const std::int64_t figure = valueOf(aim.figure, history);
        if (aim.least)
            rows.push_back({aim.name, protocol::Bound::AtLeast, *aim.least, figure});
        if (aim.most)
            rows.push_back({aim.name, protocol::Bound::AtMost, *aim.most, figure});
    }
    return rows;
}

} // namespace steading::goals
