// The immutable half of a world, shared by every snapshot of it. A file stores `sources` and `ground`; `parseRules`
// makes the rest again, with every kind at the same index.
#pragma once

#include "game/world/rules/ground.h"
#include "game/world/rules/plans.h"
#include "game/world/rules/tuning.h"

#include <string_view>

namespace steading {

// The most entries that a table may have where `State` holds a value for each.
constexpr std::size_t maxGoods = 64;
constexpr std::size_t maxProfessions = 48;
constexpr std::size_t maxCrops = 32;
constexpr std::size_t maxLivestock = 8;

template <class Rule>
struct Table {
    std::vector<Rule> entries;

    const Rule& operator[](Kind<Rule> kind) const { return entries[kind.index()]; }
    bool contains(Kind<Rule> kind) const { return kind.index() < entries.size(); }
    Kind<Rule> kindOf(const Rule& rule) const
    {
        return Kind<Rule>::of(static_cast<std::size_t>(&rule - entries.data()));
    }
    /// None if there is no such key.
    Kind<Rule> find(std::string_view key) const
    {
        for (const Rule& rule : entries)
            if (rule.key == key)
                return kindOf(rule);
        return {};
    }
    std::vector<std::string> keys() const
    {
        std::vector<std::string> all;
        all.reserve(entries.size());
        for (const Rule& rule : entries)
            all.push_back(rule.key);
        return all;
    }
    std::size_t size() const { return entries.size(); }
    auto begin() const { return entries.begin(); }
    auto end() const { return entries.end(); }
};

STEADING_ENUM(RuleOrigin,
              Added,   // a mod's, or a scenario's
              BuiltIn, // one of the game's own files, as the release that founded or updated the town had it
              Kept);   // made by an update, to keep the kinds of earlier rules

struct RuleText {
    std::string path;
    std::string text;
    RuleOrigin origin = RuleOrigin::Added;

    bool operator==(const RuleText&) const = default;
};
STEADING_DESCRIBE(RuleText, path, text, origin);

struct Rules {
    std::vector<RuleText> sources;
    Ground ground;

    Table<GoodRule> goods;
    Table<ProfessionRule> professions;
    Table<RoadRule> roads;
    Table<FeatureRule> features;
    Table<RecipeRule> recipes;
    Table<CropRule> crops;
    Table<LivestockRule> livestock;
    Table<WildlifeRule> wildlife;
    Table<BuildingRule> buildings;

    std::array<Plan, enumSize<Task>> plans;
    std::array<ClimateRule, enumSize<Climate>> climates;
    std::array<StartRule, enumSize<Difficulty>> starts;
    BodyTuning body{};
    LifeTuning life{};
    TownTuning town{};
    std::array<std::vector<std::string>, enumSize<Sex>> givenNames;
    std::vector<std::string> familyNames;

    // Entries that the simulation itself must be able to name.
    ProfessionKind labourer;
    ProfessionKind builder;
    FeatureKind pile;
    FeatureKind stump;
    BuildingKind cart;
    std::array<std::vector<GoodKind>, enumSize<Use>> goodsByUse;

    const std::vector<GoodKind>& goodsFor(Use use) const { return goodsByUse[indexOf(use)]; }
    std::string nameOf(PersonName name) const;
    /// Each table's name in the texts, and its keys in order.
    std::vector<std::pair<std::string_view, std::vector<std::string>>> keysByTable() const;

    /// The table that a kind belongs to, for code that is generic over kinds: `rules.tableOf(kind)[kind].key`.
    const auto& tableOf(GoodKind) const { return goods; }
    const auto& tableOf(ProfessionKind) const { return professions; }
    const auto& tableOf(RoadKind) const { return roads; }
    const auto& tableOf(FeatureKind) const { return features; }
    const auto& tableOf(RecipeKind) const { return recipes; }
    const auto& tableOf(CropKind) const { return crops; }
    const auto& tableOf(LivestockKind) const { return livestock; }
    const auto& tableOf(WildlifeKind) const { return wildlife; }
    const auto& tableOf(BuildingKind) const { return buildings; }

    /// `rules[building.kind].size`. The kind must not be none.
    template <class Rule>
    const Rule& operator[](Kind<Rule> kind) const
    {
        return tableOf(kind)[kind];
    }
};

/// The rules compiled into the program, then every .toml file in `modFolder` (if one is named) in the order of names.
Result<std::vector<RuleText>> readRuleTexts(const std::string& modFolder = {});

/// Later texts lay their keys over earlier ones. An error gives the file, the line and the key. `ground` is left empty.
Result<Rules> parseRules(std::vector<RuleText> sources);

/// Both of the above.
Result<Rules> loadRules(const std::string& modFolder = {});

} // namespace steading
