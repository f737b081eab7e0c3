// Takes the text of a formula apart, a token or a name at a time.
#pragma once

#include <string_view>

namespace steading::formula {

class Scanner {
public:
    explicit Scanner(std::string_view text);

    bool atEnd() const { return m_rest.empty(); }

    /// A bracket, a run of signs, a text in quotes, or all that stands before the next of those or a blank.
    std::string_view nextToken() const;
    /// The next token up to any `+`, `-` or `,` that is no part of a number or an index. Empty unless it is a word.
    std::string_view nextName() const;
    bool nextIsAWord() const;

    std::string_view take(std::size_t length);
    /// Takes the next token if it is this, in any letter case.
    bool acceptToken(std::string_view token);
    bool acceptLetter(char letter);

    std::string_view lastTaken() const { return m_last; }
    /// All that has been taken since a copy was made.
    std::string_view takenSince(const Scanner& earlier) const;

private:
    std::string_view m_rest;
    std::string_view m_last;
};

} // namespace steading::formula
