#include "game/rules/translations.h"

#include "game/rules/section.h"

#include <algorithm>

namespace steading {
namespace {

constexpr std::string_view tableName = "translations";

bool isLanguageCode(std::string_view code)
{
    const std::size_t letters = std::min(code.find_first_not_of("abcdefghijklmnopqrstuvwxyz"), code.size());
    return (letters == 2 || letters == 3) && (letters == code.size() || code[letters] == '_');
}

} // namespace

RuleTranslations readTranslations(RuleSection& root)
{
    RuleTranslations translations;
    root.within(tableName, [&](RuleSection& languages) {
        for (const std::string& code : languages.keys()) {
            if (!isLanguageCode(code))
                languages.refuse(code, Message{"is not the code of a language, like de or pt_BR"});
            languages.within(code, [&](RuleSection& texts) {
                for (const std::string& english : texts.keys())
                    translations[code][english] = texts.text(english);
            });
        }
    });
    return translations;
}

RuleTranslations translationsOf(const Rules& rules)
{
    std::vector<RuleText> texts;
    std::ranges::copy_if(rules.sources, std::back_inserter(texts),
                         [](const RuleText& source) { return source.text.find(tableName) != std::string::npos; });
    RuleTranslations translations;
    // `parseRules` has accepted these sources.
    std::ignore = readLayers(texts, [&](RuleSection& root) { translations = readTranslations(root); });
    return translations;
}

} // namespace steading
