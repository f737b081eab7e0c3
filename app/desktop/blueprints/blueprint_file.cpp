#include "app/desktop/blueprints/blueprint_file.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <limits>
#include <optional>

namespace steading::desktop {
namespace {

using protocol::Blueprint;

constexpr int blueprintFormat = 1;

QJsonArray pairOf(Point point)
{
    return {point.x, point.y};
}

std::optional<int> wholeNumberIn(const QJsonValue& value, int least, int most)
{
    const int number = value.toInt(std::numeric_limits<int>::min());
    return number >= least && number <= most ? std::optional(number) : std::nullopt;
}

std::optional<Point> pairIn(const QJsonValue& value, int least, int most)
{
    const std::optional<int> x = wholeNumberIn(value[0], least, most);
    const std::optional<int> y = wholeNumberIn(value[1], least, most);
    return x && y && value.toArray().size() == 2 ? std::optional(Point{*x, *y}) : std::nullopt;
}

std::optional<Point> placeIn(const QJsonValue& value)
{
    constexpr int furthest = Blueprint::longestSide * Point::perCell;
    return pairIn(value, -furthest, furthest);
}

std::optional<Blueprint::Building> buildingIn(const QJsonValue& value)
{
    const std::string kind = value[u"kind"].toString().toStdString();
    const std::optional<Point> middle = placeIn(value[u"middle"]);
    const std::optional<Point> size = pairIn(value[u"size"], 1, Blueprint::longestSide);
    const std::optional<int> degrees = wholeNumberIn(value[u"angle"], 0, 359);
    if (kind.empty() || !middle || !size || !degrees) {
        return std::nullopt;
    }
    return Blueprint::Building{kind, *middle, Cell::at(size->x, size->y), Angle::of(*degrees)};
}

std::optional<Blueprint::Road> roadIn(const QJsonValue& value)
{
    const std::string kind = value[u"kind"].toString().toStdString();
    const std::optional<Point> from = placeIn(value[u"from"]);
    const std::optional<Point> through = placeIn(value[u"through"]);
    const std::optional<Point> to = placeIn(value[u"to"]);
    if (kind.empty() || !from || !through || !to) {
        return std::nullopt;
    }
    return Blueprint::Road{kind, *from, *through, *to};
}

template <class Piece>
Result<> readPieces(const QJsonValue& list, std::optional<Piece> (*pieceIn)(const QJsonValue&),
                    std::vector<Piece>& pieces, std::string_view key)
{
    if (!list.isArray()) {
        return Error{"“%1” must be a list", key};
    }
    for (const auto& value : list.toArray()) {
        const std::optional<Piece> piece = pieceIn(value);
        if (!piece) {
            return Error{"entry %1 of “%2” lacks something, or has a number out of range", pieces.size() + 1, key};
        }
        pieces.push_back(*piece);
    }
    return {};
}

} // namespace

QByteArray jsonOf(const Blueprint& blueprint)
{
    QJsonArray buildings;
    for (const Blueprint::Building& building : blueprint.buildings) {
        buildings.append(QJsonObject{{"kind", QString::fromStdString(building.kind)},
                                     {"middle", pairOf(building.middle)},
                                     {"size", pairOf({building.size.x, building.size.y})},
                                     {"angle", building.angle.degrees}});
    }
    QJsonArray roads;
    for (const Blueprint::Road& road : blueprint.roads) {
        roads.append(QJsonObject{{"kind", QString::fromStdString(road.kind)},
                                 {"from", pairOf(road.from)},
                                 {"through", pairOf(road.through)},
                                 {"to", pairOf(road.to)}});
    }
    return QJsonDocument(QJsonObject{{"format", blueprintFormat},
                                     {"name", QString::fromStdString(blueprint.name)},
                                     {"buildings", buildings},
                                     {"roads", roads}})
        .toJson();
}

Result<Blueprint> parseBlueprint(const QByteArray& json)
{
    QJsonParseError fault{};
    const QJsonDocument file = QJsonDocument::fromJson(json, &fault);
    if (fault.error != QJsonParseError::NoError) {
        return Error{"it is damaged near byte %1", fault.offset};
    }
    if (file[u"format"].toInt() > blueprintFormat) {
        return Error{"it was made by a newer release"};
    }
    Blueprint blueprint{file[u"name"].toString().simplified().left(longestBlueprintName).toStdString()};
    if (file[u"format"].toInt() != blueprintFormat || blueprint.name.empty()) {
        return Error{"it is not a blueprint"};
    }
    if (const Result<> read = readPieces(file[u"buildings"], buildingIn, blueprint.buildings, "buildings"); !read) {
        return read.error();
    }
    if (const Result<> read = readPieces(file[u"roads"], roadIn, blueprint.roads, "roads"); !read) {
        return read.error();
    }
    if (blueprint.buildings.empty() && blueprint.roads.empty()) {
        return Error{"it holds nothing to place"};
    }
    if (blueprint.buildings.size() + blueprint.roads.size() > Blueprint::mostPieces) {
        return Error{"it holds more than %1 buildings and roads", Blueprint::mostPieces};
    }
    return blueprint;
}

} // namespace steading::desktop
