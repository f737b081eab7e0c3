#include "game/base/limits.h"
#include "game/reflect/encoding/codec.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace steading::reflect {
namespace {

/// Where values of one type go, at even spacing. With no type they are read and dropped.
struct StoredColumn {
    const Type* type = nullptr;
    void* first = nullptr;
    std::size_t stride = 0;
    std::size_t count = 1;

    std::byte* at(std::size_t index) const { return static_cast<std::byte*>(first) + (index * stride); }
    StoredColumn part(const Type* partType, std::size_t offset) const
    {
        return {partType, at(0) + offset, stride, count};
    }
    StoredColumn dropped() const { return {nullptr, nullptr, 0, count}; }
};

bool isInteger(Shape shape)
{
    return shape == Shape::Unsigned || shape == Shape::Signed || shape == Shape::Flag;
}

class Decoder {
public:
    Decoder(ByteReader& in, const Schema& schema) : m_in(&in), m_schema(&schema) {}

    void read(std::size_t typeIndex, const StoredColumn& column)
    {
        const StoredType& stored = (*m_schema)[typeIndex];
        if (column.type != nullptr && column.type->shape != stored.shape &&
            !(isInteger(stored.shape) && isInteger(column.type->shape))) {
            fail("is stored as another kind of value");
        }
        if (stored.shape <= Shape::Enum) {
            readScalars(stored, column);
        } else if (stored.shape == Shape::Struct) {
            readStructs(stored, column);
        } else if (stored.shape == Shape::Array) {
            readArrays(stored, column);
        } else {
            readEach(stored, column);
        }
    }

private:
    [[noreturn]] void fail(std::string_view what) const
    {
        throw DecodeError(fmt::format("{} {}", fmt::join(m_path, "."), what));
    }

    void readScalars(const StoredType& stored, const StoredColumn& column)
    {
        const ByteView planes = m_in->take(stored.extent * column.count);
        if (column.type == nullptr) {
            return;
        }
        const bool anyBitsFit = stored.shape == Shape::Unsigned || stored.shape == Shape::Signed;
        if (anyBitsFit && stored.shape == column.type->shape && stored.extent == column.type->size) {
            copyPlanes(planes, column);
            return;
        }
        const auto renumbered = renumbering(stored, *column.type);
        for (std::size_t index = 0; index < column.count; ++index) {
            std::int64_t number = gather(planes, stored, column.count, index);
            if (stored.shape == Shape::Enum) {
                const auto found = std::ranges::find(renumbered, number, &Renumbered::first);
                if (found == renumbered.end()) {
                    fail("holds a value that this version does not know");
                }
                number = found->second;
            } else if (!canHold(*column.type, number)) {
                fail("holds a number that is out of range");
            }
            storeInteger({column.type, column.at(index)}, number);
        }
    }

    static void copyPlanes(ByteView planes, const StoredColumn column)
    {
        const std::uint8_t* next = planes.data();
        for (std::size_t plane = 0; plane < column.type->size; ++plane) {
            for (std::size_t index = 0; index < column.count; ++index) {
                column.at(index)[plane] = std::byte{*next++};
            }
        }
    }

    static std::int64_t gather(ByteView planes, const StoredType& stored, std::size_t count, std::size_t index)
    {
        std::uint64_t bits = 0;
        for (std::size_t plane = 0; plane < stored.extent; ++plane) {
            bits |= std::uint64_t{planes[(plane * count) + index]} << (8 * plane);
        }
        const std::size_t spare = stored.shape == Shape::Signed ? (64 - (8 * stored.extent)) % 64 : 0;
        return static_cast<std::int64_t>(bits << spare) >> spare;
    }

    using Renumbered = std::pair<std::int64_t, std::int64_t>;

    /// The stored and the live number of each enumerator that both know by name.
    static std::vector<Renumbered> renumbering(const StoredType& stored, const Type& live)
    {
        std::vector<Renumbered> pairs;
        for (const StoredMember& member : stored.members) {
            const auto found = std::ranges::find(live.enumerators, member.name, &Enumerator::name);
            if (found != live.enumerators.end()) {
                pairs.emplace_back(member.value, found->value);
            }
        }
        return pairs;
    }

    void readStructs(const StoredType& stored, const StoredColumn& column)
    {
        if (stored.members.empty()) {
            m_in->take(column.count);
        }
        for (const StoredMember& member : stored.members) {
            const Field* field = column.type == nullptr ? nullptr : findField(*column.type, member.name);
            m_path.emplace_back(member.name);
            read(member.type, field == nullptr ? column.dropped() : column.part(field->type, field->offset));
            m_path.pop_back();
        }
    }

    /// An array that has grown keeps the defaults of its new elements.
    void readArrays(const StoredType& stored, const StoredColumn& column)
    {
        const Type* element = column.type == nullptr ? nullptr : column.type->element;
        if (element != nullptr && !column.type->enumerators.empty()) {
            readByKey(stored, column);
            return;
        }
        if (element != nullptr && stored.extent > column.type->count(nullptr)) {
            fail("has more elements than this version holds");
        }
        const std::size_t size = element == nullptr ? 0 : element->size;
        if (column.count == 1) {
            read(stored.element, {element, column.first, size, stored.extent});
            return;
        }
        for (std::size_t index = 0; index < stored.extent; ++index) {
            read(stored.element, column.part(element, index * size));
        }
    }

    /// Like the fields of a struct, a new key keeps its default and one that is gone is dropped.
    void readByKey(const StoredType& stored, const StoredColumn& column)
    {
        if (stored.members.size() != stored.extent) {
            fail("is stored as another kind of value");
        }
        const Type& element = *column.type->element;
        const std::vector<Enumerator>& keys = column.type->enumerators;
        // A lone array is one column of its elements, which must be read in one piece.
        if (column.count == 1) {
            readLoneByKey(stored, column);
            return;
        }
        for (const StoredMember& key : stored.members) {
            const auto live = std::ranges::find(keys, key.name, &Enumerator::name);
            read(stored.element, live == keys.end()
                                     ? column.dropped()
                                     : column.part(&element, static_cast<std::size_t>(live->value) * element.size));
        }
    }

    void readLoneByKey(const StoredType& stored, const StoredColumn& column)
    {
        const Type& element = *column.type->element;
        const std::vector<Enumerator>& keys = column.type->enumerators;
        // Elements are flat. Each begins as the default, for the sake of fields that the file lacks.
        std::vector<std::byte> elements;
        for (std::size_t index = 0; index < stored.extent; ++index) {
            elements.insert(elements.end(), column.at(0), column.at(0) + element.size);
        }
        read(stored.element, {&element, elements.data(), element.size, stored.extent});
        for (std::size_t index = 0; index < stored.extent; ++index) {
            const auto live = std::ranges::find(keys, stored.members[index].name, &Enumerator::name);
            if (live != keys.end()) {
                std::copy_n(&elements[index * element.size], element.size,
                            column.at(0) + (static_cast<std::size_t>(live->value) * element.size));
            }
        }
    }

    void readEach(const StoredType& stored, const StoredColumn& column)
    {
        for (std::size_t index = 0; index < column.count; ++index) {
            const Target target{column.type, column.at(index)};
            if (stored.shape == Shape::Variant) {
                readVariant(stored, target);
            } else {
                readList(stored, target);
            }
        }
    }

    void readList(const StoredType& stored, Target list)
    {
        StoredColumn elements;
        elements.count = m_in->count((*m_schema)[stored.element].leastBytes);
        if (stored.shape == Shape::Optional && elements.count > 1) {
            fail("holds several values in place of one");
        }
        if (list.type != nullptr) {
            elements.type = list.type->element;
            elements.stride = elements.type->size;
            // A row that is stored without most of its fields takes far more room than its bytes.
            m_bytesMade += elements.count * elements.stride;
            if (m_bytesMade > limits::decodedBytes) {
                fail(fmt::format("would take more than the limit of {} MiB", limits::decodedBytes / limits::mebibyte));
            }
            elements.first = list.type->reset(list.address, elements.count);
        }
        if (elements.count > 0) {
            read(stored.element, elements);
        }
    }

    void readVariant(const StoredType& stored, Target variant)
    {
        const std::uint64_t which = m_in->number();
        if (which >= stored.members.size()) {
            fail("holds an alternative that the file does not describe");
        }
        const StoredMember& member = stored.members[which];
        StoredColumn one;
        if (variant.type != nullptr) {
            const Field* field = findField(*variant.type, member.name);
            if (field == nullptr) {
                fail(fmt::format("holds a {}, which this version does not know", member.name));
            }
            const auto live = static_cast<std::size_t>(field - variant.type->fields.data());
            one = {field->type, variant.type->reset(variant.address, live)};
        }
        read(member.type, one);
    }

    ByteReader* m_in;
    const Schema* m_schema;
    std::vector<std::string_view> m_path;
    std::size_t m_bytesMade = 0;
};

} // namespace

Result<void> decode(ByteView bytes, Target target)
{
    try {
        ByteReader in(bytes);
        const Schema schema = readSchema(in);
        Decoder(in, schema).read(schema.size() - 1, {target.type, target.address});
        if (in.remaining() != 0) {
            return diagnostic("there is more data than its tables describe");
        }
        return {};
    } catch (const DecodeError& error) {
        return diagnostic(error.what());
    }
}

} // namespace steading::reflect
