// Reads the words that follow a verb. Each call takes what it reads, and throws a ScriptError that quotes the word at
// fault.
#pragma once

#include "game/base/message.h"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace steading::script {

struct ScriptError {
    Message message;
};

class StepReader {
public:
    /// The first word is the verb.
    explicit StepReader(std::span<const std::string> words) : m_words(words) {}

    bool atEnd() const { return m_next == m_words.size(); }

    /// `what` says what is missing if there is no word: "a file name".
    const std::string& word(const Message& what);

    /// Takes the next word if it is this keyword, in any letter case.
    bool accept(std::string_view keyword);

    /// The place of the next word among the keywords.
    std::size_t choice(std::initializer_list<std::string_view> keywords);

    /// From 0 to the most that 32 bits hold.
    std::uint32_t count(const Message& what);

    double number(const Message& what);

    /// All the words that are left, of which there must be one, joined by spaces.
    std::string rest(const Message& what);

    /// The same up to the last word that is this keyword, which must come, and is taken too.
    std::string upToLast(std::string_view keyword, const Message& what);

    /// There must be no word left.
    void finish() const;

private:
    std::span<const std::string> m_words;
    std::size_t m_next = 1;
};

} // namespace steading::script
