#include "game/scene_builder/model_lookup.h"

#include "game/base/enum_keys.h"

#include <algorithm>

namespace steading::scene_builder {
namespace {

template <class Rule, class Choose>
auto forEachOf(const Table<Rule>& table, const Choose& choose)
{
    std::vector<std::invoke_result_t<Choose, const Rule&>> chosen;
    for (const Rule& rule : table)
        chosen.push_back(choose(rule));
    return chosen;
}

template <DescribedEnum E>
auto forEachValue(const scene::ModelLibrary& models, const std::string& prefix)
{
    std::array<std::optional<Look>, enumSize<E>> looks;
    for (std::size_t i = 0; i < looks.size(); ++i)
        looks[i] = models.look(prefix + enumKeys<E>()[i]);
    return looks;
}

std::vector<Look> variantsOf(const scene::ModelLibrary& models, const Look& first, const std::string& name)
{
    std::vector<Look> variants{first};
    while (const auto next = models.look(name + '_' + std::to_string(variants.size() + 1)))
        variants.push_back(*next);
    return variants;
}

std::vector<StageLook> stagesOf(const scene::ModelLibrary& models, const BuildingRule& rule)
{
    std::vector<StageLook> stages;
    const auto next = [&](const char* sort) {
        return models.look(rule.key + sort + std::to_string(stages.size() + 1));
    };
    while (const std::optional<Look> stage = next("_stage_"))
        stages.push_back({*stage, next("_site_")});
    return std::ssize(stages) == rule.tiers ? stages : std::vector<StageLook>();
}

enum class GreatWorks : std::uint8_t { Counted, LeftOut };

bool isOfAGreatWork(const Rules& rules, std::string_view model)
{
    return std::ranges::any_of(rules.buildings, [&](const BuildingRule& rule) {
        return rule.hasStages() &&
               (model == rule.key || model.starts_with(rule.key + "_stage_") || model.starts_with(rule.key + "_site_"));
    });
}

glm::vec3 largestOf(const Rules& rules, const ModelLookup& lookup, GreatWorks greatWorks)
{
    const scene::ModelLibrary& models = *lookup.models;
    constexpr float greatestStretch = 1.3F; // of a tree
    constexpr float badgeHeight = 1;
    const bool all = greatWorks == GreatWorks::Counted;
    float tallest = 0;
    int widest = 0;
    for (const scene::Model& model : models.all()) {
        if (all || !isOfAGreatWork(rules, model.name))
            tallest = std::max(tallest, model.bounds.high.y * greatestStretch);
    }
    for (const BuildingRule& rule : rules.buildings) {
        if (rule.hasStages() && !all)
            continue;
        widest = std::max<int>({widest, rule.maxSize.x, rule.maxSize.y});
        for (const Look& look : lookup.buildings[rules.buildings.kindOf(rule).index()]) {
            const scene::Instance fitted = standOn(models, look.model, Footprint{.size = rule.size}, 0);
            tallest = std::max(tallest, rule.dragged() ? 0 : models[look.model].bounds.high.y * fitted.scaling().y);
        }
    }
    return {widest, tallest + badgeHeight, widest};
}

} // namespace

ModelLookup::ModelLookup(const Rules& rules, std::shared_ptr<const scene::ModelLibrary> library)
    : models(std::move(library)), tools(forEachValue<Pose>(*models, "tool_")),
      badges(forEachValue<Reason>(*models, "badge_"))
{
    const auto named = [&](const std::string& name) { return models->look(name).value_or(Look{}); };
    const auto either = [&](const std::string& prefix, const Entry& entry, std::string_view sort) {
        return models->look(prefix + entry.key).value_or(named(prefix + "any_" + std::string(sort)));
    };
    buildings = forEachOf(rules.buildings, [&](const BuildingRule& rule) {
        return variantsOf(*models, either("", rule, enumKey(rule.group)), rule.key);
    });
    styled = forEachOf(rules.houseStyles, [&](const HouseStyleRule& style) {
        return forEachOf(rules.buildings, [&](const BuildingRule& rule) {
            const std::string name = style.key + '_' + rule.key;
            const std::optional<Look> first = models->look(name);
            return first ? variantsOf(*models, *first, name) : buildings[rules.buildings.kindOf(rule).index()];
        });
    });
    links = forEachOf(rules.buildings, [&](const BuildingRule& rule) { return models->look(rule.key + "_link"); });
    styledLinks = forEachOf(rules.houseStyles, [&](const HouseStyleRule& style) {
        return forEachOf(rules.buildings, [&](const BuildingRule& rule) {
            const std::optional<Look> own = models->look(style.key + '_' + rule.key + "_link");
            return own ? own : links[rules.buildings.kindOf(rule).index()];
        });
    });
    stages = forEachOf(rules.buildings, [&](const BuildingRule& rule) { return stagesOf(*models, rule); });
    features = forEachOf(rules.features, [&](const FeatureRule& rule) { return either("", rule, enumKey(rule.type)); });
    crops = forEachOf(rules.crops,
                      [&](const CropRule& rule) { return either("", rule, rule.isTree() ? "orchard" : "crop"); });
    livestock = forEachOf(rules.livestock, [&](const LivestockRule& rule) { return either("", rule, "livestock"); });
    wildlife = forEachOf(rules.wildlife,
                         [&](const WildlifeRule& rule) { return either("", rule, rule.swims ? "fish" : "game"); });
    loads = forEachOf(rules.goods, [&](const GoodRule& rule) { return either("load_", rule, enumKey(rule.storage)); });
    heaps = forEachOf(rules.goods, [&](const GoodRule& rule) { return either("heap_", rule, enumKey(rule.storage)); });
    carts = forEachOf(rules.tasks, [&](const TaskRule& rule) { return either("cart_", rule, "task"); });
    clothes = forEachOf(rules.professions,
                        [&](const ProfessionRule& rule) { return either("clothes_", rule, "trade").tint; });
    hats = forEachOf(rules.professions, [&](const ProfessionRule& rule) { return models->look("hat_" + rule.key); });
    finery = forEachOf(rules.standings, [&](const StandingRule& rule) { return models->look("finery_" + rule.key); });
    bodies = {named("woman"), named("man")};
    hair = {named("long_hair"), named("short_hair")};

    stake = named("stake");
    planLine = named("plan_line");
    planPeg = named("plan_peg");
    moveMark = named("move_mark");
    scaffold = named("scaffold");
    scaffolding = named("scaffolding");
    bunting = named("bunting");
    festivalStandard = named("festival_standard");
    fence = named("fence");
    pallet = named("pallet");
    grave = named("grave");
    furrows = named("furrows");
    stubble = named("stubble");
    bridge = named("bridge");
    bridgeRail = named("bridge_rail");
    boat = named("boat");
    tuft = named("tuft");
    flowers = named("flowers");
    reeds = named("reeds");
    boulder = named("boulder");
    floodwater = named("floodwater");
    lode = named("lode");
    largest = largestOf(rules, *this, GreatWorks::Counted);
    largestButGreatWorks = largestOf(rules, *this, GreatWorks::LeftOut);
}

} // namespace steading::scene_builder
