#include "panels/models/list_order.h"
#include "tests/runner/suite.h"

#include <QTest>

#include <numeric>

namespace steading::list_order_test {

using Rows = std::vector<std::uint32_t>;

Rows upTo(std::uint32_t count)
{
    Rows rows(count);
    std::iota(rows.begin(), rows.end(), 0U);
    return rows;
}

class ListOrderTest : public QObject {
    Q_OBJECT

    QStringList m_words;
    int m_worded = 0;

    /// The rows take the words in turn, and their figures count down.
    ListOrder orderOf(const QStringList& words)
    {
        m_words = words;
        m_worded = 0;
        const auto key = [this](std::uint32_t row) { return row % static_cast<std::uint32_t>(m_words.size()); };
        const auto wordsOf = [this, key](std::uint32_t row) {
            ++m_worded;
            return m_words.at(key(row));
        };
        const auto parity = [](std::uint32_t row) { return row % 2; };
        return ListOrder({{key, wordsOf},
                          {[](std::uint32_t row) { return 4'000'000'000U - row; }},
                          {parity, [](std::uint32_t row) { return QString(row % 2 == 0 ? "even" : "alternate"); }}});
    }

private slots:
    void wordsSortAsTheyReadAndFiguresByTheirValue()
    {
        ListOrder order = orderOf({"Well", "", "Barn"});
        QCOMPARE(order.arrange(upTo(6), {.sortBy = {0}}), (Rows{2, 5, 0, 3, 1, 4}));
        QCOMPARE(order.arrange(upTo(6), {.sortBy = {0, 2}}), (Rows{5, 2, 3, 0, 1, 4}));
        QCOMPARE(order.arrange(upTo(3), {.sortBy = {1}}), (Rows{2, 1, 0}));
        QCOMPARE(order.arrange({0, 2, 3}, {.sortBy = {0}, .direction = Qt::DescendingOrder}), (Rows{0, 3, 2}));
    }

    void everyWordOfASearchMustBeFoundWhateverItsCaseAndAccents()
    {
        ListOrder order = orderOf({"Bûcheron", "Müller", "<b>Åsa"});
        QCOMPARE(order.arrange(upTo(6), {.search = "BUCH"}), (Rows{0, 3}));
        QCOMPARE(order.arrange(upTo(6), {.search = " even  müll "}), Rows{4});
        QCOMPARE(order.arrange(upTo(6), {.search = "<b>asa"}), (Rows{2, 5}));
        QCOMPARE(order.arrange(upTo(6), {.search = "4000000000"}), Rows{});
    }

    void renamedThingsAreFoundByTheirNewNames()
    {
        ListOrder order = orderOf({"Ash", "Birch"});
        QCOMPARE(order.arrange(upTo(2), {.sortBy = {0}}), (Rows{0, 1}));
        m_words[0] = "Yew";
        order.forgetWords();
        QCOMPARE(order.arrange(upTo(2), {.sortBy = {0}}), (Rows{1, 0}));
        QCOMPARE(order.arrange(upTo(2), {.search = "yew"}), Rows{0});
    }

    void aHundredThousandRowsHaveEachOfTheirWordsSpeltOnce()
    {
        ListOrder order = orderOf({"Smith", "Farmer", "Miller", "Baker"});
        const Rows sorted = order.arrange(upTo(100'000), {.search = "er", .sortBy = {0}});
        QCOMPARE(sorted.size(), 75'000U);
        QCOMPARE((Rows{sorted.front(), sorted[25'000], sorted.back()}), (Rows{3, 1, 99'998}));
        QCOMPARE(order.arrange(upTo(100'000), {.sortBy = {1}}).front(), 99'999U);
        QCOMPARE(m_worded, 4);
    }
};
STEADING_SUITE(ListOrderTest);

} // namespace steading::list_order_test

#include "list_order_test.moc"
