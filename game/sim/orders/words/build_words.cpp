#include "game/sim/orders/words/build_words.h"

namespace steading {
namespace {

/// A number out of range is well formed, so it gives an angle that does not exist, and the order is refused.
Angle readAngle(OrderReader& words, int degreesEach)
{
    std::int32_t number = 0;
    words.read(number);
    return Angle(number >= 0 && number < Angle::full / degreesEach ? number * degreesEach : Angle::full);
}

/// 0x0 must be refused, but in an order it would mean the default size.
Cell readDraggedSize(OrderReader& words)
{
    Cell size;
    words.readSize(size);
    return size == Cell{} ? Cell{-1, -1} : size;
}

/// At a right angle, a script gives a size along x and y. This converts both ways.
Cell sizeAsItLies(const orders::Build& order)
{
    return order.angle.isSideways() ? Cell{order.size.y, order.size.x} : order.size;
}

} // namespace

bool readTurning(OrderReader& words, std::optional<Angle>& angle, Point& offset)
{
    if (words.accept("rot")) {
        angle = readAngle(words, Angle::right);
    } else if (words.accept("angle")) {
        angle = readAngle(words, 1);
    } else if (words.accept("offset")) {
        words.read(offset.x);
        words.read(offset.y);
    } else {
        return false;
    }
    return true;
}

void writeAngle(OrderWriter& words, Angle angle)
{
    words.writeWord(angle.isRight() ? "rot" : "angle");
    words.write(angle.isRight() ? angle.degrees / Angle::right : angle.degrees);
}

void writeOffset(OrderWriter& words, Point offset)
{
    if (offset == Point{})
        return;
    words.writeWord("offset");
    words.write(offset.x);
    words.write(offset.y);
}

void readTurnedArea(OrderReader& words, Area& area, Angle& angle)
{
    words.read(area);
    if (words.accept("angle"))
        angle = readAngle(words, 1);
}

void writeTurnedArea(OrderWriter& words, Area area, Angle angle)
{
    words.write(area);
    if (angle == Angle())
        return;
    words.writeWord("angle");
    words.write(angle.degrees);
}

std::optional<Angle> readBuildOptions(OrderReader& words, orders::Build& order)
{
    std::optional<Angle> angle;
    for (;;) {
        if (readTurning(words, angle, order.offset))
            continue;
        if (words.accept("size"))
            order.size = readDraggedSize(words);
        else if (words.accept("planned"))
            order.planned = true;
        else
            break;
    }
    order.angle = angle.value_or(order.angle);
    order.size = sizeAsItLies(order);
    return angle;
}

void writeBuild(OrderWriter& words, const orders::Build& order)
{
    words.write(order.kind);
    words.write(order.corner);
    if (order.angle != Angle())
        writeAngle(words, order.angle);
    if (order.size != Cell{}) {
        words.writeWord("size");
        words.writeSize(sizeAsItLies(order));
    }
    writeOffset(words, order.offset);
    if (order.planned)
        words.writeWord("planned");
}

} // namespace steading
