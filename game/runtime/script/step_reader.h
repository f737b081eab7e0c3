// Reads the words that follow a verb. Each call takes what it reads, and throws a Mistake that quotes the word at
// fault.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace steading::runtime {

struct Mistake {
    std::string message;
};

class StepReader {
public:
    /// The first word is the verb.
    explicit StepReader(std::span<const std::string> words) : m_words(words) {}

    bool atEnd() const { return m_next == m_words.size(); }

    /// `what` says what is missing if there is no word: "a file name".
    const std::string& word(std::string_view what);

    /// Takes the next word if it is this keyword, in any letter case.
    bool accept(std::string_view keyword);

    /// The place of the next word among the keywords.
    std::size_t choice(std::initializer_list<std::string_view> keywords);

    /// From 0 to the most that 32 bits hold.
    std::uint32_t count(std::string_view what);

    double number(std::string_view what);

    /// All the words that are left, of which there must be one, parted by spaces.
    std::string rest(std::string_view what);

    /// There must be no word left.
    void finish() const;

private:
    std::span<const std::string> m_words;
    std::size_t m_next = 1;
};

} // namespace steading::runtime
