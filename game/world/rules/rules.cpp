#include "game/world/rules/rules.h"

#include "game/base/fields.h"
#include "game/base/resources.h"
#include "game/profile/zone.h"
#include "game/world/rules/read_content.h"
#include "game/world/rules/translations.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

namespace steading {
namespace {

/// Every field is a positive number under its own name.
template <class Tuning>
void readTuning(Section& root, std::string_view name, Tuning& tuning, int most)
{
    root.within(name, [&](Section& in) {
        boost::mp11::mp_for_each<FieldsOf<Tuning>>(
            [&](auto field) { tuning.*field.pointer = in.number(snakeCase(field.name), 1, most); });
    });
}

/// Reads one table for each value of an enum, from the `first`.
template <DescribedEnum E, class Read>
void readEach(Section& root, std::string_view name, std::size_t first, const Read& read)
{
    root.within(name, [&](Section& all) {
        for (std::size_t i = first; i < enumSize<E>; ++i)
            all.within(enumKeys<E>()[i], [&](Section& in) { read(in, i); });
    });
}

void readPlan(Section& in, Plan& plan)
{
    plan.steps = in.choices<Verb>("steps");
    in.require(!plan.steps.empty() && plan.steps.size() <= 16, "steps", "must have from 1 to 16 verbs");
    const auto finish = std::ranges::find(plan.steps, Verb::Finish);
    in.require(plan.steps.end() - finish <= 1, "steps", "can have 'finish' only at the end");
    plan.duration = in.seconds("seconds", longestStintSeconds, 0);
    plan.pose = in.choice<Pose>("pose", Pose::Stand);
}

void readClimate(Section& in, ClimateRule& climate)
{
    climate.summer = in.number("summer", -50, 50);
    climate.winter = in.number("winter", -50, 50);
    climate.swing = in.number("swing", 0, 20);
    climate.wetness = in.number("wetness", 0, 100);
}

void readStart(Section& in, StartRule& start, const Rules& rules)
{
    start.families = in.number("families", 1, 100);
    start.children = in.number("children", 0, 400);
    start.goods = in.goods("goods", rules.goods, 20'000);
    start.seeds = in.kinds("seeds", rules.crops);
    start.livestock = in.kinds("livestock", rules.livestock);
}

void readNames(Section& in, Rules& rules)
{
    const auto names = [&](std::string_view key) {
        std::vector<std::string> list = in.words(key);
        in.require(!list.empty() && list.size() <= 256, key, "must have from 1 to 256 names");
        return list;
    };
    rules.givenNames = {names("female"), names("male")};
    rules.familyNames = names("family");
}

void readAll(Section& root, Rules& rules)
{
    // The limits keep what is computed from these within the fields of `State` that hold it.
    readTuning(root, "body", rules.body, 255);
    readTuning(root, "life", rules.life, 250);
    readTuning(root, "town", rules.town, 1000);
    readContent(root, rules);
    readEach<Task>(root, "jobs", 1, [&](Section& in, std::size_t i) { readPlan(in, rules.plans[i]); });
    readEach<Climate>(root, "climates", 0, [&](Section& in, std::size_t i) { readClimate(in, rules.climates[i]); });
    readEach<Difficulty>(root, "starts", 0, [&](Section& in, std::size_t i) { readStart(in, rules.starts[i], rules); });
    root.within("names", [&](Section& in) { readNames(in, rules); });
    readTranslations(root);
    root.skip("achievements");
    root.skip("scenarios");
    root.finish();
}

} // namespace

std::string Rules::nameOf(PersonName name) const
{
    const std::vector<std::string>& given = givenNames[indexOf(name.sex) % enumSize<Sex>];
    return given[name.given % given.size()] + ' ' + familyNames[name.family % familyNames.size()];
}

std::vector<std::pair<std::string_view, std::vector<std::string>>> Rules::keysByTable() const
{
    return {{"goods", goods.keys()},         {"professions", professions.keys()}, {"roads", roads.keys()},
            {"features", features.keys()},   {"recipes", recipes.keys()},         {"crops", crops.keys()},
            {"livestock", livestock.keys()}, {"wildlife", wildlife.keys()},       {"buildings", buildings.keys()}};
}

Result<std::vector<RuleText>> readRuleTexts(const std::string& modFolder)
{
    std::vector<RuleText> texts;
    for (const Resource& file : resourcesUnder("rules/"))
        texts.push_back({std::string(file.path), std::string(file.bytes), RuleOrigin::BuiltIn});
    if (modFolder.empty())
        return texts;

    std::error_code failure;
    std::vector<std::string> paths;
    for (const auto& file : std::filesystem::directory_iterator(modFolder, failure))
        if (lowerCase(file.path().extension().string()) == ".toml" && !file.path().filename().string().starts_with('.'))
            paths.push_back(file.path().string());
    if (paths.empty())
        return Error{fmt::format("{}: {}", modFolder, failure ? failure.message() : "the folder has no .toml file")};
    std::ranges::sort(paths);
    for (const std::string& path : paths) {
        Result<std::string> text = readTextFile(path);
        if (!text)
            return text.error();
        texts.push_back({path, *std::move(text)});
    }
    return texts;
}

Result<Rules> parseRules(std::vector<RuleText> sources)
{
    STEADING_ZONE("read rules");
    Rules rules;
    rules.sources = std::move(sources);
    if (const Result<> read = readLayers(rules.sources, [&](Section& root) { readAll(root, rules); }); !read)
        return read.error();
    return rules;
}

Result<Rules> loadRules(const std::string& modFolder)
{
    Result<std::vector<RuleText>> texts = readRuleTexts(modFolder);
    if (!texts)
        return texts.error();
    return parseRules(*std::move(texts));
}

} // namespace steading
