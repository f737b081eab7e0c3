// The texts of one set of rules as trees, each laid over those before, for the migrations that must see them together.
#pragma once

#include <toml++/toml.h>

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace steading::migrations {

enum class LayerRole : std::uint8_t {
    Kept,     ///< Names the kinds of a town's earlier rules, in their order.
    Game,     ///< One of the game's own files.
    OlderMod, ///< Written for schema 1.
    Mod,
};

struct EntryName {
    std::string table;
    std::string key;
};

class RuleStack {
public:
    struct Layer {
        toml::table* tree = nullptr;
        LayerRole role = LayerRole::Mod;
    };

    /// The trees must outlive it.
    explicit RuleStack(std::vector<Layer> layers);

    const std::vector<Layer>& layers() const { return m_layers; }

    /// The keys that the layers of a role have in a table.
    std::set<std::string> keysOf(LayerRole role, std::string_view table) const;
    /// What the layers of a role say of an entry, the lowest first.
    std::vector<toml::table*> partsOf(LayerRole role, const EntryName& entry) const;
    /// The value that counts among the layers of a role; null if none gives the key.
    toml::node* valueIn(LayerRole role, const EntryName& entry, std::string_view key) const;
    /// The value that counts among all layers.
    toml::node_view<toml::node> valueOf(const EntryName& entry, std::string_view key) const;

    bool has(const EntryName& entry) const;
    /// Whether release 0.1.0 had it.
    bool isOfSchema1(const EntryName& entry) const;

private:
    std::vector<Layer> m_layers;
    toml::table m_entriesOfSchema1;
};

} // namespace steading::migrations
