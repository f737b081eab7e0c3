#include "game/migrations/older_mods/rule_stack.h"

#include "game/base/system/resources.h"

#include <algorithm>

namespace steading::migrations {
namespace {

toml::table* partIn(const RuleStack::Layer& layer, const EntryName& entry)
{
    return (*layer.tree)[entry.table][entry.key].as_table();
}

} // namespace

RuleStack::RuleStack(std::vector<Layer> layers)
    : m_layers(std::move(layers)), m_entriesOfSchema1(toml::parse(resource("migrations/schema_1_entries.toml").value()))
{
}

std::set<std::string> RuleStack::keysOf(LayerRole role, std::string_view table) const
{
    std::set<std::string> keys;
    for (const Layer& layer : m_layers)
        if (const toml::table* entries = (*layer.tree)[table].as_table(); entries != nullptr && layer.role == role)
            for (const auto& [key, entry] : *entries)
                keys.emplace(key.str());
    return keys;
}

std::vector<toml::table*> RuleStack::partsOf(LayerRole role, const EntryName& entry) const
{
    std::vector<toml::table*> parts;
    for (const Layer& layer : m_layers)
        if (toml::table* part = partIn(layer, entry); part != nullptr && layer.role == role)
            parts.push_back(part);
    return parts;
}

toml::node* RuleStack::valueIn(LayerRole role, const EntryName& entry, std::string_view key) const
{
    toml::node* value = nullptr;
    for (toml::table* part : partsOf(role, entry))
        value = part->contains(key) ? part->get(key) : value;
    return value;
}

toml::node_view<toml::node> RuleStack::valueOf(const EntryName& entry, std::string_view key) const
{
    toml::node_view<toml::node> value;
    for (const Layer& layer : m_layers)
        if (toml::table* part = partIn(layer, entry); part != nullptr && part->contains(key))
            value = (*part)[key];
    return value;
}

bool RuleStack::has(const EntryName& entry) const
{
    return std::ranges::any_of(m_layers, [&](const Layer& layer) { return partIn(layer, entry) != nullptr; });
}

bool RuleStack::isOfSchema1(const EntryName& entry) const
{
    const toml::array* keys = m_entriesOfSchema1[entry.table].as_array();
    return keys != nullptr &&
           std::ranges::any_of(*keys, [&](const toml::node& key) { return key.value<std::string>() == entry.key; });
}

} // namespace steading::migrations
