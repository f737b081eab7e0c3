// Encoded values laid open, with no tie to the live structs, so that a migration can change their names, their shape
// and their numbers. There is one `StoredValues` for each place in the type, and it holds that place of every row.
#pragma once

#include "game/base/result.h"
#include "game/reflect/encoding/schema.h"

#include <functional>

namespace steading::reflect {

/// Which rows of its element a list or an array is made of. For a variant, `length` is the alternative.
struct RowSpan {
    std::uint32_t first = 0;
    std::uint32_t length = 0;
    std::uint32_t step = 1;

    std::size_t operator[](std::size_t index) const { return first + (index * step); }
    /// Without its first `count` rows.
    RowSpan after(std::size_t count) const;
};

/// Asking for a field or a row that is not there throws DecodeError, since the file may be damaged.
struct StoredValues {
    std::string name; ///< As a field or an alternative of its owner.
    std::string typeName;
    Shape shape = Shape::Struct;
    std::size_t extent = 0;           ///< A scalar's bytes, or an array's elements.
    std::vector<StoredMember> labels; ///< An enum's enumerators, or an array's keys.
    std::size_t rows = 0;
    Bytes numbers;                   ///< Of a scalar, row after row.
    std::vector<RowSpan> spans;      ///< Of a sequence or a variant, one for each row.
    std::vector<StoredValues> parts; ///< A struct's fields, a variant's alternatives, or a sequence's one element.

    /// So many scalars, all zero.
    static StoredValues scalars(Shape shape, std::size_t bytes, std::size_t rows);
    /// So many structs, with no fields yet.
    static StoredValues structs(std::string typeName, std::size_t rows);
    /// One list, of all these rows.
    static StoredValues listOf(StoredValues element);

    std::int64_t number(std::size_t row) const;
    void setNumber(std::size_t row, std::int64_t number);
    std::string text(std::size_t row) const;
    const RowSpan& span(std::size_t row) const;

    StoredValues& element();
    StoredValues& field(std::string_view fieldName);
    /// References to the other fields do not survive these two.
    StoredValues& addField(std::string fieldName, StoredValues values);
    StoredValues takeField(std::string_view fieldName);

    /// Visits every place that is of this type, innermost first.
    void forEach(std::string_view ofType, const std::function<void(StoredValues&)>& visit);
};

/// Opens encoded bytes, lets `edit` change them, and encodes them again. Any bytes are safe to give.
Result<Bytes> rewrite(ByteView bytes, const std::function<void(StoredValues&)>& edit);

} // namespace steading::reflect
