#include "game/rules/shelves.h"

#include <algorithm>

namespace steading {
namespace {

/// In percent of a store.
int shareOf(Shelf shelf)
{
    switch (shelf) {
    case Shelf::Food:
        return 30;
    case Shelf::Fuel:
    case Shelf::Timber:
        return 15;
    case Shelf::Gear:
    case Shelf::Other:
        break;
    }
    return 10;
}

bool isMadeIntoFuel(const Rules& rules, GoodKind good)
{
    return std::ranges::any_of(rules.recipes, [&](const RecipeRule& recipe) {
        return rules[recipe.outputs.front().good].use == Use::Fuel &&
               std::ranges::count(recipe.inputs, good, &Goods::good) > 0;
    });
}

Shelf shelfFor(const Rules& rules, GoodKind good)
{
    switch (rules[good].use) {
    case Use::Food:
        return Shelf::Food;
    case Use::Fuel:
        return Shelf::Fuel;
    case Use::Tool:
    case Use::Coat:
    case Use::Remedy:
        return Shelf::Gear;
    case Use::None:
    case Use::Drink:
        break;
    }
    return isMadeIntoFuel(rules, good) ? Shelf::Timber : Shelf::Other;
}

} // namespace

void assignShelves(Rules& rules)
{
    for (GoodRule& good : rules.goods.entries) {
        good.shelf = shelfFor(rules, rules.goods.kindOf(good));
        int& lightest = rules.lightest[indexOf(good.storage)][indexOf(good.shelf)];
        lightest = lightest == 0 ? good.weight : std::min(lightest, good.weight);
    }
    for (BuildingRule& building : rules.buildings.entries) {
        for (const Storage storage : building.stores) {
            for (std::size_t index = 0; index < enumSize<Shelf>; ++index) {
                // A granary keeps nothing back from food for the sake of flour.
                const auto shelf = static_cast<Shelf>(index);
                if (rules.lightest[indexOf(storage)][index] > 0 && (storage != Storage::Food || shelf != Shelf::Other))
                    building.keptRoom[index] = shareOf(shelf);
            }
        }
    }
}

bool sustainsLife(const Rules& rules, const RecipeRule& recipe)
{
    const Use use = rules[recipe.outputs.front().good].use;
    return use == Use::Food || use == Use::Fuel;
}

} // namespace steading
