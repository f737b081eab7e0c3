#include "game/platform/stacks/instruction_stepper.h"
#include "game/profile/recorder.h"
#include "game/profile/recording.h"
#include "game/profile/stacks/function_costs.h"
#include "game/stacks/function_name.h"
#include "game/stacks/stack_sampler.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::stacks::stacks_test {
namespace {

using Keep = StackSampler::Keep;

[[gnu::noinline]] void spinUntil(const StackSampler& sampler, std::size_t samples)
{
    while (sampler.samples().size() < samples) {
    }
}

[[gnu::noinline]] void spinInAZone(const StackSampler& sampler, std::size_t samples)
{
    STEADING_ZONE("spinning");
    spinUntil(sampler, samples);
}

[[gnu::noinline]] void writeSeven(volatile int& number)
{
    number = 3;
    number = 7;
    number = 9;
}

profile::Stacks named(const std::vector<CodeAddress>& addresses)
{
    StackNamer namer;
    namer.add(addresses, 1);
    return namer.stacks();
}

double totalOf(const profile::Stacks& stacks, std::string_view name)
{
    for (const profile::FunctionCost& cost : functionCosts(stacks))
        if (stacks.functions[cost.function].name.ends_with(name))
            return cost.total;
    return 0;
}

} // namespace

class StacksTest : public QObject {
    Q_OBJECT

private slots:
    void aNameLosesItsTypesAndKeepsItsScopes()
    {
        const std::vector<std::pair<std::string, std::string>> names{
            {"steading::path::Planner::search(steading::path::CostMap const&, long) const [clone .isra.0]",
             "path::Planner::search"},
            {"steading::(anonymous namespace)::wake(steading::World&, steading::Id<steading::Citizen>)", "wake"},
            {"std::optional<int> steading::nearest<steading::Building, (int)2>(int (*)(long))", "nearest"},
            {"steading::Seeker::find(int) const::{lambda(long)#1}::operator()(long) const", "Seeker::find::lambda"},
            {"steading::Grid<int>::operator[](steading::Cell)", "Grid::operator[]"},
            {"bool steading::operator< <int>(Id<int>, Id<int>)", "operator<"},
            {"operator new(unsigned long)", "operator new"},
            {"(anonymous namespace)::run()", "run"},
            {"std::__cxx11::basic_string<char>::append(char const*)", "std::basic_string::append"},
            {"memcpy", "memcpy"}};
        for (const auto& [demangled, name] : names)
            QCOMPARE(shortFunctionName(demangled).c_str(), name.c_str());
    }

    void samplesHaveTheirZonesAndShareTheRunOut()
    {
        profile::Recording recording;
        const profile::Recorder recorder(recording, "test");
        const auto sampler = *StackSampler::create(50, Keep::InZones);
        sampler->start(std::chrono::microseconds(100));
        spinInAZone(*sampler, 50);
        sampler->stop();

        StackNamer namer;
        nameSamples(sampler->samples(), 1000, namer);
        const profile::Stacks& stacks = namer.stacks();
        QVERIFY(isConsistent(stacks));
        QCOMPARE(sampleCount(stacksInPhase(stacks, "spinning")), 50);
        QCOMPARE(qRound(totalOf(stacks, "stacks_test::spinInAZone")), 1000);
        QVERIFY(totalOf(stacks, "stacks_test::spinUntil") > 500);
        QCOMPARE(totalOf(stacks, "main"), 0.0);
    }

    void theStepperFindsTheInstructionThatWrote()
    {
        volatile int number = 0;
        InstructionStepper stepper([&] { return number == 7; }, 100'000);
        stepper.start();
        writeSeven(number);
        stepper.stop();
        const profile::Stacks stacks = named(stepper.stack());
        QVERIFY(stacks.functions[stacks.frames.back().function].name.ends_with("writeSeven"));
        QCOMPARE(totalOf(stacks, "main"), 1.0);
    }

    void theStepperGivesUpAfterItsSteps()
    {
        volatile int number = 0;
        InstructionStepper stepper([&] { return number == 7; }, 1);
        stepper.start();
        writeSeven(number);
        QVERIFY(stepper.stack().empty());
    }

    void aTestThatReadsLostMemoryDoesNotHold()
    {
#ifdef STEADING_SANITIZED
        QSKIP("the sanitizer would report the read");
#endif
        volatile int number = 0;
        volatile int* volatile const lost = nullptr;
        InstructionStepper stepper([&] { return (number == 9 ? number : *lost) == 9; }, 100'000);
        stepper.start();
        writeSeven(number);
        stepper.stop();
        QVERIFY(!stepper.stack().empty());
    }
};
STEADING_SUITE(StacksTest);

} // namespace steading::stacks::stacks_test

#include "stacks_test.moc"
