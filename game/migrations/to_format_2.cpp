#include "game/migrations/to_format_2.h"

#include "game/base/random.h"
#include "game/migrations/open_tables.h"
#include "game/migrations/turned_buildings.h"

#include <algorithm>

namespace steading::migrations {
namespace {

using reflect::RowSpan;
using reflect::Shape;
using reflect::StoredValues;

void giveKeys(StoredValues& array, std::initializer_list<std::string_view> keys)
{
    for (const std::string_view key : keys)
        array.labels.push_back({.name = std::string(key), .value = std::ssize(array.labels)});
}

/// Arrays that an enum indexes were stored by position.
void keyArrays(StoredValues& root)
{
    root.forEach("Census", [](StoredValues& census) {
        giveKeys(census.field("deaths"), {"OldAge", "Starvation", "Cold", "Illness"});
    });
    root.forEach("Town", [](StoredValues& town) {
        giveKeys(town.field("disasters"), {"Fire", "Storm", "Blight", "Murrain", "Disease"});
    });
    root.forEach("Memories", [](StoredValues& memories) {
        giveKeys(memories.field("diet"), {"Grain", "Vegetables", "Fruit", "Protein"});
    });
    root.forEach("State", [](StoredValues& state) {
        giveKeys(state.field("bucketCursors"), {"Features", "Citizens", "Buildings", "Herds", "Paths"});
    });
}

/// A merchant who had animals had no end of them. They now have what the rules of such a town give them.
void countMerchantsPairs(StoredValues& merchant)
{
    constexpr std::int64_t noKind = 0xFF;
    StoredValues pairs = StoredValues::scalars(Shape::Unsigned, 2, merchant.rows);
    for (std::size_t row = 0; row < merchant.rows; ++row)
        pairs.setNumber(row, merchant.field("animals").number(row) == noKind ? 0 : 2);
    merchant.addField("pairs", std::move(pairs));
}

/// Each begins as it does in a new town of that seed. Left at zero, all towns would share their luck.
void seedNewStreams(StoredValues& state)
{
    std::uint64_t number = 9; // Of the streams that there were.
    for (const char* name : {"levers", "region", "hardships", "council"}) {
        ++number;
        StoredValues positions = StoredValues::scalars(Shape::Unsigned, 8, state.rows);
        for (std::size_t row = 0; row < state.rows; ++row) {
            const auto seed = static_cast<std::uint64_t>(state.field("seed").number(row));
            positions.setNumber(row, static_cast<std::int64_t>(RandomStream::of(seed, number).position));
        }
        StoredValues stream = StoredValues::structs("RandomStream", state.rows);
        stream.addField("position", std::move(positions));
        state.field("random").addField(name, std::move(stream));
    }
}

/// The game's own ten files came first. A mod's path may begin as theirs do.
void markBuiltInRules(StoredValues& texts)
{
    constexpr std::size_t builtInFiles = 10;
    StoredValues origin = StoredValues::scalars(Shape::Enum, 1, texts.rows);
    origin.labels = {{.name = "Added", .value = 0}, {.name = "BuiltIn", .value = 1}};
    for (std::size_t row = 0; row < std::min(texts.rows, builtInFiles); ++row)
        origin.setNumber(row, 1);
    texts.addField("origin", std::move(origin));
}

/// The whole history was of one simulation.
void makeFirstEpoch(StoredValues& record)
{
    StoredValues epoch = StoredValues::structs("Epoch", 1);
    epoch.addField("simulation", record.takeField("simulation"));
    epoch.addField("tables", record.takeField("tables"));
    record.addField("epochs", StoredValues::listOf(std::move(epoch)));
}

/// Only the log told whether the steward had played.
void noteSteward(StoredValues& record)
{
    constexpr std::int64_t steward = 1;
    const StoredValues& authors = record.field("branches").element().field("orders").element().field("author");
    StoredValues stewarded = StoredValues::scalars(Shape::Flag, 1, 1);
    for (std::size_t row = 0; row < authors.rows; ++row)
        if (authors.number(row) == steward)
            stewarded.setNumber(0, 1);
    record.forEach("Terms", [&](StoredValues& terms) { terms.addField("stewarded", stewarded); });
}

std::pair<std::int64_t, std::int64_t> positionIn(StoredValues& positions, std::size_t row)
{
    return {positions.field("tick").number(row), positions.field("orders").number(row)};
}

/// Each branch held its whole log, and now holds what follows its fork. Its chronicle stays whole, since its parent may
/// have forgotten what it has not.
void dropInherited(StoredValues& branches, std::size_t row)
{
    if (branches.field("parent").span(row).length == 0)
        return;
    const auto fork = positionIn(branches.field("fork"), row);
    StoredValues& orders = branches.field("orders");
    const RowSpan ownOrders = orders.span(row).after(static_cast<std::size_t>(fork.second));
    orders.spans[row] = ownOrders;

    StoredValues& checkpoints = branches.field("checkpoints");
    RowSpan own = checkpoints.span(row);
    while (own.length > 0 && positionIn(checkpoints.element().field("at"), own[0]) <= fork)
        own = own.after(1);
    checkpoints.spans[row] = own;
}

/// The index of keyframes was a list of places. The first keyframe and those of other epochs are kept in any case.
void describeKeyframes(StoredValues& places)
{
    StoredValues format = StoredValues::scalars(Shape::Unsigned, 4, places.rows);
    for (std::size_t row = 0; row < format.rows; ++row)
        format.setNumber(row, 1);
    StoredValues entries = StoredValues::structs("IndexEntry", places.rows);
    entries.addField("format", std::move(format));
    entries.addField("place", std::move(places));
    places = std::move(entries);
}

} // namespace

void toFormat2(StoredValues& root)
{
    keyArrays(root);
    root.forEach("Merchant", countMerchantsPairs);
    root.forEach("State", seedNewStreams);
    root.forEach("RuleText", markBuiltInRules);
    turnBuildings(root);
    openTables(root);
    if (root.typeName == "Record") {
        makeFirstEpoch(root);
        noteSteward(root);
        StoredValues& branches = root.field("branches").element();
        for (std::size_t row = 0; row < branches.rows; ++row)
            dropInherited(branches, row);
    }
    if (root.shape == Shape::List && root.element().typeName == "Place")
        describeKeyframes(root.element());
}

} // namespace steading::migrations
