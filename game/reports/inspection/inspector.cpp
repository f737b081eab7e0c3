// The inspector's view of the state. Fields come from reflection, so a new one appears here with no further code.
#include "game/protocol/testing/inspector.h"

#include "game/base/enum_keys.h"
#include "game/history/history.h"
#include "game/reflect/query/tree.h"
#include "game/reflect/query/words.h"
#include "game/reports/inspection/rows.h"
#include "game/world/citizen_queries.h"
#include "game/world/queries.h"

#include <fmt/format.h>

namespace steading::reports {
namespace {

using protocol::GroundPoint;
using protocol::InspectorReport;
using reflect::Property;

constexpr std::string_view merchantPath = "town.merchant";

GroundPoint groundPointOf(Point point)
{
    return {static_cast<float>(point.x) / Point::perCell, static_cast<float>(point.y) / Point::perCell};
}

std::optional<Point> placeOfEntity(const World& world, EntityRef entity)
{
    const State& state = world.state;
    switch (entity.kind) {
    case EntityKind::Citizen:
        return positionOf(world, state.citizens[entity.id<Citizen>()], state.tick);
    case EntityKind::Building:
        return Point::centreOf(state.buildings[entity.id<Building>()].area.centre());
    case EntityKind::Feature:
        return Point::centreOf(state.features[entity.id<Feature>()].cell);
    case EntityKind::Herd:
        return positionOf(state.herds[entity.id<Herd>()], state.tick);
    case EntityKind::Roadwork:
        return Point::centreOf(state.roadworks[entity.id<Roadwork>()].cell);
    default:
        return boatPosition(world, state.tick);
    }
}

Property fact(const Message& label, Message value)
{
    return {.name = label.english(), .value = std::move(value), .label = label};
}

Message cellText(Cell cell)
{
    return Message::verbatim(fmt::format("({}, {})", cell.x, cell.y));
}

Property jobFact(const Rules& rules, const Citizen& citizen)
{
    const std::optional<TaskVerb> verb = verbOf(rules, citizen);
    if (!verb)
        return fact(Message{"doing"}, Message{"nothing: %1", enumKey(citizen.idle)});
    Property job = fact(Message{"doing"}, Message{"%1: %2", rules[citizen.job.task].key, enumKey(*verb)});
    const std::vector<TaskVerb>& steps = rules[citizen.job.task].steps;
    for (std::size_t step = 0; step < steps.size(); ++step) {
        const Message key = Message::verbatim(enumKey(steps[step]));
        const Message other = step < citizen.job.step ? Message{"%1 (done)", key} : key;
        job.children.push_back(
            fact(Message{"step %1", step}, step == citizen.job.step ? Message{"%1 (now)", key} : other));
    }
    return job;
}

/// Its parts are the cells at which the walk turns.
Property routeFact(const std::vector<Cell>& route)
{
    if (route.empty())
        return fact(Message{"route"}, Message{"none"});
    Property walk = fact(Message{"route"}, Message{"%1 cells to %2", route.size(), cellText(route.back())});
    for (std::size_t at = 0; at < route.size(); ++at)
        if (at == 0 || at + 1 == route.size() || route[at] - route[at - 1] != route[at + 1] - route[at])
            walk.children.push_back(
                fact(Message::verbatim(fmt::format("[{}]", walk.children.size())), cellText(route[at])));
    return walk;
}

/// What is computed rather than stored.
void addFacts(InspectorReport& report, const World& world)
{
    std::vector<Property>& facts = report.properties;
    if (report.position)
        facts.push_back(fact(Message{"position"}, Message::verbatim(fmt::format("({:.3f}, {:.3f})", report.position->x,
                                                                                report.position->y))));
    if (report.entity->kind != EntityKind::Citizen)
        return;
    const Citizen& citizen = world.state.citizens[report.entity->id<Citizen>()];
    facts.push_back(fact(Message{"age"}, Message::verbatim(std::to_string(ageOf(citizen)))));
    facts.push_back(fact(Message{"activity"}, Message::verbatim(enumKey(activityOf(*world.rules, citizen)))));
    facts.push_back(jobFact(*world.rules, citizen));
    facts.push_back(routeFact(report.route));
}

void addFields(InspectorReport& report, const history::StateReader& reader, reflect::Value value)
{
    // The whole state and its tables are far too much to show, so their parts are links.
    const reflect::Type& type = *value.type;
    const bool vast = report.path.empty() || type.role == reflect::TypeRole::Pool ||
                      (type.shape == reflect::Shape::List && !type.element->isScalar());
    Property tree = reflect::treeOf(value, report.path, reader.vocabulary(), {.depth = vast ? 1 : 6});
    if (tree.children.empty())
        report.properties.push_back(std::move(tree));
    else
        std::ranges::move(tree.children, std::back_inserter(report.properties));
}

/// The row that a path begins with, if it is in use.
std::optional<protocol::EntityRow> rowOf(const World& world, std::string_view path)
{
    if (path.starts_with(merchantPath))
        return protocol::EntityRow{std::string(merchantPath), "Merchant", EntityRef{EntityKind::Merchant, 0, 1}};
    const std::size_t open = path.find('[');
    const std::size_t close = path.find(']');
    if (close == std::string_view::npos || open > close)
        return std::nullopt;
    const auto slot =
        static_cast<std::size_t>(reflect::parseInteger(path.substr(open + 1, close - open - 1)).value_or(-1));
    for (const TableView& table : TableView::all(world))
        if (reflect::sameWord(table.name(), path.substr(0, open)) && table.pool().inUse(slot))
            return table.rowAt(slot);
    return std::nullopt;
}

InspectorReport reportOn(const World& world, const std::string& path)
{
    InspectorReport report{.path = path, .title = path.empty() ? "State" : path};
    const history::StateReader reader(world);
    const auto value = reader.find(path);
    if (!value)
        return report;
    report.exists = true;
    if (const auto row = rowOf(world, path)) {
        report.title = row->title;
        report.entity = row->entity;
    }
    if (report.entity) {
        if (const auto place = placeOfEntity(world, *report.entity))
            report.position = groundPointOf(*place);
        if (report.entity->kind == EntityKind::Citizen)
            report.route = routeOf(world, world.state.citizens[report.entity->id<Citizen>()]);
        if (path.ends_with(']') || path == merchantPath)
            addFacts(report, world);
    }
    addFields(report, reader, *value);
    return report;
}

/// Unlike a path, an entity is never mistaken for whatever has its slot at another time.
InspectorReport reportOn(const World& world, EntityRef entity)
{
    if (entity.kind == EntityKind::Merchant)
        return reportOn(world, std::string(merchantPath));
    for (const TableView& table : TableView::all(world)) {
        if (!entity || table.entityKind() != entity.kind)
            continue;
        const std::string path = table.pathOf(entity.index);
        if (table.pool().contains(entity.id<void>()))
            return reportOn(world, path);
        return {.path = path, .title = path, .entity = entity};
    }
    return {};
}

InspectorReport reportOn(const World& /*world*/, std::monostate /*nothing*/)
{
    return {};
}

InspectorReport inspectorReport(const World& world, const InspectorReport::Parameters& request)
{
    return std::visit([&](const auto& subject) { return reportOn(world, subject); }, request.subject);
}

} // namespace
} // namespace steading::reports

namespace steading::protocol {

ReportMaker<InspectorReport> InspectorReport::maker(const Parameters& parameters)
{
    return {
        .make = [parameters, last = std::shared_ptr<const InspectorReport>()](const history::History& history) mutable {
            InspectorReport report = reports::inspectorReport(history.world(), parameters);
            if (last)
                reflect::markChanges(report.properties, last->properties);
            last = std::make_shared<const InspectorReport>(std::move(report));
            return last;
        }};
}

} // namespace steading::protocol
