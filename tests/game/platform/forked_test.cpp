#include "game/platform/forked.h"
#include "tests/runner/suite.h"

#include <QTest>

#include <atomic>
#include <csignal>
#include <stdexcept>

namespace steading::forked_test {

class ForkedTest : public QObject {
    Q_OBJECT

private slots:
    void anAnswerOfAnyLengthComesBack()
    {
        Forked::Bytes large(std::size_t{1} << 20U, 7);
        QVERIFY(*(*Forked::start([&] { return large; }))->finish() == large);
    }

    void anExceptionIsNamed()
    {
        const auto forked = Forked::start([]() -> Forked::Bytes { throw std::logic_error("no such row"); });
        QCOMPARE((*forked)->finish().error().english(), "an exception (no such row)");
    }

    void oneThatMakesNoProgressIsKilled()
    {
        const auto done = sharedWithForks<std::atomic<bool>>();
        const auto forked = Forked::start([&] {
            while (!*done) {
            }
            return Forked::Bytes();
        });
        for (std::uint64_t progress = 1; progress < 100; ++progress)
            QVERIFY(!(*forked)->killIfStuck(progress, 0));
        while (!(*forked)->killIfStuck(0, 0)) {
        }
        QVERIFY(!(*forked)->finish());
    }

    void sharedMemoryOutlastsASignal()
    {
        const auto reached = sharedWithForks<std::atomic<int>>();
        const auto forked = Forked::start([&] {
            *reached = 41;
            std::raise(SIGKILL);
            return Forked::Bytes();
        });
        QCOMPARE((*forked)->finish().error().english(), "signal 9 (Killed)");
        QCOMPARE(reached->load(), 41);
    }
};
STEADING_SUITE(ForkedTest);

} // namespace steading::forked_test

#include "forked_test.moc"
