#include "game/reflect/encoding/schema.h"

#include <algorithm>

namespace steading::reflect {
namespace {

// Far beyond any real type. They bound the decoder's stack, and the work that one value can ask for.
constexpr std::size_t mostMembers = 1024;
constexpr std::size_t deepestNesting = 32;
constexpr std::size_t largestValueBytes = std::size_t{1} << 24U;

using TypeList = std::vector<const Type*>;

std::size_t indexIn(const TypeList& types, const Type* type)
{
    return static_cast<std::size_t>(std::ranges::find(types, type) - types.begin());
}

void collect(TypeList& types, const Type& type)
{
    if (indexIn(types, &type) < types.size()) {
        return;
    }
    if (type.element != nullptr) {
        collect(types, *type.element);
    }
    for (const Field& field : type.fields) {
        collect(types, *field.type);
    }
    types.push_back(&type);
}

StoredType storedTypeOf(const Type& type, const TypeList& types)
{
    StoredType stored{.shape = type.shape, .name = std::string(type.name), .element = indexIn(types, type.element)};
    stored.extent = type.shape == Shape::Array ? type.count(nullptr) : type.size;
    for (const Field& field : type.fields) {
        stored.members.push_back({.name = std::string(field.name), .type = indexIn(types, field.type)});
    }
    for (const Enumerator& enumerator : type.enumerators) {
        stored.members.push_back({.name = std::string(enumerator.name), .value = enumerator.value});
    }
    return stored;
}

bool hasExtent(Shape shape)
{
    return shape <= Shape::Enum || shape == Shape::Array;
}

bool hasElement(Shape shape)
{
    return shape >= Shape::Array && shape <= Shape::Text;
}

/// Whether its members have values, in place of types.
bool hasLabels(Shape shape)
{
    return shape == Shape::Enum || shape == Shape::Array;
}

void writeType(Bytes& out, const StoredType& type)
{
    writeNumber(out, static_cast<std::uint64_t>(type.shape));
    writeText(out, type.name);
    if (hasExtent(type.shape)) {
        writeNumber(out, type.extent);
    }
    if (hasElement(type.shape)) {
        writeNumber(out, type.element);
    }
    writeNumber(out, type.members.size());
    for (const StoredMember& member : type.members) {
        writeText(out, member.name);
        writeNumber(out, hasLabels(type.shape) ? static_cast<std::uint64_t>(member.value) : member.type);
    }
}

void require(bool holds)
{
    if (!holds) {
        throw DecodeError("the description of its tables makes no sense");
    }
}

class SchemaReader {
public:
    explicit SchemaReader(ByteReader& in) : m_in(&in) {}

    Schema read()
    {
        const std::size_t types = m_in->count(3);
        require(types > 0 && types <= mostTypes);
        for (std::size_t index = 0; index < types; ++index) {
            m_depth = 1;
            StoredType type = readType();
            type.leastBytes = leastBytes(type);
            require(m_depth <= deepestNesting && type.leastBytes <= largestValueBytes);
            m_schema.push_back(std::move(type));
            m_depths.push_back(m_depth);
        }
        return std::move(m_schema);
    }

private:
    std::size_t readReference()
    {
        const std::uint64_t index = m_in->number();
        require(index < m_schema.size());
        m_depth = std::max(m_depth, m_depths[index] + 1);
        return index;
    }

    StoredType readType()
    {
        const std::uint64_t shape = m_in->number();
        require(shape <= static_cast<std::uint64_t>(Shape::Variant));
        StoredType type;
        type.shape = static_cast<Shape>(shape);
        type.name = m_in->text();
        if (hasExtent(type.shape)) {
            type.extent = m_in->number();
            const std::size_t most = type.shape == Shape::Array ? largestValueBytes : 8;
            require(type.extent > 0 && type.extent <= most);
        }
        if (hasElement(type.shape)) {
            type.element = readReference();
        }
        const std::size_t members = m_in->count(2);
        require(members <= mostMembers);
        type.members.resize(members);
        for (StoredMember& member : type.members) {
            member.name = m_in->text();
            if (hasLabels(type.shape)) {
                member.value = static_cast<std::int64_t>(m_in->number());
            } else {
                member.type = readReference();
            }
        }
        return type;
    }

    std::size_t leastBytes(const StoredType& type) const
    {
        if (type.shape <= Shape::Enum) {
            return type.extent;
        }
        if (type.shape == Shape::Array) {
            return type.extent * m_schema[type.element].leastBytes;
        }
        if (type.shape != Shape::Struct || type.members.empty()) {
            return 1;
        }
        std::size_t bytes = 0;
        for (const StoredMember& member : type.members) {
            bytes += m_schema[member.type].leastBytes;
        }
        return bytes;
    }

    ByteReader* m_in;
    Schema m_schema;
    std::vector<std::size_t> m_depths;
    std::size_t m_depth = 0;
};

} // namespace

Schema schemaOf(const Type& root)
{
    TypeList types;
    collect(types, root);
    Schema schema;
    for (const Type* type : types) {
        schema.push_back(storedTypeOf(*type, types));
    }
    return schema;
}

void writeSchema(Bytes& out, const Schema& schema)
{
    writeNumber(out, schema.size());
    for (const StoredType& type : schema) {
        writeType(out, type);
    }
}

Schema readSchema(ByteReader& in)
{
    return SchemaReader(in).read();
}

} // namespace steading::reflect
