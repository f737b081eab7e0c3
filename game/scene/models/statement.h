// The lines of model files, and the reading of one line word by word. What the words mean is in model_reader.cpp.
#pragma once

#include "game/base/enum_keys.h"
#include "game/scene/art_files.h"
#include "game/scene/models/expression.h"

#include <glm/vec3.hpp>

#include <stdexcept>

namespace steading::scene {

struct Statement {
    std::string_view file;
    int line = 0;
    std::vector<std::string_view> words;
};

/// Every line that says something. They point into the files, which must outlive them.
[[nodiscard]] std::vector<Statement> statementsOf(const std::vector<ArtFile>& files);

/// What a kit's parameters stand for in one use of it.
struct Arguments {
    Variables numbers;
    std::map<std::string_view, std::string_view> words;
};

/// Unwinds the reading of nested kits. readModels() turns it into an Error.
struct ModelMistake : std::runtime_error {
    using std::runtime_error::runtime_error;
};

class WordReader {
public:
    WordReader(const Statement& statement, const Arguments& arguments) : m_statement(statement), m_arguments(arguments)
    {
    }

    [[nodiscard]] bool done() const { return m_next == m_statement.words.size(); }
    /// The next word as it is written.
    std::string_view keyword();
    /// The next word, or what it stands for.
    std::string_view name();
    float number();
    int count(int least, int most);
    glm::vec3 vector();
    /// Passes the next word to a kit, as a number if it is one.
    void bind(std::string_view parameter, Arguments& arguments);

    template <DescribedEnum E>
    E choice(std::string_view what)
    {
        const std::string_view word = name();
        if (const auto value = enumFromKey<E>(word))
            return *value;
        unknown(what, word, enumKeys<E>());
    }

    [[noreturn]] void fail(std::string_view why) const;
    [[noreturn]] void unknown(std::string_view what, std::string_view word,
                              std::span<const std::string> known = {}) const;

private:
    const Statement& m_statement;
    const Arguments& m_arguments;
    std::size_t m_next = 0;
};

} // namespace steading::scene
