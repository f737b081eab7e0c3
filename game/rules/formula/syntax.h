// The grammar of the condition language, before any name has a meaning. docs/scripts.md describes the language.
//
//   test   = test "or" test | test "and" test | "not" test | "(" test ")" | amount SIGN amount
//          | "any(" TABLE "," test ")" | "all(" TABLE "," test ")"
//   amount = amount "+" amount | amount "-" amount | "-" amount | "(" amount ")" | WORD
//          | "count(" TABLE ["," test] ")" | "sum(" TABLE "," amount ["," test] ")"
#pragma once

#include "game/base/result.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace steading::formula {

/// The tests come first.
enum class Operation : std::uint8_t {
    Or,
    And,
    Not,
    Any,
    All,
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Add,
    Subtract,
    Negate,
    Count,
    Sum,
    Word,   ///< In a `Term`, also a number or a name.
    Number, ///< These two only once the words have their meaning.
    Name,
};

constexpr bool isTest(Operation operation)
{
    return operation <= Operation::AtLeast;
}

/// What a text must be as a whole.
enum class Form : std::uint8_t { Test, TestOrAmount };

struct Term {
    Operation operation = Operation::Word;
    std::string text; ///< As it was written, but a word without its quotes.
    std::string table;
    /// A word that is the whole right of a comparison may have hyphens, as `Stoke-on-Trent` and `births-deaths` do. It
    /// then has one operand: itself, read as a sum.
    std::vector<Term> operands;
};

/// The error quotes the word at fault.
Result<Term> parse(std::string_view text, Form form);

/// Whether a text is meant as a test, rather than as an amount or as plain words.
bool looksLikeATest(std::string_view text);

} // namespace steading::formula
