#include "game/analysis/hunt/random_order.h"

#include "game/base/enum_keys.h"
#include "game/base/fields.h"
#include "game/world/queries.h"
#include "game/world/streets.h"

#include <algorithm>

namespace steading::analysis {
namespace {

struct NumberRange {
    std::string_view field;
    int least = 0;
    int most = 0;
};

/// Any other field is a count of a few.
constexpr std::array numberRanges{
    NumberRange{"amount", 1, 200}, NumberRange{"least", 0, 40},     NumberRange{"most", 40, 200},
    NumberRange{"upTo", 0, 200},   NumberRange{"number", 1, 3},     NumberRange{"level", 1, 5},
    NumberRange{"citizen", 0, 40}, NumberRange{"degrees", -20, 35}, NumberRange{"rain", 0, 100},
    NumberRange{"wind", 0, 100},   NumberRange{"height", 200, 600}, NumberRange{"heights", 200, 600}};

class FieldDrawer {
public:
    FieldDrawer(const World& world, RandomStream& random) : m_world(world), m_random(random), m_place(somePlace()) {}

    template <Described T>
    void draw(T& whole, std::string_view /*name*/)
    {
        boost::mp11::mp_for_each<FieldsOf<T>>([&](auto field) { draw(whole.*field.pointer, field.name); });
        refine(whole);
    }

private:
    std::size_t placeAmong(std::size_t count)
    {
        return static_cast<std::size_t>(m_random.below(static_cast<int>(count)));
    }

    /// Null if chance finds none.
    template <class Row>
    const Row* someRow(const Pool<Row>& pool)
    {
        return pool.empty() ? nullptr : pool.find(pool.idAt(static_cast<std::uint32_t>(placeAmong(pool.slotCount()))));
    }

    Cell near(Cell cell, int reach)
    {
        const int dx = m_random.between(-reach, reach);
        return cell + Cell::at(dx, m_random.between(-reach, reach));
    }

    Cell someBuilding()
    {
        m_building = someRow(m_world.state.buildings);
        return m_building != nullptr ? m_building->footprint.middleCell() : m_world.state.town.centre;
    }

    Cell somePlace()
    {
        if (const Roadwork* work = m_random.chance(1, 5) ? someRow(m_world.state.roadworks) : nullptr)
            return work->cell;
        const Building* building = m_random.chance(1, 2) ? someRow(m_world.state.buildings) : nullptr;
        if (building != nullptr)
            return near(building->door, 8);
        return near(m_world.state.town.centre, m_random.chance(1, 8) ? 100 : 30);
    }

    /// Each cell of an order lies near the one before.
    void draw(Cell& cell, std::string_view name)
    {
        if (name == "size") {
            cell = m_random.chance(1, 4) ? near({9, 9}, 5) : cell;
            return;
        }
        cell = name == "building" ? someBuilding() : m_place;
        m_place = near(cell, 12);
    }

    void draw(Area& area, std::string_view /*name*/)
    {
        area = Area::between(m_place, near(m_place, m_random.chance(1, 10) ? 30 : 7));
    }

    void draw(Angle& angle, std::string_view /*name*/)
    {
        angle = Angle(m_random.chance(1, 2) ? m_random.below(4) * Angle::right : m_random.below(Angle::full));
    }

    void draw(Point& offset, std::string_view /*name*/)
    {
        if (m_random.chance(1, 3))
            offset = {m_random.below(Point::perCell), m_random.below(Point::perCell)};
    }

    /// Mostly its default, which is what the order is for.
    void draw(bool& flag, std::string_view /*name*/) { flag = flag != m_random.chance(1, 3); }

    void draw(std::string& text, std::string_view /*name*/)
    {
        constexpr std::array<std::string_view, 4> names{"Ash", "Two Words", "\"Ærø\" #2", ""};
        text = names.at(placeAmong(names.size()));
    }

    template <std::integral Number>
    void draw(Number& number, std::string_view name)
    {
        const auto* const known = std::ranges::find(numberRanges, name, &NumberRange::field);
        const NumberRange range = known != numberRanges.end() ? *known : NumberRange{name, 0, 6};
        number = m_random.chance(1, 10) ? number : static_cast<Number>(m_random.between(range.least, range.most));
    }

    template <DescribedEnum E>
    void draw(E& value, std::string_view /*name*/)
    {
        value = static_cast<E>(placeAmong(enumSize<E>));
    }

    template <class Rule>
    void draw(Kind<Rule>& kind, std::string_view name)
    {
        const std::size_t count = m_world.rules->tableOf(kind).size();
        const bool mayBeNone = name == "payWith" || name == "dilemma" || name == "style" || name == "recipe";
        if (count > 0 && !(mayBeNone && m_random.chance(1, 3)))
            kind = Kind<Rule>::of(placeAmong(count));
    }

    template <class T>
    void draw(std::optional<T>& value, std::string_view name)
    {
        if (m_random.chance(1, 2))
            draw(value.emplace(), name);
    }

    template <class T>
    void draw(std::vector<T>& list, std::string_view name)
    {
        list.resize(m_random.chance(1, 2) ? 1 : placeAmong(4));
        for (T& element : list)
            draw(element, name);
    }

    /// These orders have fields that must fit each other, or the town, by more than chance.
    void refine(const auto& /*order*/) {}

    void refine(orders::SetCartRoute& route)
    {
        route.from = someBuilding();
        route.to = someBuilding();
    }

    void refine(orders::SetRecipe& order)
    {
        if (m_building == nullptr || !order.recipe)
            return;
        if (const std::vector<RecipeKind>& recipes = (*m_world.rules)[m_building->kind].recipes; !recipes.empty())
            order.recipe = recipes[placeAmong(recipes.size())];
    }

    void refine(orders::ShapeCorners& order)
    {
        order.area.max = order.area.min;
        order.heights.resize(4);
        for (std::int16_t& height : order.heights)
            draw(height, "heights");
    }

    void refine(orders::CancelCurve& order)
    {
        const Roadwork* work = someRow(m_world.state.roadworks);
        if (work != nullptr && curveAt(m_world, work->cell))
            order.curve = *curveAt(m_world, work->cell);
    }

    const World& m_world;
    RandomStream& m_random;
    const Building* m_building = nullptr; ///< That the order is about.
    Cell m_place;
};

} // namespace

Command drawOrder(std::size_t kind, const World& world, RandomStream& random)
{
    return boost::mp11::mp_with_index<std::variant_size_v<Command>>(kind, [&](auto index) {
        std::variant_alternative_t<index, Command> order;
        FieldDrawer(world, random).draw(order, {});
        return Command(std::move(order));
    });
}

} // namespace steading::analysis
