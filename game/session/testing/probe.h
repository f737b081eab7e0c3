// What a watch or a plot reads: any path of the state, or any amount of the condition language.
#pragma once

#include "game/analysis/why/field_probe.h"
#include "game/conditions/condition.h"

namespace steading::session {

class Probe {
public:
    /// For any world under the same rules. The error quotes the word at fault.
    static Result<Probe> parse(const std::string& text, const World& world);

    bool isNumber() const { return m_quantity && m_quantity->isNumber(); }

    /// Equal while the value is the same. These two give nothing while it leads nowhere.
    std::optional<std::uint64_t> digest(const World& world) const;
    std::optional<Message> text(const World& world) const;
    /// It must be a number, and is NaN while it leads nowhere.
    double number(const World& world) const;

private:
    std::optional<analysis::FieldProbe> m_field;
    std::optional<conditions::Quantity> m_quantity;
};

} // namespace steading::session
