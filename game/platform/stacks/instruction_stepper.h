// Runs the calling thread one instruction at a time until a test holds, and gives the stack of the instruction that
// made it so: a watchpoint that needs no debugger. A step costs some microseconds. It works on x86-64 only.
#pragma once

#include "game/platform/stacks/return_addresses.h"

#include <functional>
#include <memory>
#include <vector>

namespace steading {

class InstructionStepper {
public:
    /// Is called by a signal's handler, so it may neither allocate nor lock. It may find a container half changed, and
    /// if that makes it read memory that is not there, it counts as not holding.
    using Test = std::function<bool()>;

    InstructionStepper(Test test, std::uint64_t mostSteps);
    ~InstructionStepper();
    InstructionStepper(const InstructionStepper&) = delete;
    InstructionStepper& operator=(const InstructionStepper&) = delete;

    /// Stepping goes on in the caller. It ends by itself when the test holds, or the steps are used up.
    void start();
    void stop();

    /// Innermost first. Empty unless the test has held.
    [[nodiscard]] std::vector<CodeAddress> stack() const;

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace steading
