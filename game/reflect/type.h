// The run-time description of a type. Hash, diff, files and the inspector are plain walks over these
// tables, so templates are instantiated only where a table is built: see type_of.h.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace steading::reflect {

/// The numbers are stored in files.
enum class Shape : std::uint8_t {
    Unsigned = 0,
    Signed = 1,
    Flag = 2,
    Enum = 3,
    Struct = 4,
    Array = 5,    ///< A fixed number of elements.
    List = 6,     ///< A vector.
    Optional = 7, ///< A list of at most one.
    Text = 8,     ///< A list of bytes.
    Variant = 9,
};

/// What an integer or a struct means to a reader. Hashes and files ignore this.
enum class TypeRole : std::uint8_t {
    Plain,
    Id,
    TaggedId, ///< An id of any of several pools, and then which.
    RuleKind,
    ByKind,
    SparseByKind,
    Pool,
    Grid,
    Parts, ///< The tables that extend the rows of a pool: see game/base/containers/parts.h.
    PartTable,
    Columns,
};

struct Type;

/// A struct's member, or a variant's alternative.
struct Field {
    std::string_view name;
    const Type* type = nullptr;
    std::size_t offset = 0;
};

struct Enumerator {
    std::string_view name;
    std::int64_t value = 0;
};

/// A tagged id, read as an id of one pool.
struct IdView {
    std::string_view name;
    const Type* type = nullptr;
    std::int64_t tag = 0;
};

struct Type {
    Shape shape = Shape::Struct;
    TypeRole role = TypeRole::Plain;
    std::string_view name; ///< Without namespaces.
    std::size_t size = 0;
    bool flat = false; ///< Its bytes are its whole value: no padding, nothing on the heap.

    std::vector<Field> fields;
    std::vector<Enumerator> enumerators; ///< Of an enum, or of the enum that indexes an array.
    const Type* element = nullptr;
    const void* tag = nullptr; ///< What an id, a kind, values by kind, a pool or its parts are of: see tagOf.
    std::vector<IdView> views;
    const void* absent = nullptr; ///< What a sparse table reads as where it holds nothing.

    /// The number of elements, or the index of a variant's alternative.
    std::size_t (*count)(const void*) = nullptr;
    /// The first element, or a variant's alternative.
    const void* (*data)(const void*) = nullptr;
    /// Makes that many default elements, or that alternative, and gives the new data.
    void* (*reset)(void*, std::size_t) = nullptr;

    bool isScalar() const { return shape <= Shape::Enum; }
    bool isSequence() const { return shape >= Shape::Array && shape <= Shape::Text; }
};

/// A value of some described type, which it does not own.
struct Value {
    const Type* type = nullptr;
    const void* address = nullptr;

    const std::byte* bytes() const { return static_cast<const std::byte*>(address); }
    Value field(const Field& member) const;
    Value field(std::size_t index) const { return field(type->fields[index]); }
    std::size_t count() const { return type->count(address); }
    Value element(std::size_t index) const;
    Value alternative() const;
    /// A scalar's number. An unsigned one above 2^63 wraps.
    std::int64_t integer() const;
};

/// A Value that may be written to.
struct Target {
    const Type* type = nullptr;
    void* address = nullptr;

    Value value() const { return {type, address}; }
};

template <class T>
inline constexpr char tagStorage = 0;

/// Stands for a row's or a rule's type, which need not be complete.
template <class T>
constexpr const void* tagOf = &tagStorage<T>;

/// Stores the low bytes of a number in a scalar.
void storeInteger(Target scalar, std::int64_t number);

/// Whether a scalar can hold this number, and for an enum whether it has a name.
bool canHold(const Type& scalar, std::int64_t number);

/// The number that stands for no kind.
std::int64_t noKindOf(const Type& kind);

const Field* findField(const Type& type, std::string_view name);

/// The memory that a value takes, with what it holds on the heap.
std::size_t bytesOf(Value value);

} // namespace steading::reflect
