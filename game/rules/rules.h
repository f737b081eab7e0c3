// The immutable half of a world, shared by every snapshot of it. A file stores `sources` and `ground`; `parseRules`
// makes the rest again, with every kind at the same index.
#pragma once

#include "game/rules/behaviour.h"
#include "game/rules/ground.h"
#include "game/rules/tables/customs.h"
#include "game/rules/tables/hardships.h"
#include "game/rules/tables/ranks.h"
#include "game/rules/tables/region.h"
#include "game/rules/tables/skill.h"
#include "game/rules/tables/standing.h"
#include "game/rules/tables/surroundings.h"
#include "game/rules/tables/valleys.h"
#include "game/rules/tuning.h"

#include <string_view>
#include <tuple>

namespace steading {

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
    const Registry* registry = nullptr; ///< With which they were read.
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
    Table<TaskRule> tasks;
    Table<NeedRule> needs;
    Table<ServiceRule> services;
    Table<WorkRule> work;
    Table<OptionRule> options;
    Table<ClimateRule> climates;
    Table<MineralRule> minerals;
    Table<ValleyRule> valleys;
    Table<PressureRule> pressures;
    Table<HardshipRule> hardships;
    Table<StartRule> starts;
    Table<DilemmaRule> dilemmas;
    Table<CharterRule> charters;
    Table<CustomRule> customs;
    Table<PracticeRule> practices;
    Table<FestivalRule> festivals;
    Table<NeighbourRule> neighbours;
    Table<MarketSeasonRule> marketSeasons;
    Table<TroubleRule> troubles;
    Table<VesselRule> vessels;
    Table<ContractRule> contracts;
    Table<RankRule> ranks;
    Table<StandingRule> standings;
    Table<WantRule> wants;
    Table<HouseStyleRule> houseStyles;
    Table<EffectRule> effects;

    std::vector<OptionKind> priorities;
    std::vector<RankKind> rankLadder; ///< By level, like the next. Both are empty in the rules of release 0.1.
    std::vector<StandingKind> standingLadder;
    std::vector<ColumnRule> citizenColumns;
    std::vector<ColumnRule> buildingColumns;
    BodyTuning body{};
    LifeTuning life{};
    TownTuning town{};
    ValleyTuning valley;
    DilemmaTuning council;
    UpkeepTuning upkeep;
    RegionTuning region;
    RenownTuning renown;
    HouseholdTuning households;
    SurroundingsTuning surroundings;
    SkillTuning skill;
    RoughWorkTuning roughWork;
    std::array<std::vector<std::string>, enumSize<Sex>> givenNames;
    std::vector<std::string> familyNames;

    // Entries that the simulation itself must be able to name.
    ProfessionKind labourer;
    ProfessionKind builder;
    FeatureKind pile;
    FeatureKind stump;
    BuildingKind cart;
    NeedKind food;
    NeedKind warmth;
    NamedTasks task;
    std::array<std::vector<GoodKind>, enumSize<Use>> goodsByUse;
    /// The weight of the lightest good of each storage and shelf, or zero if there is none.
    std::array<std::array<int, enumSize<Shelf>>, enumSize<Storage>> lightest{};

    /// The one list of the tables of kinds.
    static constexpr auto tables()
    {
        using std::pair;
        // clang-format off
        return std::tuple(
            pair("goods", &Rules::goods),
            pair("professions", &Rules::professions),
            pair("roads", &Rules::roads),
            pair("features", &Rules::features),
            pair("recipes", &Rules::recipes),
            pair("crops", &Rules::crops),
            pair("livestock", &Rules::livestock),
            pair("wildlife", &Rules::wildlife),
            pair("buildings", &Rules::buildings),
            pair("jobs", &Rules::tasks),
            pair("needs", &Rules::needs),
            pair("services", &Rules::services),
            pair("work", &Rules::work),
            pair("options", &Rules::options),
            pair("minerals", &Rules::minerals),
            pair("valleys", &Rules::valleys),
            pair("climates", &Rules::climates),
            pair("dilemmas", &Rules::dilemmas),
            pair("charters", &Rules::charters),
            pair("customs", &Rules::customs),
            pair("practices", &Rules::practices),
            pair("festivals", &Rules::festivals),
            pair("pressures", &Rules::pressures),
            pair("hardships", &Rules::hardships),
            pair("neighbours", &Rules::neighbours),
            pair("market_seasons", &Rules::marketSeasons),
            pair("troubles", &Rules::troubles),
            pair("vessels", &Rules::vessels),
            pair("contracts", &Rules::contracts),
            pair("ranks", &Rules::ranks),
            pair("standings", &Rules::standings),
            pair("wants", &Rules::wants),
            pair("house_styles", &Rules::houseStyles),
            pair("effects", &Rules::effects),
            pair("starts", &Rules::starts));
        // clang-format on
    }

    const std::vector<GoodKind>& goodsFor(Use use) const { return goodsByUse[indexOf(use)]; }
    /// The first, or none.
    RoadKind roadOfSort(RoadSort sort) const;
    std::string nameOf(PersonName name) const;

    /// Calls `visit(name, table)` for each table of kinds, with its name in the texts.
    template <class Visit>
    void forEachTable(const Visit& visit) const
    {
        std::apply([&](const auto&... named) { (visit(named.first, this->*named.second), ...); }, tables());
    }

    /// The table that a kind belongs to, for code that is generic over kinds: `rules.tableOf(kind)[kind].key`.
    template <class Rule>
    const Table<Rule>& tableOf(Kind<Rule> /*kind*/) const
    {
        constexpr auto table = std::get<std::pair<const char*, Table<Rule> Rules::*>>(tables()).second;
        return this->*table;
    }

    /// `rules[building.kind].size`. The kind must not be none.
    template <class Rule>
    const Rule& operator[](Kind<Rule> kind) const
    {
        return tableOf(kind)[kind];
    }
};

/// Later texts lay their keys over earlier ones. An error gives the file, the line and the key. `ground` is left empty.
/// The registry must outlive the rules.
Result<Rules> parseRules(std::vector<RuleText> sources, const Registry& registry);

} // namespace steading
