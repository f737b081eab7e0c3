#include "game/migrations/open_tables.h"

#include <algorithm>
#include <array>

namespace steading::migrations {
namespace {

using reflect::Shape;
using reflect::StoredValues;

constexpr std::int64_t noNarrowKind = 0xFF;
constexpr std::int64_t noWideKind = 0xFFFF;

// The tasks of format 1 were numbered from one, in the order of that release's jobs.toml.
constexpr std::int64_t clearTask = 3;
constexpr std::int64_t paveTask = 4;
constexpr std::int64_t gatherTask = 8;
constexpr std::int64_t huntTask = 10;
/// Eat, warm, take remedy, worship and drink, in the order of the needs that schema 2 gives those rules.
constexpr std::array<std::int64_t, 5> tasksOfNeeds{17, 18, 20, 23, 24};

template <class Number>
StoredValues numbers(std::size_t bytes, std::size_t rows, const Number& numberOf, Shape shape = Shape::Unsigned)
{
    StoredValues made = StoredValues::scalars(shape, bytes, rows);
    for (std::size_t row = 0; row < rows; ++row)
        made.setNumber(row, numberOf(row));
    return made;
}

/// Goods, buildings, professions and recipes now take two bytes. All kinds were of one type, so they are told by name.
void widenKinds(StoredValues& values)
{
    constexpr std::array<std::string_view, 7> wide{"good",       "payWith", "stallGood",   "idleGood",
                                                   "profession", "recipe",  "buildingKind"};
    const bool ofBuilding = values.typeName == "Building" || values.typeName == "Build";
    for (StoredValues& part : values.parts) {
        widenKinds(part);
        if (part.typeName != "Kind" ||
            !(std::ranges::count(wide, part.name) > 0 || (ofBuilding && part.name == "kind")))
            continue;
        StoredValues widened = numbers(2, part.rows, [&](std::size_t row) {
            return part.number(row) == noNarrowKind ? noWideKind : part.number(row);
        });
        widened.name = part.name;
        part = std::move(widened);
    }
}

/// Four ids become one and a tag. Where an edit had set several, `preferred` gives the tag that counts, if that is set.
template <class Preferred>
void mergeTargets(StoredValues& owner, std::string_view buildingField, const Preferred& preferred)
{
    const std::array ids{owner.takeField(buildingField), owner.takeField("feature"), owner.takeField("herd"),
                         owner.takeField("roadwork")};
    const auto idWith = [&](std::size_t tag, std::size_t row) { return tag == 0 ? 0 : ids.at(tag - 1).number(row); };
    const auto tagOf = [&](std::size_t row) {
        for (const std::size_t tag : {preferred(row), std::size_t{1}, std::size_t{2}, std::size_t{3}, std::size_t{4}})
            if (idWith(tag, row) != 0)
                return tag;
        return std::size_t{0};
    };
    StoredValues tags =
        numbers(4, owner.rows, [&](std::size_t row) { return static_cast<std::int64_t>(tagOf(row)); }, Shape::Enum);
    for (const char* table : {"None", "Buildings", "Features", "Herds", "Roadworks"})
        tags.labels.push_back({.name = table, .value = std::ssize(tags.labels)});
    StoredValues target = StoredValues::structs("JobTarget", owner.rows);
    target.addField("id", numbers(4, owner.rows, [&](std::size_t row) { return idWith(tagOf(row), row); }));
    target.addField("table", std::move(tags));
    owner.addField("target", std::move(target));
}

void openJobs(StoredValues& jobs)
{
    const StoredValues tasks = jobs.takeField("task");
    mergeTargets(jobs, "site", [&](std::size_t row) -> std::size_t {
        const std::int64_t task = tasks.number(row);
        return task == clearTask || task == gatherTask ? 2 : task == huntTask ? 3 : task == paveTask ? 4 : 1;
    });
    jobs.addField("task", numbers(1, jobs.rows, [&](std::size_t row) {
                      return tasks.number(row) == 0 ? noNarrowKind : tasks.number(row) - 1;
                  }));
    jobs.addField("need", numbers(1, jobs.rows, [&](std::size_t row) {
                      const auto* need = std::ranges::find(tasksOfNeeds, tasks.number(row));
                      return need == tasksOfNeeds.end() ? noNarrowKind : need - tasksOfNeeds.begin();
                  }));
}

/// These had room for the most kinds there could be. Loading cuts them to the length of the rules' tables.
void makeListsByKind(StoredValues& town)
{
    const auto makeList = [](StoredValues& array) {
        if (array.shape == Shape::Array)
            array.shape = Shape::List;
        array.extent = 0;
    };
    for (const char* field : {"accounts", "policies", "workers", "seeds", "spareAnimals"})
        makeList(town.field(field));
    makeList(town.field("merchant").field("wares"));
}

StoredValues sparseStock(StoredValues dense)
{
    StoredValues stock{.typeName = "list", .shape = Shape::List, .rows = dense.rows};
    std::vector<std::pair<std::int64_t, std::int64_t>> held;
    for (std::size_t row = 0; row < dense.rows; ++row) {
        const std::size_t first = held.size();
        const reflect::RowSpan amounts = dense.span(row);
        for (std::uint32_t good = 0; good < amounts.length; ++good)
            if (const std::int64_t amount = dense.element().number(amounts[good]))
                held.emplace_back(good, amount);
        stock.spans.push_back({static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(held.size() - first)});
    }
    StoredValues entries = StoredValues::structs("KindCount", held.size());
    entries.addField("kind", numbers(2, held.size(), [&](std::size_t row) { return held[row].first; }));
    entries.addField("count", numbers(2, held.size(), [&](std::size_t row) { return held[row].second; }));
    stock.parts.push_back(std::move(entries));
    return stock;
}

/// The rows of `values` with these indexes. They hold only numbers.
StoredValues rowsAt(const StoredValues& values, const std::vector<std::size_t>& rows)
{
    if (values.shape != Shape::Struct) {
        StoredValues some = numbers(
            values.extent, rows.size(), [&](std::size_t row) { return values.number(rows[row]); }, values.shape);
        some.labels = values.labels;
        return some;
    }
    StoredValues some = StoredValues::structs(values.typeName, rows.size());
    for (const StoredValues& field : values.parts)
        some.addField(field.name, rowsAt(field, rows));
    return some;
}

/// Every building had every part, and keeps it here. Loading drops those that the rules do not give its kind.
void moveBuildingParts(StoredValues& state)
{
    constexpr unsigned generationBits = 11;
    StoredValues& buildings = state.field("buildings").field("rows").element();
    const StoredValues& generations = state.field("buildings").field("generations").element();
    std::vector<std::size_t> inUse;
    for (std::size_t slot = 0; slot < generations.rows; ++slot)
        if (generations.number(slot) % 2 == 1)
            inUse.push_back(slot);
    const StoredValues owners = numbers(4, inUse.size(), [&](std::size_t row) {
        return static_cast<std::int64_t>(inUse[row] << generationBits) | generations.number(inUse[row]);
    });

    StoredValues parts = StoredValues::structs("BuildingParts", 1);
    parts.addField("stock", StoredValues::listOf(sparseStock(buildings.takeField("stock"))));
    for (const char* part : {"farm", "graves", "batches", "embers"}) {
        StoredValues table = StoredValues::structs("PartTable", 1);
        table.addField("owners", StoredValues::listOf(owners));
        table.addField("parts", StoredValues::listOf(rowsAt(buildings.takeField(part), inUse)));
        parts.addField(part, std::move(table));
    }
    state.addField("buildingParts", std::move(parts));
}

/// What the three needs left in a citizen's memories is now a column for each.
void moveNeedsToColumns(StoredValues& state)
{
    constexpr std::array<std::string_view, 3> needs{"remedy", "worship", "drink"};
    StoredValues& memories = state.field("citizens").field("rows").element().field("memories");
    const std::size_t citizens = memories.rows;
    StoredValues names{.typeName = "list", .shape = Shape::Text, .rows = needs.size()};
    StoredValues values{.typeName = "list", .shape = Shape::List, .rows = needs.size()};
    std::string letters;
    std::vector<StoredValues> months;
    for (const std::string_view need : needs) {
        const std::string name = "memories." + std::string(need);
        names.spans.push_back({static_cast<std::uint32_t>(letters.size()), static_cast<std::uint32_t>(name.size())});
        letters += name;
        values.spans.push_back(
            {static_cast<std::uint32_t>(months.size() * citizens), static_cast<std::uint32_t>(citizens)});
        months.push_back(memories.takeField(need));
    }
    names.parts.push_back(numbers(1, letters.size(), [&](std::size_t row) { return letters[row]; }));
    values.parts.push_back(numbers(
        4, needs.size() * citizens, [&](std::size_t row) { return months[row / citizens].number(row % citizens); },
        Shape::Signed));

    StoredValues declared = StoredValues::structs("DeclaredColumn", needs.size());
    declared.addField("name", std::move(names));
    declared.addField("values", std::move(values));
    StoredValues columns = StoredValues::structs("Columns", 1);
    columns.addField("declared", StoredValues::listOf(std::move(declared)));
    StoredValues parts = StoredValues::structs("CitizenParts", 1);
    parts.addField("columns", std::move(columns));
    state.addField("citizenParts", std::move(parts));
}

} // namespace

void openTables(StoredValues& root)
{
    widenKinds(root);
    if (root.typeName != "State")
        return;
    root.forEach("Job", openJobs);
    root.forEach("Claim", [](StoredValues& claims) {
        mergeTargets(claims, "building", [](std::size_t) { return std::size_t{1}; });
    });
    // The climates of tuning.toml were in the order of the enumerators.
    const StoredValues climate = root.field("weather").takeField("climate");
    root.field("weather").addField("climate",
                                   numbers(1, climate.rows, [&](std::size_t row) { return climate.number(row); }));
    makeListsByKind(root.field("town"));
    moveBuildingParts(root);
    moveNeedsToColumns(root);
}

} // namespace steading::migrations
