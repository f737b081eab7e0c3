// The description of a type as a file stores it: names and shapes, with no tie to the live structs.
#pragma once

#include "game/reflect/encoding/bytes.h"
#include "game/reflect/type.h"

#include <string>
#include <vector>

namespace steading::reflect {

struct StoredMember {
    std::string name;
    std::size_t type = 0;   ///< For a field or an alternative: an index into the schema.
    std::int64_t value = 0; ///< For an enumerator, or the key of an array.
};

struct StoredType {
    Shape shape = Shape::Struct;
    std::string name;
    std::size_t extent = 0;  ///< A scalar's bytes, or an array's elements.
    std::size_t element = 0; ///< For a sequence: an index into the schema.
    std::vector<StoredMember> members;
    std::size_t leastBytes = 0; ///< That one value takes in a file. Computed, not stored.
};

/// A type refers only to those before it, so there are no cycles. The last is the root.
using Schema = std::vector<StoredType>;

/// Far beyond any real type.
constexpr std::size_t mostTypes = 2048;

Schema schemaOf(const Type& root);

void writeSchema(Bytes& out, const Schema& schema);

/// Throws DecodeError.
Schema readSchema(ByteReader& in);

} // namespace steading::reflect
