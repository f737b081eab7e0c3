// Which rows of a long list match a search, and in what order. It works on numbers: a city's rows have only a few
// hundred different words between them, and each of those is translated, folded and collated once.
#pragma once

#include <QString>

#include <cstdint>
#include <functional>
#include <vector>

namespace steading {

/// One thing that a row says, such as an age, a family name or a trade.
struct ListTerm {
    /// For a figure, its value. For words, a small number that only rows with the same words share.
    std::function<std::uint32_t(std::uint32_t row)> key;
    /// Null for a figure, which is not searched.
    std::function<QString(std::uint32_t row)> words;
};

class ListOrder {
public:
    struct Query {
        QString search; ///< Every word of it must be in one of the row's terms, whatever its case and accents.
        std::vector<std::size_t> sortBy; ///< One term, or two of words: the second breaks ties.
        Qt::SortOrder direction = Qt::AscendingOrder;
    };

    explicit ListOrder(std::vector<ListTerm> terms);

    /// Of the rows given, which ascend. Ties stay in that order.
    [[nodiscard]] std::vector<std::uint32_t> arrange(std::vector<std::uint32_t> rows, const Query& query);
    /// For when the same keys have come to mean other words.
    void forgetWords();

private:
    struct Wording {
        QString shown;
        QString folded;
        std::uint32_t rank = 0;
        bool known = false;
    };
    struct Term : ListTerm {
        std::vector<Wording> wordings; ///< By key.
        bool ranked = false;

        std::uint32_t learn(std::uint32_t row);
        void rank();
    };

    void keepMatches(std::vector<std::uint32_t>& rows, const QString& word);
    void sort(std::vector<std::uint32_t>& rows, const Query& query);

    std::vector<Term> m_terms;
};

} // namespace steading
