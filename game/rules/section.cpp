#include "game/rules/section.h"

#include "game/base/limits.h"
#include "game/migrations/older_mods/chains.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace steading {

RuleSection::RuleSection(std::vector<const toml::table*> layers, std::string path)
    : m_layers(std::move(layers)), m_path(std::move(path))
{
}

std::vector<std::string> RuleSection::keys() const
{
    std::vector<std::string> all;
    std::set<std::string_view> seen;
    for (const toml::table* layer : m_layers) {
        std::vector<std::pair<toml::source_position, std::string>> placed;
        for (const auto& [key, value] : *layer)
            if (seen.insert(key.str()).second)
                placed.emplace_back(value.source().begin, key.str());
        std::ranges::sort(placed);
        for (auto& [position, key] : placed)
            all.push_back(std::move(key));
    }
    return all;
}

std::vector<std::string> RuleSection::plainKeys() const
{
    std::vector<std::string> all = keys();
    for (const std::string& key : all)
        if (key.empty() || key.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos)
            refuse(key, Message{"a key has only lower-case letters, digits and underscores"});
    return all;
}

bool RuleSection::givesAfter(std::string_view key, std::string_view other) const
{
    const auto last = std::find_if(m_layers.rbegin(), m_layers.rend(),
                                   [&](const auto* layer) { return layer->contains(key) || layer->contains(other); });
    return last != m_layers.rend() && !(*last)->contains(other);
}

bool RuleSection::hasText(std::string_view key) const
{
    const toml::node* node = find(key);
    return node && node->is_string();
}

std::string RuleSection::fileOf(std::string_view key) const
{
    const toml::node* node = find(key);
    return node && node->source().path ? *node->source().path : std::string();
}

std::vector<std::string> RuleSection::keysOf(std::string_view table, std::size_t most) const
{
    const RuleSection all = inner(table);
    std::vector<std::string> keys = all.plainKeys();
    if (keys.size() > most)
        all.refuse(keys[most], Message{"there can be at most %1 %2", most, table});
    return keys;
}

RuleSection RuleSection::inner(std::string_view key) const
{
    std::vector<const toml::table*> layers;
    for (const toml::table* layer : m_layers) {
        const toml::node* node = layer->get(key);
        if (node && !node->is_table())
            refuse(key, Message{"must be a table"});
        if (node)
            layers.push_back(node->as_table());
    }
    return {std::move(layers), fmt::format("{}{}.", m_path, key)};
}

void RuleSection::within(std::string_view key, const std::function<void(RuleSection&)>& read)
{
    m_read.emplace(key);
    RuleSection table = inner(key);
    read(table);
    table.finish();
}

int RuleSection::number(std::string_view key, int least, int most, std::optional<int> fallback)
{
    const toml::node* node = read(key, !fallback);
    if (!node)
        return fallback.value_or(least);
    const std::optional<std::int64_t> value = node->value_exact<std::int64_t>();
    if (!value || *value < least || *value > most)
        refuse(key, Message{"must be a whole number from %1 to %2", least, most});
    return static_cast<int>(*value);
}

std::string RuleSection::text(std::string_view key, const std::optional<std::string>& fallback)
{
    const toml::node* node = read(key, !fallback);
    if (!node)
        return fallback.value_or("");
    if (!node->is_string())
        refuse(key, Message{"must be text in quotes"});
    return node->as_string()->get();
}

RuleText RuleSection::embedded(std::string_view key)
{
    const std::string content = text(key, "");
    if (content.empty())
        return {};
    // Counted from the closing quotes, since a line break after the opening ones is no part of the text.
    const toml::source_region& at = find(key)->source();
    const auto linesBefore = static_cast<std::ptrdiff_t>(at.end.line) - 1 - std::ranges::count(content, '\n');
    return {at.path ? *at.path : "rules",
            std::string(static_cast<std::size_t>(std::max<std::ptrdiff_t>(linesBefore, 0)), '\n') + content};
}

bool RuleSection::flag(std::string_view key, bool fallback)
{
    const toml::node* node = read(key, false);
    if (node && !node->is_boolean())
        refuse(key, Message{"must be true or false"});
    return node ? node->as_boolean()->get() : fallback;
}

Ticks RuleSection::seconds(std::string_view key, int most, std::optional<int> fallback)
{
    return number(key, 0, most, fallback) * ticksPerSecond;
}

Cell RuleSection::size(std::string_view key, std::optional<Cell> fallback)
{
    const toml::node* node = read(key, !fallback);
    if (!node)
        return fallback.value_or(Cell{1, 1});
    const toml::array* pair = node->as_array();
    const auto side = [&](std::size_t i) {
        const std::int64_t cells = pair && pair->size() == 2 ? (*pair)[i].value_exact<std::int64_t>().value_or(0) : 0;
        if (cells < 1 || cells > longestBuildingSide)
            refuse(key, Message{"must be [width, depth], each from 1 to %1", longestBuildingSide});
        return static_cast<int>(cells);
    };
    return Cell::at(side(0), side(1));
}

std::vector<std::string> RuleSection::words(std::string_view key)
{
    std::vector<std::string> all;
    const toml::node* node = read(key, false);
    if (!node)
        return all;
    const toml::array* list = node->as_array();
    if (!list || !(list->empty() || list->is_homogeneous(toml::node_type::string)))
        refuse(key, Message{R"(must be a list of words, like ["one", "two"])"});
    for (const toml::node& word : *list)
        all.push_back(word.as_string()->get());
    return all;
}

std::vector<Goods> RuleSection::goods(std::string_view key, const Table<GoodRule>& known, int most, std::size_t longest)
{
    std::vector<Goods> all;
    const toml::node* node = read(key, false);
    if (!node)
        return all;
    if (!node->is_table())
        refuse(key, Message{"must be a table of goods, like { log = 4 }"});
    RuleSection amounts({node->as_table()}, fmt::format("{}{}.", m_path, key));
    for (const std::string& good : amounts.keys())
        all.push_back({amounts.kindNamed(good, good, known), amounts.number(good, 1, most)});
    if (all.size() > longest)
        refuse(key, longest == 1 ? Message{"may name at most 1 good"} : Message{"may name at most %1 goods", longest});
    return all;
}

std::optional<std::string> RuleSection::oneOf(std::string_view key, std::span<const std::string> known)
{
    const std::string word = text(key, "");
    return has(key) ? std::optional(known[indexAmong(key, word, known)]) : std::nullopt;
}

void RuleSection::require(bool holds, std::string_view key, const Message& why)
{
    if (!holds && m_pending.empty())
        m_pending = mistake(key, why);
}

void RuleSection::finish() const
{
    for (const std::string& key : keys())
        if (!m_read.contains(key))
            refuse(key, withSuggestion(Message{"is not a key that belongs here"},
                                       suggestion(key, std::vector(m_read.begin(), m_read.end()))));
    if (!m_pending.empty())
        throw RuleMistake{m_pending};
}

void RuleSection::refuse(std::string_view key, const Message& why) const
{
    throw RuleMistake{mistake(key, why)};
}

const toml::node* RuleSection::find(std::string_view key) const
{
    for (std::size_t i = m_layers.size(); i-- > 0;)
        if (const toml::node* node = m_layers[i]->get(key))
            return node;
    return nullptr;
}

const toml::node* RuleSection::read(std::string_view key, bool required)
{
    m_read.emplace(key);
    require(!required || has(key), key, Message{"is missing"});
    return find(key);
}

std::size_t RuleSection::indexAmong(std::string_view key, const std::string& word,
                                    std::span<const std::string> known) const
{
    const auto found = std::ranges::find(known, word);
    if (found != known.end())
        return static_cast<std::size_t>(found - known.begin());
    const Message unknown{"there is no '%1'", word};
    const std::optional<std::string> meant = suggestion(word, known);
    refuse(key, meant ? withSuggestion(unknown, meant)
                      : Message{"%1; there are %2", unknown, fmt::to_string(fmt::join(known, ", "))});
}

Message RuleSection::mistake(std::string_view key, const Message& why) const
{
    const toml::node* node = has(key) ? find(key) : m_layers.empty() ? nullptr : m_layers.back();
    const Message ofKey{"%1: %2", m_path + std::string(key), why};
    if (!node || !node->source().path)
        return Message{"rules: %1", ofKey};
    return Message{"%1:%2: %3", *node->source().path, node->source().begin.line, ofKey};
}

namespace {

struct ParsedTexts {
    std::vector<toml::table> trees;
    std::vector<migrations::LayerRole> roles;
};

migrations::LayerRole roleOf(const RuleText& source, const toml::table& asWritten)
{
    using migrations::LayerRole;
    if (source.origin != RuleOrigin::Added)
        return source.origin == RuleOrigin::Kept ? LayerRole::Kept : LayerRole::Game;
    return asWritten["schema"].value_or(1) == 1 ? LayerRole::OlderMod : LayerRole::Mod;
}

Result<ParsedTexts> parseTexts(const std::vector<RuleText>& texts)
{
    using migrations::RuleLayer;
    ParsedTexts parsed;
    parsed.trees.reserve(texts.size());
    for (const RuleText& source : texts) {
        if (const Result<> shallow = limits::checkTomlNesting(source.text, source.path); !shallow)
            return shallow.error();
        try {
            parsed.trees.push_back(toml::parse(source.text, source.path));
        } catch (const toml::parse_error& error) {
            return Error{"%1:%2: %3", source.path, error.source().begin.line, error.description()};
        }
        parsed.roles.push_back(roleOf(source, parsed.trees.back()));
        const RuleLayer layer = source.origin == RuleOrigin::Added ? RuleLayer::Overlay : RuleLayer::Base;
        if (const Result<> migrated = migrations::migrateRules(parsed.trees.back(), layer); !migrated)
            return migrated.error();
    }
    return parsed;
}

std::vector<migrations::KeySwap> fitOlderMods(ParsedTexts& parsed)
{
    if (std::ranges::count(parsed.roles, migrations::LayerRole::OlderMod) == 0)
        return {};
    std::vector<migrations::RuleStack::Layer> layers;
    layers.reserve(parsed.trees.size());
    for (std::size_t index = 0; index < parsed.trees.size(); ++index)
        layers.push_back({&parsed.trees[index], parsed.roles[index]});
    const migrations::RuleStack stack(std::move(layers));
    std::vector<migrations::KeySwap> swaps = migrations::settleClashes(stack);
    migrations::keepChainsWhole(stack);
    return swaps;
}

} // namespace

Result<std::vector<toml::table>> parseLayers(const std::vector<RuleText>& texts)
{
    Result<ParsedTexts> parsed = parseTexts(texts);
    if (!parsed)
        return parsed.error();
    return std::move(parsed->trees);
}

Result<> readLayers(const std::vector<RuleText>& texts, const std::function<void(RuleSection&)>& read,
                    std::vector<migrations::KeySwap>* swaps)
{
    Result<ParsedTexts> parsed = parseTexts(texts);
    if (!parsed)
        return parsed.error();
    if (std::vector<migrations::KeySwap> made = fitOlderMods(*parsed); swaps)
        *swaps = std::move(made);
    std::vector<const toml::table*> layers;
    layers.reserve(parsed->trees.size());
    for (const toml::table& tree : parsed->trees)
        layers.push_back(&tree);
    try {
        RuleSection root(std::move(layers), "");
        read(root);
    } catch (const RuleMistake& mistake) {
        return Error{mistake.message};
    }
    return {};
}

} // namespace steading
