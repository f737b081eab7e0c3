#include "game/reflect/encoding/codec.h"

namespace steading::reflect {
namespace {

/// Values of one type at even spacing: a list's elements, or one field of each of them.
struct Column {
    Value first;
    std::size_t stride = 0;
    std::size_t count = 1;

    Value at(std::size_t index) const { return {first.type, first.bytes() + (index * stride)}; }
};

void write(Bytes& out, const Column& column);

void writePlanes(Bytes& out, const Column& column)
{
    const std::size_t start = out.size();
    out.resize(start + (column.first.type->size * column.count));
    std::uint8_t* next = out.data() + start;
    const std::size_t stride = column.stride;
    const std::size_t count = column.count;
    for (std::size_t plane = 0; plane < column.first.type->size; ++plane) {
        const std::byte* source = column.first.bytes() + plane;
        for (std::size_t index = 0; index < count; ++index) {
            *next++ = std::to_integer<std::uint8_t>(source[index * stride]);
        }
    }
}

void writeElements(Bytes& out, Value sequence)
{
    if (sequence.count() > 0) {
        write(out, {sequence.element(0), sequence.type->element->size, sequence.count()});
    }
}

void writeArrays(Bytes& out, const Column& column)
{
    if (column.count == 1) {
        writeElements(out, column.first);
        return;
    }
    for (std::size_t index = 0; index < column.first.count(); ++index) {
        write(out, {column.first.element(index), column.stride, column.count});
    }
}

void writeStructs(Bytes& out, const Column& column)
{
    // Every value takes a byte at least, so a reader can bound any count by the bytes that remain.
    if (column.first.type->fields.empty()) {
        out.resize(out.size() + column.count);
    }
    for (const Field& field : column.first.type->fields) {
        write(out, {column.first.field(field), column.stride, column.count});
    }
}

void writeEach(Bytes& out, const Column& column)
{
    for (std::size_t index = 0; index < column.count; ++index) {
        const Value value = column.at(index);
        writeNumber(out, value.count());
        if (value.type->shape == Shape::Variant) {
            write(out, {value.alternative()});
        } else {
            writeElements(out, value);
        }
    }
}

void write(Bytes& out, const Column& column)
{
    const Type& type = *column.first.type;
    if (type.isScalar()) {
        writePlanes(out, column);
    } else if (type.shape == Shape::Struct) {
        writeStructs(out, column);
    } else if (type.shape == Shape::Array) {
        writeArrays(out, column);
    } else {
        writeEach(out, column);
    }
}

} // namespace

Bytes encode(Value value)
{
    Bytes out;
    writeSchema(out, schemaOf(*value.type));
    out.reserve(out.size() + bytesOf(value));
    write(out, {value});
    return out;
}

} // namespace steading::reflect
