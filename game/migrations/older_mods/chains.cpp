#include "game/migrations/older_mods/chains.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace steading::migrations {
namespace {

using enum LayerRole;

/// A list of what an entry makes, gives or keeps, and the table of the things in it.
struct List {
    std::string_view table;
    std::string_view key;
    std::string_view of;
};
constexpr auto lists = std::to_array<List>({{"buildings", "recipes", "recipes"},
                                            {"buildings", "supplies", "goods"},
                                            {"recipes", "outputs", "goods"},
                                            {"livestock", "carcass", "goods"},
                                            {"wildlife", "carcass", "goods"}});

void addLaterItems(const RuleStack& stack, std::string_view of, const toml::node& games, toml::node& mods)
{
    const auto isLater = [&](std::string_view key) { return !stack.isOfSchema1({std::string(of), std::string(key)}); };
    if (games.is_table() && mods.is_table()) {
        for (const auto& [good, amount] : *games.as_table())
            if (isLater(good.str()))
                mods.as_table()->insert(good, amount);
    } else if (games.is_array() && mods.is_array()) {
        for (const toml::node& item : *games.as_array()) {
            const std::string key = item.value_or(std::string());
            const auto isSame = [&](const toml::node& own) { return own.value<std::string>() == key; };
            if (isLater(key) && std::ranges::none_of(*mods.as_array(), isSame))
                mods.as_array()->push_back(key);
        }
    }
}

void restoreLists(const RuleStack& stack)
{
    for (const List& list : lists) {
        for (const std::string& key : stack.keysOf(OlderMod, list.table)) {
            const EntryName entry{std::string(list.table), key};
            const toml::node* games = stack.valueIn(Game, entry, list.key);
            toml::node* mods = stack.valueIn(OlderMod, entry, list.key);
            if (games != nullptr && mods != nullptr && stack.isOfSchema1(entry))
                addLaterItems(stack, list.of, *games, *mods);
        }
    }
}

void lightenLaterGoods(const RuleStack& stack)
{
    std::optional<std::int64_t> most;
    for (const auto& [tree, role] : stack.layers())
        if (const auto given = (*tree)["body"]["carry_weight"].value<std::int64_t>(); given && role == OlderMod)
            most = given;
    for (const std::string& key : stack.keysOf(Game, "goods")) {
        const EntryName good{"goods", key};
        toml::node* weight = stack.valueIn(Game, good, "weight");
        if (most && weight != nullptr && weight->is_integer() && !stack.isOfSchema1(good))
            weight->as_integer()->get() = std::min(weight->as_integer()->get(), *most);
    }
}

/// In schema 1 a market was whatever kept goods for others to take, and had no service.
void nameMarkets(const RuleStack& stack)
{
    const toml::node* service = stack.valueIn(Game, {"buildings", "market"}, "service");
    for (const std::string& key : stack.keysOf(OlderMod, "buildings")) {
        const EntryName building{"buildings", key};
        if (service != nullptr && stack.valueOf(building, "work") == "stock" &&
            stack.valueOf(building, "service").value_or(std::string("none")) == "none")
            stack.partsOf(OlderMod, building).back()->insert_or_assign("service", *service);
    }
}

/// The game's homes that one rises through, in order.
std::vector<EntryName> homesAbove(const RuleStack& stack, EntryName home)
{
    constexpr std::size_t longest = 16; // A file may hold a circle.
    std::vector<EntryName> homes;
    while (const toml::node* next = stack.valueIn(Game, home, "rises_to")) {
        home.key = next->value_or(std::string());
        if (stack.partsOf(Game, home).empty() || homes.size() == longest)
            break;
        homes.push_back(home);
    }
    return homes;
}

/// A family rebuilds in place and turns nobody out, so the better home needs the same ground and as many beds.
toml::table changesToFit(const RuleStack& stack, const EntryName& home, const EntryName& better)
{
    toml::table changes;
    for (const std::string_view key : {"size", "min_size", "max_size"})
        if (const auto size = stack.valueOf(home, key);
            size.is_array() && !(stack.valueOf(better, key) == *size.as_array()))
            changes.insert(key, *size.as_array());
    if (const int beds = stack.valueOf(home, "beds").value_or(0); beds > stack.valueOf(better, "beds").value_or(0))
        changes.insert("beds", beds);
    return changes;
}

void layOver(toml::table& entry, const toml::table& changes)
{
    for (const auto& [key, value] : changes)
        entry.insert_or_assign(key, value);
}

/// It rises through the cottage's homes where it fits them, and otherwise through copies of them that it does fit.
void letRise(const RuleStack& stack, const EntryName& home, const std::vector<EntryName>& usual, toml::table& buildings)
{
    toml::table* below = stack.partsOf(OlderMod, home).back();
    for (const EntryName& better : usual) {
        const toml::table changes = changesToFit(stack, home, better);
        const EntryName copy{home.table, fmt::format("{}_{}", home.key, better.key)};
        const auto isNamed = [&](LayerRole role) { return !stack.partsOf(role, copy).empty(); };
        if (changes.empty() || std::ranges::any_of(std::array{Game, OlderMod, Mod}, isNamed)) {
            below->insert_or_assign("rises_to", better.key);
            return;
        }
        below->insert_or_assign("rises_to", copy.key);
        below = buildings.insert_or_assign(copy.key, toml::table()).first->second.as_table();
        for (const toml::table* part : stack.partsOf(Game, better))
            layOver(*below, *part);
        layOver(*below, changes);
    }
}

void fitHomes(const RuleStack& stack, toml::table& buildings)
{
    const std::vector<EntryName> usual = homesAbove(stack, {"buildings", "cottage"});
    std::vector<EntryName> own;
    for (const std::string& key : stack.keysOf(OlderMod, "buildings")) {
        const EntryName home{"buildings", key};
        if (stack.isOfSchema1(home))
            for (const EntryName& better : homesAbove(stack, home))
                layOver(*stack.partsOf(Game, better).back(), changesToFit(stack, home, better));
        else if (stack.partsOf(Game, home).empty() && stack.valueOf(home, "beds").value_or(0) > 0 &&
                 !stack.valueOf(home, "shared").value_or(false) && !stack.valueOf(home, "rises_to"))
            own.push_back(home);
    }
    for (const EntryName& home : own)
        letRise(stack, home, usual, buildings);
}

} // namespace

void keepChainsWhole(const RuleStack& stack)
{
    restoreLists(stack);
    lightenLaterGoods(stack);
    nameMarkets(stack);
    toml::table* lastBuildings = nullptr;
    for (const auto& [tree, role] : stack.layers())
        if (role == OlderMod && (*tree)["buildings"].is_table())
            lastBuildings = (*tree)["buildings"].as_table();
    if (lastBuildings != nullptr)
        fitHomes(stack, *lastBuildings);
}

} // namespace steading::migrations
