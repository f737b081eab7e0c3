#include "panels/town/logistics/district_lines.h"

#include "panels/words/text.h"

#include <QCoreApplication>

#include <algorithm>
#include <functional>

namespace steading {
namespace {

struct DistrictLines {
    Q_DECLARE_TR_FUNCTIONS(DistrictLines)
};

void addDistrictPeople(std::vector<CardLine>& lines, const protocol::DistrictFigures& district,
                       const protocol::Catalogue& catalogue)
{
    lines.push_back(
        {.label = DistrictLines::tr("Homes"),
         .value = DistrictLines::tr("%1, with %n beds", nullptr, district.beds).arg(countText(district.homes))});
    for (std::size_t index = 0; index < district.households.size(); ++index) {
        if (const int households = district.households[index]; households > 0) {
            lines.push_back({.label = nameText(catalogue[StandingKind::of(index)].name),
                             .value = DistrictLines::tr("%n households", nullptr, households)});
        }
    }
    lines.push_back(
        {.label = DistrictLines::tr("Posts filled"),
         .value = DistrictLines::tr("%1 of %2").arg(countText(district.postsFilled), countText(district.posts)),
         .explanation = DistrictLines::tr("At the workplaces in this district, wherever the workers live")});
    if (district.walkToWork) {
        lines.push_back({.label = DistrictLines::tr("Walk to work"),
                         .value = DistrictLines::tr("%n cells", nullptr, *district.walkToWork),
                         .explanation = DistrictLines::tr("The mean of those who live here, as the crow flies")});
    }
}

void addSurroundings(std::vector<CardLine>& lines, const protocol::DistrictFigures& district)
{
    if (!district.beauty || !district.nuisance) {
        return;
    }
    lines.push_back({.label = DistrictLines::tr("Beauty"),
                     .value = countText(*district.beauty),
                     .explanation = DistrictLines::tr("The mean at its homes")});
    lines.push_back({.label = DistrictLines::tr("Nuisance"),
                     .value = countText(*district.nuisance),
                     .tone = *district.nuisance > *district.beauty ? Tone::Warning : Tone::Plain,
                     .explanation = DistrictLines::tr("Smoke, stench and noise: the mean at its homes")});
}

void addStores(std::vector<CardLine>& lines, const protocol::DistrictFigures& district,
               const protocol::Catalogue& catalogue)
{
    const QString food = countText(district.food);
    lines.push_back({.label = DistrictLines::tr("In its stores"), .heading = true});
    lines.push_back({.label = DistrictLines::tr("All food"),
                     .value = district.monthsOfFood
                                  ? DistrictLines::tr("%1, for %n months", nullptr, *district.monthsOfFood).arg(food)
                                  : food,
                     .tone = district.monthsOfFood == 0 ? Tone::Warning : Tone::Plain,
                     .explanation = DistrictLines::tr("How long it would feed those who live here")});
    lines.push_back({.label = DistrictLines::tr("All fuel"), .value = countText(district.fuel)});
    std::vector<protocol::Amount> stock = district.stock;
    std::ranges::stable_sort(stock, std::greater(), &protocol::Amount::amount);
    for (const auto& [good, amount] : stock) {
        lines.push_back(
            {.label = nameText(catalogue[good].name), .value = countText(amount), .good = catalogue[good].key});
    }
}

} // namespace

std::vector<CardLine> districtLines(const protocol::DistrictFigures& district, const protocol::Catalogue& catalogue)
{
    std::vector<CardLine> lines;
    addDistrictPeople(lines, district, catalogue);
    addSurroundings(lines, district);
    addStores(lines, district, catalogue);
    return lines;
}

} // namespace steading
