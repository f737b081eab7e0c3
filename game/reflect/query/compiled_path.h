// A path that has been read once, and can then be followed through any value of its type in a few nanoseconds a step.
// path.h says what a path is.
#pragma once

#include "game/reflect/query/row_parts.h"

#include <string>
#include <string_view>
#include <vector>

namespace steading::reflect {

struct PathStep {
    enum class Into : std::uint8_t { Field, Alternative, Optional, RowOfId, Part, View, Kind, Element, Row, Cell };

    Into into = Into::Field;
    const Field* field = nullptr; ///< Or the pool that an id refers to.
    const IdView* view = nullptr;
    PartPlace part;
    std::int64_t index = 0; ///< Or a cell's x.
    std::int64_t y = 0;
    std::size_t textBefore = 0; ///< How much of the path has been taken before this step, and after it.
    std::size_t textAfter = 0;
};

class CompiledPath {
public:
    /// Checks the spelling, though its rows need not exist. Of the vocabulary's root it reads only the names of
    /// columns, and it keeps nothing of the vocabulary.
    static Result<CompiledPath> compile(const Type& from, std::string_view path, const Vocabulary& vocabulary);

    const std::string& text() const { return m_text; }
    /// Of what it leads to.
    const Type& type() const { return *m_type; }

    /// Nothing if it leads nowhere now. `root` holds the pools that ids refer to, with the columns that it was compiled
    /// with.
    std::optional<Value> follow(Value from, Value root) const;

    enum class Defaults : std::uint8_t { Read, Refuse }; ///< For what a sparse table does not hold.

    /// The same, with an error that says where it ends.
    Result<Value> find(Value from, Value root, Defaults defaults = Defaults::Read) const;

private:
    class Compiler;

    Error deadEnd(const PathStep& step, Value from) const;

    std::string m_text;
    const Type* m_type = nullptr;
    std::vector<PathStep> m_steps;
};

} // namespace steading::reflect
