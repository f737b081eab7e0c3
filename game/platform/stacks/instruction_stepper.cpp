#include "game/platform/stacks/instruction_stepper.h"

#include <sys/syscall.h>
#include <ucontext.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csetjmp>
#include <csignal>
#include <mutex>

namespace steading {

struct InstructionStepper::Parts {
    static inline constinit thread_local std::atomic<Parts*> stepping = nullptr;
    /// Signals' handlers belong to the whole process, so one thread steps at a time.
    static inline constinit std::mutex turn;
    static inline struct sigaction earlierFault{};

    Test test;
    std::uint64_t stepsLeft = 0;
    std::scoped_lock<std::mutex> hasTurn{turn};
    struct sigaction earlierTrap{};
    CodeAddress lastInstruction = 0;
    std::array<CodeAddress, deepestStack> stack{};
    std::size_t depth = 0;
    std::atomic<bool> testing = false;
    sigjmp_buf beforeTest{};

    bool holds()
    {
        if (sigsetjmp(beforeTest, 0) != 0) {
            testing = false;
            return false;
        }
        testing = true;
        const bool held = test();
        testing = false;
        return held;
    }

    static void handleFault(int signal)
    {
        if (Parts* const parts = stepping; parts != nullptr && parts->testing)
            siglongjmp(parts->beforeTest, 1);
        // It is a real fault, which happens again under the handler that it was meant for.
        ::sigaction(signal, &earlierFault, nullptr);
    }

#ifdef __x86_64__
    static constexpr greg_t trapFlag = 0x100;

    /// A trap that comes while its signal is blocked ends the program.
    static bool mayBlockSignals(const greg_t* registers)
    {
        // NOLINTNEXTLINE(performance-no-int-to-ptr)
        const auto* code = reinterpret_cast<const unsigned char*>(registers[REG_RIP]);
        return registers[REG_RAX] == SYS_rt_sigprocmask && code[0] == 0x0F && code[1] == 0x05;
    }

    static void handleTrap(int /*signal*/, siginfo_t* /*cause*/, void* context)
    {
        greg_t* const registers = static_cast<ucontext_t*>(context)->uc_mcontext.gregs;
        Parts* const parts = stepping;
        const int error = errno;
        if (parts != nullptr && parts->holds()) {
            parts->depth = captureInterruptedStack(parts->stack);
            // The trap comes after the instruction, which has not left its function if it wrote something.
            parts->stack[0] = parts->lastInstruction;
            parts->stepsLeft = 0;
        }
        if (parts == nullptr || parts->stepsLeft == 0 || mayBlockSignals(registers)) {
            registers[REG_EFL] &= ~trapFlag;
        } else {
            --parts->stepsLeft;
            parts->lastInstruction = static_cast<CodeAddress>(registers[REG_RIP]);
        }
        errno = error;
    }

    /// A function of its own, so that the flags do not go where a caller keeps its values.
    [[gnu::noinline]] static void trapEachInstruction()
    {
        __builtin_ia32_writeeflags_u64(__builtin_ia32_readeflags_u64() | trapFlag);
    }
#else
    static void handleTrap(int /*signal*/, siginfo_t* /*cause*/, void* /*context*/) {}
    static void trapEachInstruction() {}
#endif
};

InstructionStepper::InstructionStepper(Test test, std::uint64_t mostSteps)
    : m_parts(new Parts{std::move(test), mostSteps})
{
    // The unwinder sets itself up on a thread's first walk, which must not be in the handler.
    captureStack(m_parts->stack);
    struct sigaction trap{};
    trap.sa_sigaction = Parts::handleTrap;
    trap.sa_flags = SA_SIGINFO;
    ::sigaction(SIGTRAP, &trap, &m_parts->earlierTrap);
    struct sigaction fault{};
    fault.sa_handler = Parts::handleFault;
    fault.sa_flags = SA_NODEFER;
    ::sigaction(SIGSEGV, &fault, &Parts::earlierFault);
}

InstructionStepper::~InstructionStepper()
{
    stop();
    ::sigaction(SIGSEGV, &Parts::earlierFault, nullptr);
    ::sigaction(SIGTRAP, &m_parts->earlierTrap, nullptr);
}

void InstructionStepper::start()
{
    Parts::stepping = m_parts.get();
    Parts::trapEachInstruction();
}

void InstructionStepper::stop()
{
    Parts::stepping = nullptr;
}

std::vector<CodeAddress> InstructionStepper::stack() const
{
    return {m_parts->stack.begin(), m_parts->stack.begin() + static_cast<std::ptrdiff_t>(m_parts->depth)};
}

} // namespace steading
