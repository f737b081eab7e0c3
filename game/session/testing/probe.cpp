#include "game/session/testing/probe.h"

#include <cmath>
#include <functional>

namespace steading::session {

Result<Probe> Probe::parse(const std::string& text, const World& world)
{
    Probe probe;
    if (auto field = analysis::FieldProbe::compile(text, world))
        probe.m_field = *std::move(field);
    if (auto quantity = conditions::Quantity::compile(text, *world.rules))
        probe.m_quantity = *std::move(quantity);
    else if (!probe.m_field)
        return quantity.error();
    return probe;
}

std::optional<std::uint64_t> Probe::digest(const World& world) const
{
    if (m_field)
        return m_field->fingerprintIn(world.state);
    if (isNumber())
        return m_quantity->numberIn(world);
    const std::optional<std::string> words = m_quantity->textIn(world);
    return words ? std::optional(std::hash<std::string>()(*words)) : std::nullopt;
}

std::optional<Message> Probe::text(const World& world) const
{
    const std::optional<std::string> words = m_field ? m_field->textIn(world.state) : m_quantity->textIn(world);
    return words ? std::optional(Message::verbatim(*words)) : std::nullopt;
}

double Probe::number(const World& world) const
{
    const std::optional<std::int64_t> value = m_quantity->numberIn(world);
    return value ? static_cast<double>(*value) : NAN;
}

} // namespace steading::session
