// Between encoded bytes and `StoredValues`. The layout is that of encode.cpp and decode.cpp.
#include "game/base/limits.h"
#include "game/reflect/encoding/stored_values.h"

#include <fmt/format.h>

namespace steading::reflect {
namespace {

class Opener {
public:
    explicit Opener(ByteView bytes) : m_in(bytes), m_schema(readSchema(m_in)) {}

    StoredValues open()
    {
        StoredValues root = placesOf(m_schema.size() - 1);
        read(root, m_schema.size() - 1, 1);
        if (m_in.remaining() != 0)
            throw DecodeError("there is more data than its tables describe");
        return root;
    }

private:
    StoredValues placesOf(std::size_t typeIndex)
    {
        // Types are shared and places are not, so a short description could stand for very many.
        if (++m_places > mostTypes)
            throw DecodeError("the description of its tables makes no sense");
        const StoredType& type = m_schema[typeIndex];
        StoredValues values{.typeName = type.name, .shape = type.shape, .extent = type.extent};
        if (type.shape == Shape::Struct || type.shape == Shape::Variant) {
            for (const StoredMember& member : type.members)
                values.parts.emplace_back(placesOf(member.type)).name = member.name;
            return values;
        }
        values.labels = type.members;
        if (type.shape > Shape::Enum)
            values.parts.push_back(placesOf(type.element));
        return values;
    }

    /// Appends a column of so many rows.
    void read(StoredValues& values, std::size_t typeIndex, std::size_t count)
    {
        const StoredType& type = m_schema[typeIndex];
        values.rows += count;
        if (type.shape <= Shape::Enum) {
            readPlanes(values, count);
        } else if (type.shape == Shape::Struct) {
            m_in.take(type.members.empty() ? count : 0);
            for (std::size_t index = 0; index < type.members.size(); ++index)
                read(values.parts[index], type.members[index].type, count);
        } else if (type.shape == Shape::Array) {
            readArrays(values, type, count);
        } else {
            const auto readOne = type.shape == Shape::Variant ? &Opener::readVariant : &Opener::readList;
            for (std::size_t row = 0; row < count; ++row)
                (this->*readOne)(values, type);
        }
    }

    void readPlanes(StoredValues& values, std::size_t count)
    {
        const ByteView planes = m_in.take(values.extent * count);
        const std::size_t start = values.numbers.size();
        values.numbers.resize(start + planes.size());
        for (std::size_t plane = 0; plane < values.extent; ++plane)
            for (std::size_t row = 0; row < count; ++row)
                values.numbers[start + (row * values.extent) + plane] = planes[(plane * count) + row];
    }

    void readArrays(StoredValues& values, const StoredType& type, std::size_t count)
    {
        StoredValues& element = values.parts.front();
        for (std::size_t row = 0; row < count; ++row)
            addSpan(values, element.rows + row, type.extent, count);
        for (std::size_t index = 0; index < (count == 1 ? 1 : type.extent); ++index)
            read(element, type.element, count == 1 ? type.extent : count);
    }

    void readList(StoredValues& values, const StoredType& type)
    {
        const std::size_t length = m_in.count(m_schema[type.element].leastBytes);
        addSpan(values, values.parts.front().rows, length, 1);
        if (length > 0)
            read(values.parts.front(), type.element, length);
    }

    void readVariant(StoredValues& values, const StoredType& type)
    {
        const std::uint64_t which = m_in.number();
        if (which >= type.members.size())
            throw DecodeError("the description of its tables makes no sense");
        addSpan(values, values.parts[which].rows, which, 1);
        read(values.parts[which], type.members[which].type, 1);
    }

    void addSpan(StoredValues& values, std::size_t first, std::size_t length, std::size_t step)
    {
        if (++m_spans > limits::decodedBytes / sizeof(RowSpan))
            throw DecodeError(fmt::format("{} would take more than the limit of {} MiB", values.name,
                                          limits::decodedBytes / limits::mebibyte));
        values.spans.push_back(
            {static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(length), static_cast<std::uint32_t>(step)});
    }

    ByteReader m_in;
    Schema m_schema;
    std::size_t m_places = 0;
    std::size_t m_spans = 0;
};

/// Adds a type for each place, and gives the index of the outermost.
std::size_t describePlaces(Schema& schema, const StoredValues& values)
{
    StoredType type{.shape = values.shape, .name = values.typeName, .extent = values.extent, .members = values.labels};
    for (const StoredValues& part : values.parts) {
        type.element = describePlaces(schema, part);
        if (values.shape == Shape::Struct || values.shape == Shape::Variant)
            type.members.push_back({part.name, type.element});
    }
    schema.push_back(std::move(type));
    return schema.size() - 1;
}

void writeRows(Bytes& out, const StoredValues& values, std::span<const std::size_t> rows);

void writeSpan(Bytes& out, const StoredValues& element, const RowSpan& span)
{
    std::vector<std::size_t> rows(span.length);
    for (std::size_t index = 0; index < rows.size(); ++index)
        rows[index] = span[index];
    if (!rows.empty())
        writeRows(out, element, rows);
}

void writeArrayRows(Bytes& out, const StoredValues& values, std::span<const std::size_t> rows)
{
    if (rows.size() == 1) {
        writeSpan(out, values.parts.front(), values.span(rows.front()));
        return;
    }
    std::vector<std::size_t> elements(rows.size());
    for (std::size_t index = 0; index < values.extent; ++index) {
        for (std::size_t place = 0; place < rows.size(); ++place)
            elements[place] = values.span(rows[place])[index];
        writeRows(out, values.parts.front(), elements);
    }
}

void writeRows(Bytes& out, const StoredValues& values, std::span<const std::size_t> rows)
{
    if (values.shape <= Shape::Enum) {
        for (std::size_t plane = 0; plane < values.extent; ++plane)
            for (const std::size_t row : rows)
                out.push_back(values.numbers.at((row * values.extent) + plane));
    } else if (values.shape == Shape::Struct) {
        out.resize(out.size() + (values.parts.empty() ? rows.size() : 0));
        for (const StoredValues& field : values.parts)
            writeRows(out, field, rows);
    } else if (values.shape == Shape::Array) {
        writeArrayRows(out, values, rows);
    } else {
        for (const std::size_t row : rows) {
            const RowSpan& span = values.span(row);
            writeNumber(out, span.length);
            if (values.shape == Shape::Variant)
                writeSpan(out, values.parts.at(span.length), {span.first, 1});
            else
                writeSpan(out, values.parts.front(), span);
        }
    }
}

} // namespace

Result<Bytes> rewrite(ByteView bytes, const std::function<void(StoredValues&)>& edit)
{
    try {
        StoredValues root = Opener(bytes).open();
        edit(root);
        Schema schema;
        describePlaces(schema, root);
        Bytes out;
        out.reserve(bytes.size() + (bytes.size() / 16));
        writeSchema(out, schema);
        writeSpan(out, root, {0, 1});
        return out;
    } catch (const DecodeError& error) {
        return diagnostic(error.what());
    }
}

} // namespace steading::reflect
