#include "game/migrations/older_mods/clashes.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace steading::migrations {
namespace {

enum class Settlement : std::uint8_t { Replace, KeepBoth };

struct TableOfSchema1 {
    std::string_view name;
    Settlement settlement;
    /// With `name`, these tell a definition from a change to the game's entry by a mod that states no schema.
    std::array<std::string_view, 2> required;
    /// The table and the key by which other entries name one of these, if they do.
    std::array<std::string_view, 2> namedBy;
};

using enum Settlement;
constexpr auto tables = std::to_array<TableOfSchema1>({
    {"goods", Replace, {"storage", "weight"}},
    {"professions", Replace},
    {"roads", KeepBoth, {"step_cost", "seconds"}},
    {"features", KeepBoth, {"type"}},
    {"recipes", KeepBoth, {"outputs", "seconds"}, {"buildings", "recipes"}},
    {"crops", KeepBoth, {"yields", "price"}, {"starts", "seeds"}},
    {"livestock", KeepBoth, {"carcass", "price"}, {"starts", "livestock"}},
    {"wildlife", KeepBoth, {"carcass", "herd_size"}, {"buildings", "hunts"}},
    {"buildings", KeepBoth, {"group", "size"}, {"buildings", "upgrade"}},
    {"achievements", Replace},
    {"scenarios", Replace, {"seed", "years"}},
});

bool clashes(const RuleStack& stack, const TableOfSchema1& table, const EntryName& entry)
{
    const auto isGiven = [&](std::string_view key) {
        return key.empty() || stack.valueIn(LayerRole::OlderMod, entry, key) != nullptr;
    };
    return !stack.partsOf(LayerRole::Game, entry).empty() && !stack.isOfSchema1(entry) && isGiven("name") &&
           std::ranges::all_of(table.required, isGiven);
}

/// Only the mods are asked, since a town's earlier rules may name the spare key already.
std::string spareKeyFor(const RuleStack& stack, const EntryName& entry)
{
    for (int number = 2;; ++number) {
        const EntryName spare{entry.table, fmt::format("{}_{}", entry.key, number)};
        const auto lacksIt = [&](LayerRole role) { return stack.partsOf(role, spare).empty(); };
        if (std::ranges::all_of(std::array{LayerRole::Game, LayerRole::OlderMod, LayerRole::Mod}, lacksIt))
            return spare.key;
    }
}

/// The entries are moved, since a copy would forget its place in the text.
void swapEntries(toml::table& entries, const KeySwap& swap)
{
    toml::table swapped;
    for (const std::string& key : {swap.key, swap.spare}) {
        if (toml::table* entry = entries[key].as_table()) {
            swapped.insert(swap(key), std::move(*entry));
            entries.erase(key);
        }
    }
    for (auto&& [key, entry] : swapped)
        entries.insert(key, std::move(*entry.as_table()));
}

void swapWord(toml::node& word, const KeySwap& swap)
{
    if (toml::value<std::string>* text = word.as_string())
        text->get() = std::string(swap(text->get()));
}

void swapMentions(toml::table& entries, std::string_view key, const KeySwap& swap)
{
    for (auto&& [name, entry] : entries) {
        const toml::node_view mention = toml::node_view(entry)[key];
        if (toml::array* list = mention.as_array())
            for (toml::node& word : *list)
                swapWord(word, swap);
        else if (mention)
            swapWord(*mention.node(), swap);
    }
}

void swapOutsideTheGame(const RuleStack& stack, const TableOfSchema1& table, const KeySwap& swap)
{
    for (const auto& [tree, role] : stack.layers()) {
        if (role == LayerRole::Game)
            continue;
        if (toml::table* entries = (*tree)[table.name].as_table())
            swapEntries(*entries, swap);
        if (toml::table* others = (*tree)[table.namedBy[0]].as_table())
            swapMentions(*others, table.namedBy[1], swap);
    }
}

} // namespace

std::vector<KeySwap> settleClashes(const RuleStack& stack)
{
    std::vector<KeySwap> swaps;
    for (const TableOfSchema1& table : tables) {
        for (const std::string& key : stack.keysOf(LayerRole::OlderMod, table.name)) {
            const EntryName entry{std::string(table.name), key};
            if (!clashes(stack, table, entry))
                continue;
            if (table.settlement == KeepBoth) {
                swapOutsideTheGame(stack, table,
                                   swaps.emplace_back(KeySwap{entry.table, key, spareKeyFor(stack, entry)}));
                continue;
            }
            for (toml::table* part : stack.partsOf(LayerRole::Game, entry))
                part->clear();
        }
    }
    return swaps;
}

} // namespace steading::migrations
